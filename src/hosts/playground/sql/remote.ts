import { caller, IDLE } from '../../../database/browser.js';
import type { Schema } from '../../../sql/index.js';
import type { FileState, Undoable, WorkerReply, WorkerRequest } from './protocol.js';
import type { StoredDatabase } from './stored-database.js';

/** The page's side of the database, which lives in a worker so that a slow statement cannot freeze the editor. */
export class RemoteDatabase {
  schema: Schema | undefined;
  status = IDLE;
  file: FileState | undefined;
  undoable: Undoable | undefined;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly failed = new Promise<WorkerReply>((resolve) => {
    this.worker.onerror = ({ message, type }) => resolve({ error: { message: message ?? type } });
  });
  private stopUrl = '';
  private pending: string | undefined;

  get isBusy(): boolean {
    return this.pending !== undefined;
  }

  /** There is something that lives only in the connection, and so is neither downloaded nor kept. */
  get hasTransientData(): boolean {
    const { inTransaction, temporary, attached } = this.status;
    return inTransaction || temporary.length > 0 || attached.length > 0;
  }

  /** Something would be lost if the page were left now. */
  get wouldLoseData(): boolean {
    return this.pending === 'run' || this.hasTransientData || this.file?.isKept === false;
  }

  /** Calls a method in the worker, which answers once it has stored what was committed. One call at a time. */
  readonly call = caller<Omit<StoredDatabase, 'current' | 'save'>>(async (request) => {
    this.pending = request.method;
    this.stopUrl = URL.createObjectURL(new Blob());
    const replied = new Promise<WorkerReply>((resolve) => {
      this.worker.onmessage = ({ data }) => resolve(data);
    });
    this.worker.postMessage({ ...request, stopUrl: this.stopUrl } satisfies WorkerRequest);
    const reply = await Promise.race([replied, this.failed]);
    const { schema, status, file, undoable } = reply;
    this.pending = undefined;
    this.stop();
    [this.schema, this.status, this.file] = [schema ?? this.schema, status ?? this.status, file ?? this.file];
    this.undoable = undoable;
    return reply;
  });

  stop(): void {
    URL.revokeObjectURL(this.stopUrl);
  }
}
