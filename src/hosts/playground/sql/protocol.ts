import type { Outcome, Status } from '../../../database/database.js';
import type { Range } from '../../../index.js';
import type { Schema } from '../../../sql/index.js';

/** One statement of a script, and what came of it. The offsets of a failure are in `text`. */
export interface Report extends Range {
  text: string;
  outcome: Outcome;
}

export interface ScriptResult {
  /** Those of the last statements. Only the very last can have failed. */
  reports: Report[];
  /** How many statements were tried. */
  count: number;
  /** Statements were left after the one that failed. */
  isCutShort: boolean;
  wrote: boolean;
  /** The mode at the end, which a `mode` command may have changed. */
  mode: string;
  /** The statements that ran and wrote. */
  ran: Range[];
}

/** Why a file was not opened: a sentence, or the statement in it that failed. */
export interface Unopened {
  reason: string | Report;
  /** Its text, if it has one. */
  script?: string;
}

/** What the worker that holds the database can be asked. */
export interface Service {
  openSample(): void;
  /** If the file cannot be opened, the database stays as it was. */
  openFile(bytes: Uint8Array): Unopened | undefined;
  /** Runs at most `most` statements, and none after one that fails. */
  run(script: string, mode: string, most?: number): ScriptResult;
  /** The database as a file. */
  copy(): Uint8Array<ArrayBuffer>;
}

export interface Call<Name extends keyof Service = keyof Service> {
  name: Name;
  given: Parameters<Service[Name]>;
  /** An object URL. The page revokes it to stop the call. */
  leash: string;
}

export interface Reply {
  value?: unknown;
  error?: string;
  /** Only if it has changed. */
  schema?: Schema | undefined;
  status?: Status | undefined;
}
