import { createStore, promisifyRequest } from 'idb-keyval';

// The database of each workspace, in IndexedDB. Its file is cut into chunks, so that a change rewrites only those that
// it touched. `[workspace, index]` is the key of a chunk, and `[workspace, 'header']` that of the header.

export const FORMAT = 1;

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

export async function readDatabase(
  workspace: string,
): Promise<{ header: Header; chunks: Uint8Array<ArrayBuffer>[] } | undefined> {
  const chunks = await store('readonly', (records) => promisifyRequest(records.getAll(recordsOf(workspace))));
  const header = chunks.pop();
  return header && { header, chunks };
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
  const found = await readDatabase(from);
  if (found) await writeDatabase(to, found.header, found.chunks, found.chunks.keys());
}

export function deleteDatabase(workspace: string): Promise<void> {
  return store('readwrite', (records) => {
    records.delete(recordsOf(workspace));
    return promisifyRequest(records.transaction);
  });
}
