import { type Connection, ConnectionEnded, type Message, type Report, type Request } from './connection.js';

/** A cancel that comes just before its statement starts is ignored, so it is sent again this often. */
const CANCEL_AGAIN_MS = 500;
/** For queries of our own, which may come while the user's statement is suspended in the unnamed portal. */
const OWN_PORTAL = 'clausewise';
const CANCELLED = '57014';

export class ServerError extends Error {
  constructor(readonly report: Report) {
    super(report.message);
  }

  /** As the server would report a statement that it had stopped. */
  static cancelled(): ServerError {
    return new ServerError({ code: CANCELLED, message: '' });
  }

  get isCancel(): boolean {
    return this.report.code === CANCELLED;
  }
}

interface Exchange {
  /** An abort cancels it on the server. */
  signal?: AbortSignal | undefined;
  receive?: (message: Message) => void;
}

/** Speaks the protocol over a connection, and keeps track of what the server says of the session. */
export class Client {
  transaction: 'none' | 'open' | 'aborted' = 'none';
  /** The session's `client_encoding`, if a statement has changed it. */
  encoding = 'UTF8';
  /** How many exchanges the server has answered. */
  answered = 0;
  /** Gets notices and notifications. */
  listener: ((message: Message) => void) | undefined = undefined;

  constructor(readonly connection: Connection) {}

  /** Sends requests, and throws the first error once the server is ready for another statement. */
  async send(requests: readonly Request[], { signal, receive }: Exchange = {}): Promise<void> {
    let error: Report | undefined;
    const stopCancelling = signal && this.cancelOn(signal);
    try {
      await this.connection.send(requests, (message) => {
        if (message.name === 'error') error ??= message;
        else this.note(message);
        receive?.(message);
      });
      this.answered++;
    } catch (ended) {
      // The server's last words say more than that the socket has closed.
      throw error && ended instanceof ConnectionEnded ? new ConnectionEnded(error.message) : ended;
    } finally {
      await stopCancelling?.();
    }
    if (!error) return;
    const report: Report = error;
    if (requests.at(-1)?.type === 'flush')
      await this.send([{ type: 'sync' }]).catch((ended) => {
        throw ended instanceof ConnectionEnded ? new ConnectionEnded(report.message) : ended;
      });
    throw new ServerError(report);
  }

  /** Runs statements of our own, which give no rows. */
  run(sql: string): Promise<void> {
    return this.send([{ type: 'query', sql }]);
  }

  /** Runs a query of our own. With `flush`, the transaction of a suspended statement goes on. */
  async rows(
    sql: string,
    values: readonly string[] = [],
    { signal, end = 'sync' }: Pick<Exchange, 'signal'> & { end?: 'sync' | 'flush' } = {},
  ): Promise<(string | null)[][]> {
    if (signal?.aborted && end === 'sync') throw ServerError.cancelled();
    const [portal, rows] = [OWN_PORTAL, [] as (string | null)[][]];
    const close = { type: 'close', portal } as const;
    await this.send(
      [
        close,
        { type: 'parse', sql },
        { type: 'bind', portal, values },
        { type: 'execute', portal, rows: 0 },
        { type: end },
      ],
      { signal, receive: (message) => message.name === 'dataRow' && rows.push(message.fields) },
    );
    return rows;
  }

  /** Runs a query of our own that gives one value of JSON. */
  async json<Value>(...query: Parameters<Client['rows']>): Promise<Value> {
    return JSON.parse((await this.rows(...query))[0]?.[0] ?? 'null');
  }

  private note(message: Message): void {
    if (message.name === 'readyForQuery')
      this.transaction = ({ I: 'none', T: 'open', E: 'aborted' } as const)[message.status];
    else if (message.name === 'notice' || message.name === 'notification') this.listener?.(message);
    else if (message.name === 'parameterStatus' && message.parameterName === 'client_encoding')
      this.encoding = message.parameterValue;
  }

  /** Gives the function that ends the watch, and that waits for any cancel on its way, lest it stop the next statement. */
  private cancelOn(signal: AbortSignal): () => Promise<void> {
    let [isWatching, sent] = [true, Promise.resolve()];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = () => {
      sent = this.connection.cancel().then(() => {
        if (isWatching) timer = setTimeout(cancel, CANCEL_AGAIN_MS);
      });
    };
    signal.addEventListener('abort', cancel, { once: true });
    return () => {
      isWatching = false;
      signal.removeEventListener('abort', cancel);
      clearTimeout(timer);
      return sent;
    };
  }
}
