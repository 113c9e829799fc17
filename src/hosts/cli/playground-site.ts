import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable, UsageError } from '../../workbench/index.js';
import { print } from '../io/console.js';
import { strings, text } from './text.js';

const SITE = fileURLToPath(new URL('../../playground', import.meta.url));
const STRINGS_FILE = join('assets', 'strings.js');
const LOOPBACK = '127.0.0.1';

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const stringsModule = strings && Buffer.from(`export const strings = ${JSON.stringify(strings)};\n`);

/** Serves on the first of `ports` that is free. */
export async function serveSite(ports: readonly number[]): Promise<void> {
  const server = createServer(siteListener());
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      break;
    } catch (error) {
      if (port !== ports.at(-1)) continue;
      throw new UsageError(text('cli.playground.port.unusable', { port, reason: (error as Error).message }));
    }
  }
  print(text('cli.playground.serving', { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` }));
}

/** The site is read once, so no request ever names a file. */
function siteListener(): RequestListener {
  const files = new Map(
    readdirSync(SITE, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
      const type = MEDIA_TYPES[extname(path)];
      if (!type) return [];
      const body = (path === STRINGS_FILE && stringsModule) || readFileSync(join(SITE, path));
      return [[`/${path.replaceAll(sep, '/')}`, { type, body }]];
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
      throw new UsageError(text('cli.playground.out.not_empty', { folder }));
    cpSync(SITE, folder, { recursive: true });
    if (stringsModule) writeFileSync(join(folder, STRINGS_FILE), stringsModule);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(text('cli.playground.out.unwritable', { folder, reason: (error as Error).message }));
  }
  print(printable(text('cli.playground.copied', { folder })));
}
