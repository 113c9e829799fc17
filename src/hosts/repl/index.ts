export { type ImportRequest, ReplError } from '../../workbench/script/index.js';
export type { ReplContext, ReplOptions, ReplStatement } from './options.js';
export { startRepl } from './repl.js';
