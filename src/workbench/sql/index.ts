export { interactiveSql } from '../../sql/dialects/sqlite/interactive.js';
export { fold, includesName, quoteName, sameName } from '../../sql/dialects/sqlite/names.js';
export { reader as sqliteLexer } from '../../sql/dialects/sqlite/syntax.js';
export { type Link, linkOf } from './links.js';
export { modeOf, startsWithQuery } from './mode.js';
export { endsInQuote } from './open-quote.js';
export { awaitsFrom } from './premature.js';
export { cellText, notesUnder, rowCountNote, shortened, wholeCellText } from './results.js';
export { hasSteps, isEmptyQuery, runStatement, type Statement } from './statement.js';
