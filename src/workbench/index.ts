// What every host needs. Each folder's index.ts is a further entry point, so that a host loads only what it uses.

export { textsOf } from '../catalogue/texts.js';
export { type Format, partsOf } from '../render/format.js';
export { type Paint, painter, prose, SEVERITY_COLOURS, type Style } from '../render/paint.js';
export { plain, printable, runsOf } from '../render/prose.js';
export { isAddress, withoutPasswords } from './address.js';
export { COMPLETION_TRIGGERS, completionKinds, MOST_COMPLETIONS, mayBeKept, SLOT_TRIGGERS } from './completion.js';
export { csvCell, csvLine } from './csv.js';
export { DATABASE_HEADER, startsAsDatabase } from './database-header.js';
export {
  bySeverity,
  CHECK_DELAY_MS,
  diagnosticsOfFile,
  isBeingTyped,
  isSyntaxMistake,
  isUnfinished,
  MOST_DIAGNOSTICS,
  withoutPremature,
} from './diagnostics.js';
export { DIALECT_TITLES, DIALECTS, type DialectName, isDialect } from './dialects.js';
export { editBetween } from './edit-between.js';
export type { ExplainedBlock } from './explained-block.js';
export { hoverOf, mostSpecificFirst, nameBlock } from './hover.js';
export { checkIsLanguage, knowsNames, logError, marksUses } from './language.js';
export { Lines, withLineFeeds } from './lines.js';
export { numeral } from './numeral.js';
export { newSlice, windowsOf } from './slices.js';
export { type Text, textWith, UsageError } from './text.js';
