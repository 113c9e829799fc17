export type { ImportRequest, ReplContext, ReplOptions } from './options.js';
export { startRepl } from './repl.js';
export { ReplError } from './repl-error.js';
export type { ReplStatement } from './script.js';
