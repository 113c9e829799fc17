import type { EditorState, Line, Text } from '@codemirror/state';
import type { Document, Range, StatementInfo } from '../../../index.js';
import { sql } from '../../../sql/index.js';
import { documentOf } from '../../codemirror/index.js';
import { entriesOf } from './entries.js';

/** A part of the editor's text to run. */
export interface Target extends Range {
  /** Where the text that is run starts, if before `from`: a prefix there may put the statement in another mode. */
  start?: number;
  /** Default: the editor's. */
  mode?: string;
  /** Only a part of it is selected, so the user is asked whether to run the whole. */
  isUnclear?: boolean;
}

const QUERY_FORMS = new Set(['select', 'show_data', 'explain']);
const WORD = /^[\p{L}\p{N}_$]+$/u;

const isQuery = ({ form = '' }: StatementInfo) => QUERY_FORMS.has(form);

/** The text that the Run button would run. */
export function targetOf(state: EditorState): Target | undefined {
  const statements = entriesOf(state);
  const whole = (first: number, last: number, isUnclear = false): Target | undefined => {
    const [from, to] = [statements[first]?.from, statements[last]?.to];
    if (from === undefined || to === undefined) return undefined;
    return { from, to, start: statements[first - 1]?.to ?? 0, isUnclear };
  };

  const { from, to, empty } = state.selection.main;
  if (empty) {
    const index = indexAt(from, statements, state.doc);
    const next = statements[index];
    const line = state.doc.lineAt(from);
    // The cursor is on a statement that has been commented out, which says nothing about the one under it.
    if (next && next.from > line.to && !isQuery(next) && holdsStatement(line.text)) return undefined;
    return whole(index, index);
  }
  const isTouched = (statement: Range) => statement.from < to && from < statement.to;
  const [first, last] = [statements.findIndex(isTouched), statements.findLastIndex(isTouched)];
  const [statement, target] = [statements[first], whole(first, last)];
  if (target && from <= target.from && target.to <= to) return target;
  if (first < last) return whole(first, last, true);

  const query = queryIn({ from, to }, state.doc, documentOf(state), statement?.mode ?? 'advanced');
  if (query || !statement) return query;
  // F8 and a double click select a word, which only says where the cursor is. A query is safe to run whole.
  const selected = state.sliceDoc(from, to).trim();
  const isPlace = WORD.test(selected) && from > statement.from;
  return isPlace || (statement.complete && isQuery(statement)) ? target : whole(first, last, true);
}

/** The statement on the cursor's line, or else the one under the cursor's comment, or else the one before. */
function indexAt(cursor: number, statements: readonly Range[], doc: Text): number {
  const line = doc.lineAt(cursor);
  const before = statements.findLastIndex(({ from }) => from <= cursor);
  const [previous, next] = [statements[before], statements[before + 1]];
  if (!previous) return 0;
  if (previous.to >= line.from) return before;
  if (next && next.from <= line.to) return before + 1;

  const end = doc.lineAt(previous.to);
  if (!/[^\s;]/.test(doc.sliceString(end.to, line.to))) return before;
  // A comment that hangs under one statement, and stands apart from the next, may be about either.
  const isNearerPrevious = next && !hasBlankLine(doc, end, line) && hasBlankLine(doc, line, doc.lineAt(next.from));
  return isNearerPrevious ? -1 : before + 1;
}

function holdsStatement(comment: string): boolean {
  const words = comment.replace(/^\W+|\*\/\s*$/g, '');
  return sql.modes.some((mode) => sql.open(words, { mode }).statements()[0]?.complete);
}

function hasBlankLine(doc: Text, first: Line, last: Line): boolean {
  return /\n\s*\n/.test(doc.sliceString(first.from, last.to));
}

/** The selection, if it is one whole query, in brackets or not, and cuts no token in two. */
function queryIn(selection: Range, doc: Text, document: Document, mode: string): Target | undefined {
  const selected = doc.sliceString(selection.from, selection.to);
  const bracketed = /^(\s*\()(.*)\)\s*$/s.exec(selected);
  const start = selection.from + (bracketed?.[1]?.length ?? 0);
  const [query, other] = sql.open(bracketed?.[2] ?? selected, { mode }).statements();
  if (!query?.complete || !isQuery(query) || other) return undefined;

  const [from, to] = [start + query.from, start + query.to];
  const cutsToken = (at: number) =>
    (at > 0 && at < doc.length && WORD.test(doc.sliceString(at - 1, at + 1))) ||
    document.highlights({ from: at, to: at }).some(({ kind }) => kind !== 'comment');
  return cutsToken(from) || cutsToken(to) ? undefined : { from, to, mode: query.mode };
}
