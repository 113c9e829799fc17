import { existsSync } from 'node:fs';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { build } from 'vite';

/** The program that an environment variable names, or else the first of `names` that is on PATH. */
export function program(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Put ${names.join(' or ')} on PATH, or name the program in ${variable}.`);
  return path;
}

export const launchChromium = () => chromium.launch({ executablePath: program('CHROMIUM', 'chromium') });

/** Playwright's own profile turns off updates and reports. These stop the rest of Firefox's background requests. */
const OFFLINE = {
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/**
 * An ordinary Firefox, which this channel drives by WebDriver BiDi. The default one needs Playwright's own build.
 * Playwright 1.65 and 1.66 send a command that Firefox ESR 153 lacks, so package.json keeps to 1.64.
 */
export const launchFirefox = (options) =>
  firefox.launch({
    ...options,
    channel: 'moz-firefox',
    executablePath: program('FIREFOX', 'firefox-esr', 'firefox'),
    firefoxUserPrefs: { ...OFFLINE, 'dom.events.testing.asyncClipboard': true },
    // Without it, a release ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html', '.ttf': 'font/ttf' };

/** A page that has only one module, with all that it imports: the content of each file, by its path. */
export async function bundled(entry, config = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    ...config,
    build: { write: false, cssCodeSplit: false, rolldownOptions: { input: fileURLToPath(entry) } },
  });
  const styles = output.find(({ fileName }) => fileName.endsWith('.css'));
  const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    ${styles ? `<link rel="stylesheet" href="${styles.fileName}">` : ''}
    <script type="module" src="${output[0].fileName}"></script>`;
  const files = output.map(({ fileName, code, source }) => [`/${fileName}`, Buffer.from(code ?? source)]);
  return new Map([['/index.html', html], ...files]);
}

/** Loads what `bundled` gave, which may not use `eval`. No request leaves the browser. */
export async function showScript(page, files) {
  const headers = {
    'content-security-policy':
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; worker-src 'self' blob:",
    // These two give the page an exact clock.
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  };
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ headers, contentType: TYPES[extname(pathname)], body: files.get(pathname) });
  });
  await page.goto('http://localhost/index.html');
}
