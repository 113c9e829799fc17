// What a language is written with. The built-in languages import the engine only through this and index.ts.

export { defineLanguage } from './assist/define.js';
export type {
  Candidate,
  Candidates,
  Gap,
  Keyword,
  Mode,
  NameOptions,
  ParsedStatement,
  Referent,
} from './assist/definition.js';
export { type Language, worldAfter } from './assist/language.js';
export { PersistentMap } from './assist/persistent-map.js';
export { Catalogue } from './catalogue/catalogue.js';
export { type Message, type Say, say, type Wording } from './catalogue/wording.js';
export { applyEdits } from './driver/draft.js';
export { codeOf, excerpt, type Finding, listed, type ProposedFix } from './driver/finding.js';
export type { Lexeme, Lexer } from './driver/lexer.js';
export { once } from './driver/memoize.js';
export { byKind } from './driver/node.js';
export { pastedCharacters } from './driver/pasted.js';
export { readerOf } from './driver/reader.js';
export { inCaseOf, nearMisses } from './driver/spelling.js';
export type { Repair, Stop } from './driver/stop.js';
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

// The declarations leave out a whole internal statement, so these stand apart.

/** @internal */
export type { AnalysedText } from './assist/definition.js';
/** @internal */
export { defineBuiltInLanguage } from './assist/language.js';

/** @internal */
export { driverOf } from './driver/reader.js';

/** @internal */
export { growthOf, overlap } from './driver/tree.js';
