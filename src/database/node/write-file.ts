import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DatabaseError, type Messages, say } from '../messages.js';
import { orNothing } from '../or-nothing.js';

export interface Writer {
  messages: Messages;
  /** Why a file may not be written, if it is the database's own. */
  refuses?(target: string): 'same' | 'original' | undefined;
}

/** Writes a text, all or nothing. No piece is asked for unless the file may be written. */
export function saveText(writer: Writer, file: string, pieces: AsyncIterable<string>, overwrite: boolean) {
  return saveWith(writer, file, overwrite, async (descriptor) => {
    for await (const piece of pieces) writeFileSync(descriptor, piece);
  });
}

/** The same for the bytes that `fill` hands over. Its `write` never throws, so an event's listener may call it. */
export function saveBytes(
  writer: Writer,
  file: string,
  fill: (write: (bytes: Uint8Array) => void) => Promise<void>,
  overwrite: boolean,
) {
  return saveWith(writer, file, overwrite, async (descriptor) => {
    let failure: unknown;
    await fill((bytes) => {
      try {
        if (!failure) writeFileSync(descriptor, bytes);
      } catch (error) {
        failure = error;
      }
    });
    if (failure) throw failure;
  });
}

function saveWith(writer: Writer, file: string, overwrite: boolean, fill: (descriptor: number) => Promise<void>) {
  return writeWhole(writer, file, overwrite, async (partial, target) => {
    const descriptor = openSync(partial, 'w');
    try {
      await fill(descriptor);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    putInPlace(partial, target, overwrite);
  });
}

/** Checks that `file` may be written, and has `fill` write a new file beside it, which is to take its place. */
export async function writeWhole(
  writer: Writer,
  file: string,
  overwrite: boolean,
  fill: (partial: string, target: string) => Promise<void>,
): Promise<void> {
  const existing = existsSync(file);
  const target = existing ? realpathSync(file) : resolve(file);
  const refusal = (reason: 'not_a_file' | 'no_folder' | 'same' | 'original' | 'in_use') =>
    writer.messages.error(say(`message.database.file.${reason}`, { file }));
  if (existing && !statSync(target).isFile()) throw refusal('not_a_file');
  if (!existsSync(dirname(target))) throw refusal('no_folder');
  const own = writer.refuses?.(target);
  if (own) throw refusal(own);
  if (existing && isOpenAnywhere(target)) throw refusal('in_use');
  if (existing && !overwrite) throw writer.messages.error(say('message.database.file_exists', { file }));

  const partial = join(dirname(target), `.${randomUUID()}.partial`);
  try {
    // A rename would replace even a file that is marked as not to be changed.
    if (existing) accessSync(target, constants.W_OK);
    // A file that is replaced keeps its permissions.
    writeFileSync(partial, '', { flag: 'wx', mode: existing ? statSync(target).mode : 0o666 });
    await fill(partial, target);
  } catch (error) {
    if (error instanceof DatabaseError) throw error;
    const { message } = error as Error;
    if (/is locked/.test(message)) throw refusal('in_use');
    const reason = message.replace(`, open '${partial}'`, '');
    throw writer.messages.error(say('message.database.file.unsaved', { file, reason }));
  } finally {
    for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true });
  }
}

/** `stale` has the endings of files beside the old one that would be played back into the new one. */
export function putInPlace(partial: string, target: string, overwrite: boolean, stale: readonly string[] = []): void {
  if (!overwrite) writeFileSync(target, '', { flag: 'wx' });
  for (const suffix of stale) rmSync(target + suffix, { force: true });
  renameSync(partial, target);
}

export function isSameFile(one: string, other: string): boolean {
  // Processes end, and close their files, while they are looked at.
  const [first, second] = [one, other].map((file) => orNothing(() => statSync(file, { bigint: true })));
  return !!first && first.dev === second?.dev && first.ino === second.ino;
}

/**
 * Whether any process has the file open. An idle connection holds no lock, so only the system can tell. Where it has
 * no /proc, or hides another user's processes, the answer is no.
 */
function isOpenAnywhere(file: string): boolean {
  const entriesOf = (folder: string) => orNothing(() => readdirSync(folder)) ?? [];
  return entriesOf('/proc')
    .filter((name) => /^\d+$/.test(name))
    .some((pid) =>
      entriesOf(`/proc/${pid}/fd`).some((descriptor) => isSameFile(file, `/proc/${pid}/fd/${descriptor}`)),
    );
}
