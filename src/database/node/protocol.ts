import type { Schema } from '../../sql/schema.js';
import type { Outcome, RunOptions, Status } from '../database.js';

/** What the process that holds the connection can be asked. */
export interface Service {
  open(file: string, script?: string): void;
  run(text: string, options: RunOptions): Outcome;
  /** Nothing, if it is the same as last time. */
  schema(): Schema | undefined;
  copyTo(file: string): void;
  close(): void;
}

export type Call = { [Name in keyof Service]: { name: Name; arguments: Parameters<Service[Name]> } }[keyof Service];

export interface Reply {
  value?: unknown;
  error?: { message: string; code: string | undefined };
  status: Status;
}

export const NO_DRIVER = 'NO_DRIVER';
