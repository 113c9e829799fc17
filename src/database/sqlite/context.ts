import type { Messages } from '../messages.js';
import type { Connection } from './connection.js';
import type { EffectCounter } from './effect-counter.js';
import type { SchemaCache } from './schema-cache.js';

/** What the steps of a session share. */
export interface Context {
  connection: Connection;
  schemas: SchemaCache;
  counter: EffectCounter;
  messages: Messages;
}
