import { deleteDatabase, FORMAT, readDatabase, writeDatabase } from '../storage/databases.js';
import { text } from '../text.js';
import type { CurrentDatabase } from './current-database.js';
import type { FileState, OpenFailure, Start } from './protocol.js';

const SAMPLE_FILE = 'library.db';
/** In bytes. */
const CHUNK = 32 * 1024;

/** Keeps what the database has committed in the browser's storage, and knows whether that has been downloaded. */
export class StoredDatabase {
  private workspace = '';
  private name = SAMPLE_FILE;
  private hasChanges = false;
  /** The sample, until it changes, need not be stored. What is stored and cannot be read is not written over. */
  private source: 'sample' | 'own' | 'unreadable' = 'sample';
  /** The file as it was last seen, and the indexes of the chunks that storage does not yet have. */
  private chunks: Uint8Array[] = [];
  private readonly unwritten = new Set<number>();
  private isStale = false;

  constructor(readonly current: CurrentDatabase) {}

  /** Must be called first. */
  async start(workspace: string): Promise<Start> {
    this.workspace = workspace;
    const unreadable = await this.restore().catch(({ message }: Error) => message);
    if (this.source === 'own') return { isRestored: true };
    this.current.openSample();
    this.compare();
    if (unreadable === undefined) return { isRestored: false };
    [this.source, this.hasChanges] = ['unreadable', true];
    return { isRestored: false, unreadable };
  }

  openSample(): void {
    this.current.openSample();
    this.replaced(SAMPLE_FILE, 'sample');
  }

  async openFile(name: string, bytes: Uint8Array): Promise<OpenFailure | undefined> {
    const failure = await this.current.openFile(bytes);
    if (!failure) this.replaced(name, 'own');
    return failure;
  }

  run(...given: Parameters<CurrentDatabase['run']>) {
    return this.current.run(...given);
  }

  /** The database as a file. It throws in an open transaction. */
  download(): Uint8Array<ArrayBuffer> {
    const bytes = this.current.database.copy();
    if (this.hasChanges && this.source === 'own') [this.hasChanges, this.isStale] = [false, true];
    return bytes;
  }

  /** Brings storage up to date. What cannot be written now is tried again the next time. */
  async save(): Promise<FileState> {
    if (this.compare()) {
      [this.hasChanges, this.isStale] = [true, true];
      if (this.source === 'sample') this.source = 'own';
    }
    const { name, hasChanges, isStale } = this;
    if (isStale && this.source !== 'unreadable') await this.write().catch(() => {});
    return { name, hasChanges, isKept: !this.isStale, wasWritten: isStale && !this.isStale };
  }

  /** Says why, if what is stored cannot be opened. */
  private async restore(): Promise<string | undefined> {
    const stored = await readDatabase(this.workspace);
    if (!stored) return undefined;
    const { header, chunks } = stored;
    if (header.format !== FORMAT) return text('phrase.kept.newer');
    const bytes = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
    for (const [index, chunk] of chunks.entries()) bytes.set(chunk, index * CHUNK);
    const failure = this.current.openDatabase(bytes);
    if (failure) return String(failure.reason);
    [this.name, this.hasChanges, this.source, this.chunks] = [header.name, header.hasChanges, 'own', chunks];
    return undefined;
  }

  private replaced(name: string, source: 'sample' | 'own'): void {
    [this.name, this.hasChanges, this.source, this.chunks, this.isStale] = [name, false, source, [], true];
    this.compare();
  }

  /** Takes in the chunks that have changed, and tells whether there were any. */
  private compare(): boolean {
    const file = this.current.database.committed();
    if (!file) return false;
    const count = Math.ceil(file.length / CHUNK);
    let differs = this.chunks.splice(count).length > 0;
    for (let index = 0; index < count; index++) {
      const chunk = file.subarray(index * CHUNK, (index + 1) * CHUNK);
      if (isSame(chunk, this.chunks[index])) continue;
      this.chunks[index] = chunk.slice();
      this.unwritten.add(index);
      differs = true;
    }
    return differs;
  }

  private async write(): Promise<void> {
    const { workspace, name, hasChanges, chunks, unwritten } = this;
    if (this.source === 'sample') await deleteDatabase(workspace);
    else {
      await writeDatabase(workspace, { format: FORMAT, name, hasChanges }, chunks, unwritten);
      unwritten.clear();
    }
    this.isStale = false;
  }
}

function isSame(one: Uint8Array, other: Uint8Array | undefined): boolean {
  if (one.length !== other?.length) return false;
  const [left, right] = [wordsOf(one), wordsOf(other)];
  for (let index = 0; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length >> 2);
