import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The name of a folder has the id of the process that made it. */
const NAME = /^clausewise-(\d+)-\w{6}$/;

/** Windows deletes no file that is open, and ends a child with its parent. So there a watchdog cannot clear up. */
export const isWindows = process.platform === 'win32';

/** On Windows, this also removes the folders that earlier programs had to leave. */
export function makeTemporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), `clausewise-${process.pid}-`));
  for (const name of isWindows ? readdirSync(tmpdir()) : []) {
    const [, owner] = NAME.exec(name) ?? [];
    if (owner && hasEnded(Number(owner))) removeTemporaryFolder(join(tmpdir(), name));
  }
  return folder;
}

export function removeTemporaryFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    // A virus scanner may have a file open. The next program tries again.
    if (!isWindows) throw error;
  }
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
