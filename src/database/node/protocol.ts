import type { Schema } from '../../sql/schema.js';
import type { Outcome, RunOptions, Status } from '../database.js';
import type { Cell } from './loader.js';

/** What the holder of a connection can be asked. */
export interface Service {
  open(file: string, isTemporary: boolean, script?: string): void;
  run(text: string, options: RunOptions): Outcome;
  /** Nothing, if it is the same as last time. */
  schema(): Schema | undefined;
  /** Runs `create`. Until `endLoad`, that and all the rows can be undone. */
  beginLoad(create: string, table: string, width: number): Outcome;
  load(cells: Cell[]): void;
  endLoad(keep: boolean): void;
  copyTo(file: string): void;
  close(): void;
}

/** Holds one connection, in this process or another. It takes one call at a time. */
export interface Holder {
  readonly status: Status;
  call<Name extends keyof Service>(name: Name, ...given: Call<Name>['given']): Promise<ReturnType<Service[Name]>>;
  /** Once this resolves, the file is no longer locked. */
  end(): Promise<void>;
}

export interface Call<Name extends keyof Service = keyof Service> {
  name: Name;
  given: Parameters<Service[Name]>;
}

export interface Reply {
  value?: unknown;
  error?: { message: string; code: string | undefined };
  status: Status;
}

export const IDLE: Status = { inTransaction: false, temporary: [], attached: [] };
export const NO_DRIVER = 'NO_DRIVER';
