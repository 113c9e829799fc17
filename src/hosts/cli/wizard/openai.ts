import { unescape as decoded } from 'node:querystring';
import type { Model } from '../../../data-hints/index.js';
import { UsageError, withoutPasswords } from '../../../workbench/index.js';
import { text } from '../text.js';
import { type Endpoint, failureOf, replyIn, unreached } from './openai-replies.js';
import { patientFetch } from './patient-fetch.js';

const USUAL_ADDRESS = 'https://api.openai.com/v1';
/** Anything shorter would be found inside ordinary words. */
const SHORTEST_SECRET = 6;

/** A model that sends each prompt just once, since a request that seems to have failed may still be paid for. */
export async function openAiModel(name: string): Promise<Model> {
  const [apiKey, given] = [process.env.OPENAI_API_KEY?.trim(), process.env.OPENAI_BASE_URL?.trim()];
  if (!apiKey && !given) throw new UsageError(text('cli.wizard.model.no_endpoint'));
  const url = URL.parse(given || USUAL_ADDRESS);
  if (!url || !/^https?:$/.test(url.protocol)) throw new UsageError(text('cli.wizard.model.bad_address'));
  const { OpenAI } = await import('openai').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_MODULE_NOT_FOUND' ? new UsageError(text('cli.wizard.model.no_client')) : error;
  });

  /** Servers word their errors in many shapes, and the client would keep only OpenAI's own. */
  class Client extends OpenAI {
    protected override makeStatusError(status: number, body: object, other: string | undefined, headers: Headers) {
      return new OpenAI.APIError(status, body ?? other, undefined, headers);
    }
  }
  const login = url.username || url.password ? Buffer.from(decoded(`${url.username}:${url.password}`)) : undefined;
  const endpoint = endpointOf(url, [apiKey, login?.toString('base64')]);
  const client = new Client({
    baseURL: url.origin + url.pathname,
    defaultQuery: Object.fromEntries(url.searchParams),
    // A local server needs no key, but the client insists on one.
    apiKey: apiKey || 'none',
    defaultHeaders: login && !apiKey ? { Authorization: `Basic ${login.toString('base64')}` } : {},
    fetch: patientFetch,
    maxRetries: 0,
    // The caller's signal is the only time limit.
    timeout: 2 ** 31 - 1,
  });

  return async (prompt, { signal }) => {
    const response = await client.chat.completions
      .create({ model: name, messages: [{ role: 'user', content: prompt }] }, { signal })
      .asResponse()
      .catch((error: Error) => {
        const { status, headers, error: body } = error instanceof OpenAI.APIError ? error : ({} as never);
        throw new Error(status ? failureOf(status, headers, body, endpoint) : unreached(error, endpoint));
      });
    return replyIn(await response.text(), endpoint);
  };
}

function endpointOf({ origin, pathname, password, searchParams }: URL, keys: (string | undefined)[]): Endpoint {
  const secrets = [...keys, password, decoded(password), ...searchParams.values()];
  const hide = (message: string, secret = '') =>
    secret.length < SHORTEST_SECRET ? message : message.replaceAll(secret, '***');
  const withoutSecrets = (message: string) => secrets.reduce<string>(hide, message);
  return { address: withoutPasswords(origin + withoutSecrets(pathname)), withoutSecrets };
}
