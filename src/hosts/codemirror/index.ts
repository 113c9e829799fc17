export { documentOf } from './document.js';
export { clausewise, type EditorOptions } from './extension.js';
export { toggleHelp } from './help.js';
export { applyFix, finishTyping } from './lint.js';
