import type { Outcome, Reply, Request, Status } from '../../../database/browser.js';
import type { Range } from '../../../index.js';
import type { Schema } from '../../../sql/index.js';
import type { Interruption } from '../../../workbench/script/index.js';

export const MOST_REPORTS = 20;

export interface RunOptions {
  /** A person is there, so the run stops at a statement that they must agree to first. */
  asks?: boolean | undefined;
  /** To go on after a yes: the `question` of the earlier run of the same script in the same mode. */
  agreed?: number | undefined;
}

/** One statement of a script, and what came of it. The offsets of a failure are in `text`. */
export interface Report extends Range {
  text: string;
  outcome: Outcome;
}

export interface ScriptResult {
  /** The reports of the last few statements. Only the very last can be of a failure. */
  reports: Report[];
  /** How many statements were tried. */
  count: number;
  unrun?: Interruption['unrun'];
  /** The last report is a question. To go on, run the same script in the same mode with this as `agreed`. */
  question?: number;
  /** The mode at the end, which a `mode` command may have changed. */
  mode: string;
  /** The statements that ran and wrote. */
  ran: Range[];
}

/** Why a file was not opened: a sentence, or the statement in it that failed. */
export interface OpenFailure {
  reason: string | Report;
  /** The file's text, if it is a script. */
  script?: string;
}

export interface Start {
  /** The database is the one that the browser had kept, and not the sample. */
  isRestored: boolean;
  /** Why the database that the browser had kept could not be opened. */
  unreadable?: string;
}

export interface FileState {
  name: string;
  /** It has changed since it was opened or downloaded. */
  hasChanges: boolean;
  /** The browser's storage has all that is committed. */
  isKept: boolean;
  /** The last call led to a write to that storage. */
  wasWritten: boolean;
}

export interface WorkerRequest extends Request {
  /** An object URL, which the page revokes to stop the call. */
  stopUrl: string;
}

/** What `undo` would take back and `redo` make again, in words. */
export type Undoable = Record<'undo' | 'redo', string | undefined>;

export interface WorkerReply extends Reply {
  /** It is sent only if it has changed. */
  schema?: Schema | undefined;
  status?: Status | undefined;
  file?: FileState | undefined;
  undoable?: Undoable;
}
