export { type ImportRequest, ReplError, type ReplStatement } from '../../workbench/script/index.js';
export type { ReplContext, ReplOptions } from './options.js';
export { startRepl } from './repl.js';
