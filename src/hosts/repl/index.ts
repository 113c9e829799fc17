export { ReplError } from '../../workbench/script/errors.js';
export type { ReplStatement } from '../../workbench/script/steps.js';
export type { ImportRequest, ReplContext, ReplOptions } from './options.js';
export { startRepl } from './repl.js';
