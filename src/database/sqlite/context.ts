import type { Messages } from '../messages.js';
import type { Connection } from './connection.js';
import type { EffectCounter } from './effect-counter.js';
import type { StatementPlan } from './plan.js';
import type { SchemaCache } from './schema-cache.js';
import type { Statement } from './statement.js';

/** What the steps of a session share. */
export interface Context {
  connection: Connection;
  schemas: SchemaCache;
  counter: EffectCounter;
  messages: Messages;
}

/** One statement on its way through a session. */
export interface Attempt extends Context {
  statement: Statement;
  plan: StatementPlan;
  /** It has changed rows or structure, even if it then failed. */
  wrote: boolean;
}
