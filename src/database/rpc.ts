// Calls to the methods of an object in a child process or a worker, one call at a time.

export interface Request {
  method: string;
  args: unknown[];
}

/** Each end adds to it what it keeps up to date after every call, such as the status. */
export interface Reply {
  value?: unknown;
  error?: { message: string; code?: string | undefined };
}

type Method = (...args: never[]) => unknown;

/** Calls a method of `Service` by its name. */
export type Call<Service> = <Name extends keyof Service & string>(
  method: Name,
  ...args: Parameters<Extract<Service[Name], Method>>
) => Promise<Awaited<ReturnType<Extract<Service[Name], Method>>>>;

/** The service's end: carries out a request, and catches what it throws. */
export async function answer(service: object, { method, args }: Request): Promise<Reply> {
  try {
    return { value: await Reflect.apply(Reflect.get(service, method), service, args) };
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

/** The caller's end. `send` delivers a request to `answer`, and gives the reply. */
export function caller<Service>(send: (request: Request) => Promise<Reply>): Call<Service> {
  return async (method, ...args) => {
    const { value, error } = await send({ method, args });
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return value as never;
  };
}
