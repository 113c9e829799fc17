export { clausewise, type EditorOptions } from './extension.js';
export { toggleHelp } from './help.js';
export { documentOf } from './mirror.js';
