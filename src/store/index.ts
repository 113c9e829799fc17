export { StoreError } from './error.js';
export { type Context, contextHash, type Suggestion, type TriggerOptions } from './history.js';
export type { SavedSourceHint, SourceHintDraft } from './source-hints.js';
export { openStore, type Result, type Store, type StoreOptions } from './store.js';
export type { SavedTemplate, TemplateDraft } from './templates.js';
