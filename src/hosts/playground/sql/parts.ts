import type { SqlEditor } from './editor.js';
import type { RemoteDatabase } from './remote.js';
import type { Results } from './results.js';

/** What the parts of the tab share. */
export interface TabParts {
  editor: SqlEditor;
  database: RemoteDatabase;
  results: Results;
  /** Queues work, as the database does one thing at a time. Stop also drops the queued runs, which may be endless too. */
  enqueue(work: () => Promise<void>, options?: { isRun: boolean }): void;
}
