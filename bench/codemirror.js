// What a person at a CodeMirror editor waits for, in Chromium.
import { bundled, launchChromium, showScript } from '../test/e2e/support/chromium.js';
import { percentile, rounded } from './support/timing.js';

const script = await bundled(new URL('support/editor-page.js', import.meta.url));
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}; milliseconds`);

async function inNewPage(work, given) {
  const page = await browser.newPage();
  await showScript(page, script);
  const result = await page.evaluate(work, given);
  await page.close();
  return result;
}

const at = (times, share) => rounded(percentile(times, share));

const names = await inNewPage(() => editorNames);
const rows = {};
for (const [size, length] of Object.entries({ '1 KB': 1e3, '1 MB': 1e6 })) {
  for (const name of names) {
    const { open, firstCheck, keys, laterChecks } = await inNewPage((given) => measure(...given), [name, length]);
    rows[`${name}, ${size}`] = {
      'key p50': at(keys, 0.5),
      'key p99': at(keys, 0.99),
      open: rounded(open),
      ...(firstCheck && {
        'first check': rounded(firstCheck.total),
        'its pause p50': at(firstCheck.pauses, 0.5),
        'its pause max': at(firstCheck.pauses, 1),
        'later check p50': at(laterChecks, 0.5),
        'later check max': at(laterChecks, 1),
      }),
    };
  }
}
console.table(rows);
await browser.close();
