import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { DatabaseError, type Messages, say } from '../../messages.js';
import { orNothing } from '../connection.js';
import type { Client } from './service.js';

/** A file with one of these endings is expected to hold something that `save` does not write. */
const OTHER_KINDS = /^\.(csv|tsv|json|jsonl|txt|md|xlsx?|ods|xml|html?)$/i;

interface Source {
  /** The open database's own file, if it has one. */
  file: string | undefined;
  inTransaction: boolean;
  call: Client['call'];
  messages: Messages;
}

/** Writes a copy of a database, all or nothing. */
export async function save(source: Source, file: string, overwrite: boolean): Promise<void> {
  const existing = existsSync(file);
  const target = existing ? realpathSync(file) : resolve(file);
  const refusal = (reason: 'not_a_file' | 'no_folder' | 'kind' | 'same' | 'in_use') =>
    source.messages.error(say(`message.database.file.${reason}`, { file }));
  if (existing && !statSync(target).isFile()) throw refusal('not_a_file');
  if (!existsSync(dirname(target))) throw refusal('no_folder');
  if (source.inTransaction) throw source.messages.error(say('message.database.file.in_transaction'));
  if (existing && source.file && target === realpathSync(source.file)) throw refusal('same');
  if (OTHER_KINDS.test(extname(file))) throw refusal('kind');
  if (existing && isOpenAnywhere(target)) throw refusal('in_use');
  if (existing && !overwrite) throw source.messages.error(say('message.database.file_exists', { file }));

  const isScript = extname(file).toLowerCase() === '.sql';
  const partial = join(dirname(target), `.${randomUUID()}.partial`);
  try {
    // A file that is replaced keeps its permissions.
    writeFileSync(partial, '', { flag: 'wx', mode: existing ? statSync(target).mode : 0o666 });
    await source.call('copyTo', partial, isScript);
    if (existing && !isScript && (await source.call('replaceDatabase', partial, target))) return;
    if (!overwrite) writeFileSync(target, '', { flag: 'wx' });
    // The journal of a file that was here would be played back into the new one.
    for (const suffix of ['-journal', '-wal', '-shm']) rmSync(target + suffix, { force: true });
    renameSync(partial, target);
  } catch (error) {
    if (error instanceof DatabaseError) throw error;
    const { message: reason } = error as Error;
    if (/is locked/.test(reason)) throw refusal('in_use');
    throw source.messages.error(say('message.database.file.unsaved', { file, reason }));
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true });
  }
}

/**
 * Whether any process has the file open. An idle connection holds no lock, so only the system can tell. Where it has
 * no /proc, or hides another user's processes, the answer is no.
 */
function isOpenAnywhere(file: string): boolean {
  const { dev, ino } = statSync(file);
  // Processes end, and close their files, while they are looked at.
  const isSame = (link: string) => {
    const stats = orNothing(() => statSync(link));
    return stats?.dev === dev && stats.ino === ino;
  };
  const entriesOf = (folder: string) => orNothing(() => readdirSync(folder)) ?? [];
  return entriesOf('/proc')
    .filter((name) => /^\d+$/.test(name))
    .some((pid) => entriesOf(`/proc/${pid}/fd`).some((descriptor) => isSame(`/proc/${pid}/fd/${descriptor}`)));
}
