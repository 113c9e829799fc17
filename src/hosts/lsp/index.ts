export { type ServerOptions, startLanguageServer } from './server.js';
export type { EditorFile, Service, SetUp, Workspace } from './set-up.js';
