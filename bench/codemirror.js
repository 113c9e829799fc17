// What a person at a CodeMirror editor waits for, in Chromium. The editors take turns, a statement at a time.
import { bundled, launchChromium, showScript } from '../test/e2e/support/browsers.js';
import { STATEMENTS } from './support/statements.js';
import { percentile, rounded } from './support/timing.js';

const script = await bundled(new URL('support/editor-page.js', import.meta.url));
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}; milliseconds`);

async function newPage() {
  const page = await browser.newPage();
  await showScript(page, script);
  return page;
}

const at = (times, share) => rounded(percentile(times, share));

const names = await (await newPage()).evaluate(() => editorNames);
const [rows, ratios] = [{}, {}];
for (const [size, length, rounds] of [
  ['1 KB', 1e3, 3],
  ['1 MB', 1e6, 1],
]) {
  const editors = [];
  for (const name of names) {
    const page = await newPage();
    const opening = await page.evaluate((given) => openEditor(...given), [name, length]);
    editors.push({ name, page, ...opening, keys: [], laterChecks: [] });
  }
  // The first round warms the JIT.
  for (let round = 0; round <= rounds; round++) {
    for (const text of STATEMENTS) {
      for (const editor of editors) {
        const { keys, laterCheck } = await editor.page.evaluate((own) => typeStatement(own), text);
        if (round === 0) continue;
        editor.keys.push(...keys);
        editor.laterChecks.push(laterCheck);
      }
    }
  }
  for (const { name, page, open, firstCheck, keys, laterChecks } of editors) {
    await page.close();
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
  const ratioAt = (share) => {
    const [alone, theirs, ours] = editors.map(({ keys }) => percentile(keys, share));
    return rounded((theirs - alone) / (ours - alone));
  };
  ratios[`times as fast as lang-sql, less the editor's own time, ${size}`] = { p50: ratioAt(0.5), p99: ratioAt(0.99) };
}
console.table(rows);
console.table(ratios);
await browser.close();
