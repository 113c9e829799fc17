import { once } from 'node:events';
import { type IncomingMessage, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';

/** No reply comes near this, so a server that sends more is not read to its end. */
const LONGEST_BODY = 16 * 2 ** 20;

/** A `fetch` that waits until it is aborted, where Node's own gives up after 300 s. It follows no redirect. */
export async function patientFetch(address: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const url = new URL(String(address));
  const request = (url.protocol === 'https:' ? requestHttps : requestHttp)(url, {
    method: init.method,
    headers: Object.fromEntries(new Headers(init.headers)),
    signal: init.signal ?? undefined,
  });
  const [response] = (await once(request.end(init.body), 'response')) as [IncomingMessage];
  // From here on a failure shows in the response too.
  request.on('error', () => {});

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LONGEST_BODY) break;
  }
  const headers = Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Response(size > 0 ? Buffer.concat(chunks) : null, { status: response.statusCode ?? 0, headers });
}
