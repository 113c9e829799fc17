// What the workbench and the store need beyond the public entry point.

export { describeSource } from './describe.js';
export { type ColumnGroup, formatSource, quoted, type Source } from './hint.js';
export { isError } from './problem.js';
export { laidOut } from './sample/layout.js';
export { examplesOf, locate } from './sample/sample.js';
export { headerMistake } from './sample/table.js';
export { formatField, hintRanges, isName, looksStructured, readHint } from './syntax.js';
export { allTemplates, appliesTo, mayNameTemplate } from './templates.js';
export { inWords, say } from './text.js';
export { traitsOf, triggerOf } from './triggers.js';
export { VALUE_TYPES } from './values/types.js';
