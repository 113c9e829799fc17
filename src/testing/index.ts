export { applyEdits, CURSOR, openAt, textOf } from './cursor.js';
export { type PropertyOptions, standardProperties } from './properties.js';
export { type SentenceOptions, type Sentences, sentencesOf } from './sentences.js';
