import { u32 } from '@noble/hashes/utils.js';
import { createStore, promisifyRequest } from 'idb-keyval';

// The database of each workspace, in IndexedDB. Its file is cut into chunks, so that a change rewrites only those that
// it touched. `[workspace, index]` is the key of a chunk, and `[workspace, 'header']` that of the header.

export const FORMAT = 1;
const CHUNK_BYTES = 32 * 1024;

export interface Header {
  format: number;
  /** The name of the file that it came from. */
  name: string;
  /** It has changed since it was opened or downloaded. */
  hasChanges: boolean;
}

const store = createStore('clausewise.playground', 'databases');

/** Numbers sort before strings, so the header comes last. */
const recordsOf = (workspace: string, first = 0) => IDBKeyRange.bound([workspace, first], [workspace, []]);

/** There is no header if the workspace has no database. */
export async function readDatabase(workspace: string): Promise<{ header: Header | undefined; chunks: Uint8Array[] }> {
  const chunks = await store('readonly', (records) => promisifyRequest(records.getAll(recordsOf(workspace))));
  return { header: chunks.pop(), chunks };
}

/** Writes the chunks whose indexes are in `changed`, in one transaction with the header. */
export function writeDatabase(
  workspace: string,
  header: Header,
  chunks: readonly Uint8Array[],
  changed: Iterable<number>,
): Promise<void> {
  return store('readwrite', (records) => {
    records.delete(recordsOf(workspace, chunks.length));
    for (const index of changed) if (index < chunks.length) records.put(chunks[index], [workspace, index]);
    records.put(header, [workspace, 'header']);
    return promisifyRequest(records.transaction);
  });
}

export async function copyDatabase(from: string, to: string): Promise<void> {
  const { header, chunks } = await readDatabase(from);
  if (header) await writeDatabase(to, header, chunks, chunks.keys());
}

export function deleteDatabase(workspace: string): Promise<void> {
  return store('readwrite', (records) => {
    records.delete(recordsOf(workspace));
    return promisifyRequest(records.transaction);
  });
}

/** A file as it was last seen, in chunks. */
export class ChunkedFile {
  /** The indexes of the chunks that storage does not yet have. */
  readonly unwritten = new Set<number>();

  constructor(readonly chunks: Uint8Array[] = []) {}

  /** Takes in the chunks that have changed, and tells whether there were any. */
  update(file: Uint8Array | undefined): boolean {
    if (!file) return false;
    const count = Math.ceil(file.length / CHUNK_BYTES);
    let differs = this.chunks.splice(count).length > 0;
    for (let index = 0; index < count; index++) {
      const chunk = file.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      if (isSame(chunk, this.chunks[index])) continue;
      this.chunks[index] = chunk.slice();
      this.unwritten.add(index);
      differs = true;
    }
    return differs;
  }
}

/** Compares four bytes at a time, since the whole file is compared after each statement. */
function isSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
  if (one.length !== other?.length) return false;
  const [left, right] = [u32(one), u32(other)];
  for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}
