// Takes the code's branches for Windows by changing `process.platform`. It does not show what Windows itself does.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';

const PROGRAM = `
  import processes from 'node:child_process';
  import { syncBuiltinESMExports } from 'node:module';
  const { fork } = processes;
  processes.fork = (...args) => (console.log(JSON.stringify(args[2])), fork(...args));
  syncBuiltinESMExports();
  Object.defineProperty(process, 'platform', { value: 'win32' });
  const { openDatabase } = await import('clausewise/database');
  await (await openDatabase()).close();`;

test('the child gets no window, and the folders of programs that have ended are removed', () => {
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const kept = [`clausewise-${process.pid}-abc123`, 'clausewise-notes'];
  const files = [`clausewise-${ended}-abc123`, ...kept].map((name) => [`${name}/temporary.db`, '']);
  const folder = scratchFolder(Object.fromEntries(files));
  const options = { env: { TEMP: folder, TMPDIR: folder }, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', PROGRAM], options);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ detached: false, windowsHide: true });
  expect(readdirSync(folder).sort()).toEqual(kept);
});
