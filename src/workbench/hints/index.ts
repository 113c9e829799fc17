export { isError, mayNameTemplate, VALUE_TYPES } from '../../data-hints/internal.js';
export { askOrRephrase } from './asking.js';
export { completeHint, completePart, sampleParts } from './completion.js';
export { hintsWithEnglish } from './english.js';
export { HINT_OBJECT_TYPES, structuredHints } from './objects.js';
export { isStructured } from './progress.js';
export { HintSession, type HintSuggestion, MOST_SUGGESTIONS, type SessionOptions } from './session.js';
export { type Pace, type State, type Status, statusOf } from './status.js';
