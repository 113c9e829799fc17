import { text } from '../text.js';

// What a server of the chat completions API answers, in words. Many servers speak it, and none is trusted to do so exactly.

export interface Endpoint {
  /** It has no login and no query. */
  address: string;
  /** A server may quote the request back. */
  withoutSecrets(message: string): string;
}

/** Servers other than OpenAI's have their own words for `stop`. */
const FINISHED = /^(stop|eos|end|complete)/i;
const LONGEST_REASON = 500;

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value ? Reflect.get(value, name) : undefined;

/** The reply in the body of a response that claims success. Throws if there is none. */
export function replyIn(body: string, endpoint: Endpoint): { text: string; cutBy: string | undefined } {
  const { address } = endpoint;
  const answer = parsed(body);
  const choice = fieldOf(fieldOf(answer, 'choices'), '0');
  const error = fieldOf(answer, 'error') || fieldOf(choice, 'error');
  if (error) throw new Error(text('cli.wizard.model.error', { address, reason: reasonIn(error, endpoint) }));
  const [message, ending] = [fieldOf(choice, 'message'), fieldOf(choice, 'finish_reason')];
  const cutBy = typeof ending === 'string' && ending && !FINISHED.test(ending) ? ending : undefined;
  if (!message && !cutBy)
    throw new Error(text('cli.wizard.model.no_completion', { address, reason: reasonIn(answer, endpoint) }).trim());

  const content = fieldOf(message, 'content');
  const parts: unknown[] = Array.isArray(content) ? content : [{ text: content }];
  const refusal = [message, ...parts].map((part) => fieldOf(part, 'refusal')).find(Boolean);
  if (refusal) throw new Error(text('cli.wizard.model.refused', { reason: reasonIn(refusal, endpoint) }));
  const texts = parts.map((part) => fieldOf(part, 'text')).filter((own) => typeof own === 'string');
  return { text: texts.join(''), cutBy };
}

export function failureOf(status: number, headers: Headers, body: unknown, endpoint: Endpoint): string {
  const { address } = endpoint;
  const target = status < 400 && URL.parse(headers.get('location') ?? 'http:', address);
  if (target)
    return text('cli.wizard.model.moved', { address, target: reasonIn(target.origin + target.pathname, endpoint) });
  const reason = reasonIn(body, endpoint);
  const failure = (
    status === 429
      ? text('cli.wizard.model.rate_limit', { address, reason })
      : text('cli.wizard.model.status', { address, status, reason })
  ).trim();
  const seconds = Math.ceil(delayIn(headers));
  return seconds > 0
    ? text('cli.wizard.model.retry', { failure: failure.replace(/[^.!?]$/, '$&.'), seconds })
    : failure;
}

/** Why no response came. */
export function unreached(error: Error, endpoint: Endpoint): string {
  const { address } = endpoint;
  const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
  if (cause.code === 'ECONNREFUSED') return text('cli.wizard.model.connection.refused', { address });
  return text('cli.wizard.model.connection', { address, reason: reasonIn(cause.message || cause.code, endpoint) });
}

/** In seconds. `Retry-After` has a number of them, or a date. */
function delayIn(headers: Headers): number {
  const after = headers.get('retry-after') ?? '';
  if (/^[\d.]+$/.test(after)) return Number(after);
  return (Number(headers.get('retry-after-ms')) || Date.parse(after) - Date.now()) / 1000;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}

/** The server's own words, on one short line. */
function reasonIn(body: unknown, endpoint: Endpoint): string {
  const outer = Array.isArray(body) ? body[0] : body;
  const error = fieldOf(outer, 'error') ?? outer;
  const said = fieldOf(error, 'message') ?? fieldOf(outer, 'message') ?? fieldOf(error, 'detail') ?? error ?? '';
  const words = endpoint.withoutSecrets(typeof said === 'string' ? said : JSON.stringify(said));
  // A proxy answers with a page, whose title says enough.
  const line = (/^\s*<.*?<title>([^<]+)/is.exec(words)?.[1] ?? words).replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_REASON ? `${line.slice(0, LONGEST_REASON)}…` : line;
}
