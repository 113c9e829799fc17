import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable } from '../../render/prose.js';
import { print, UsageError } from '../io/console.js';
import { text } from '../playground/text.js';

const SITE = fileURLToPath(new URL('../../playground', import.meta.url));
const LOOPBACK = '127.0.0.1';

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Serves on the first of `ports` that is free. */
export async function serveSite(ports: readonly number[]): Promise<void> {
  const server = createServer(siteListener());
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      break;
    } catch (error) {
      if (port !== ports.at(-1)) continue;
      throw new UsageError(text('cli.port.unusable', { port, reason: (error as Error).message }));
    }
  }
  print(text('cli.serving', { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` }));
}

/** The site is read once, so no request ever names a file. */
function siteListener(): RequestListener {
  const files = new Map(
    readdirSync(SITE, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
      const type = MEDIA_TYPES[extname(path)];
      return type ? [[`/${path.replaceAll(sep, '/')}`, { type, body: readFileSync(join(SITE, path)) }]] : [];
    }),
  );
  return ({ method, url = '' }, response) => {
    const [path = ''] = url.split('?');
    const file = files.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': file.type, 'content-length': file.body.length }).end(file.body);
  };
}

export function copySite(folder: string): void {
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new UsageError(text('cli.out.not_empty', { folder }));
    cpSync(SITE, folder, { recursive: true });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(text('cli.out.unwritable', { folder, reason: (error as Error).message }));
  }
  print(printable(text('cli.copied', { folder })));
}
