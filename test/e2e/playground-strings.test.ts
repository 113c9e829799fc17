import { test } from 'vitest';
import { textOf } from './support/pages.js';
import { sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground('--strings', 'test/e2e/support/german.yaml');

test('--strings reaches the page, its editor, and the database in its worker', async () => {
  const { page, results, write, press } = await sqlControls(await open('sql'));
  await write('Statements', 'mode advanced\nselect * from zzzzzz');
  await press('Alles ausführen');
  await textOf(results).toMatch(/Modus: advanced.*Die Tabelle gibt es nicht/s);
  await write('Statements', 'select * from zzzzzz');
  await textOf(page.locator('.cm-clausewise-line')).toContain('Die Tabelle gibt es nicht');
});
