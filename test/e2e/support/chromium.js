import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';

/** The one that `CHROMIUM` names, or else the one on PATH. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Put chromium on PATH, or name a Chromium or Chrome program in CHROMIUM.');
  return chromium.launch({ executablePath });
}

/** A module and all that it imports, as one script for a page. */
export async function bundled(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: fileURLToPath(entry) } },
  });
  return output[0].code;
}

/** Loads a page that has only `script`, which may not use `eval`. No request leaves the browser. */
export async function showScript(page, script) {
  const headers = {
    'content-security-policy': "default-src 'self'; style-src 'unsafe-inline'; img-src data:",
    // These two give the page an exact clock.
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  };
  const html = '<!doctype html><meta charset="utf-8"><script type="module" src="script.js"></script>';
  await page.route('**', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ headers, contentType: 'text/javascript', body: script })
      : route.fulfill({ headers, contentType: 'text/html', body: html }),
  );
  await page.goto('http://localhost/');
}
