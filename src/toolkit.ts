// What a language is written with. The built-in languages import the engine through this file alone.

export type { Concept, Diagnostic } from './assist/answers.js';
export { blockText } from './assist/blocks.js';
export { startsWith } from './assist/completion.js';
export type {
  Candidate,
  Gap,
  Keyword,
  LanguageDefinition,
  Mode,
  ParsedStatement,
  Referent,
} from './assist/definition.js';
export { defineLanguage, type Language, worldAfter } from './assist/language.js';
export { PersistentMap } from './assist/persistent-map.js';
export { Catalogue } from './catalogue/catalogue.js';
export { textsOf } from './catalogue/texts.js';
export { type Say, say, type Wording } from './catalogue/wording.js';
export { applyEdits } from './driver/draft.js';
export { codeOf, excerpt, type Finding, listed, type ProposedFix } from './driver/finding.js';
export type { Lexeme } from './driver/lexer.js';
export { byKind } from './driver/node.js';
export { hasPastedCharacter, pastedCharacters } from './driver/pasted.js';
export { readerOf, tokenTest } from './driver/reader.js';
export type { RuleTable } from './driver/rule-table.js';
export { inCaseOf, nearMisses } from './driver/spelling.js';
export { type Repair, rangeOf, type Stop } from './driver/stop.js';
export {
  type Edit,
  inserting,
  pathTo,
  type Range,
  replacing,
  type TreeNode,
  tokensBefore,
  touches,
} from './driver/tree.js';
