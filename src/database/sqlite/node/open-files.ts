import { readdirSync, statSync } from 'node:fs';

/**
 * Whether any process has the file open. An idle connection holds no lock, so only the system can tell. Where it has
 * no /proc, or hides another user's processes, the answer is no.
 */
export function isOpenAnywhere(file: string): boolean {
  const { dev, ino } = statSync(file);
  const isSame = (link: string) => {
    const stats = orNothing(() => statSync(link));
    return stats?.dev === dev && stats.ino === ino;
  };
  const entriesOf = (folder: string) => orNothing(() => readdirSync(folder)) ?? [];
  return entriesOf('/proc')
    .filter((name) => /^\d+$/.test(name))
    .some((pid) => entriesOf(`/proc/${pid}/fd`).some((descriptor) => isSame(`/proc/${pid}/fd/${descriptor}`)));
}

/** Processes end, and close their files, while they are looked at. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
