import { linter } from '@codemirror/lint';
import { type EditorState, RangeSet, RangeValue, StateEffect, StateField } from '@codemirror/state';
import type { Range } from '../../../index.js';
import { documentOf } from '../../codemirror/index.js';
import { terminatedStatements } from '../../repl/dialect.js';

/** A part of the editor's text to run, and how many of its statements. */
export interface Request extends Range {
  most?: number;
}

/** The selection, or else the statement on the cursor's line, or else the one before it. */
export function requestAtCursor(state: EditorState): Request {
  const { from, to, empty } = state.selection.main;
  if (!empty) return { from, to };
  const statements = terminatedStatements(documentOf(state));
  const line = state.doc.lineAt(from);
  const before = statements.findLastIndex((statement) => statement.from <= from);
  const isAfterAnother = (statements[before]?.to ?? -1) >= line.from;
  const startsLater = (statements[before + 1]?.from ?? Infinity) <= line.to;
  const index = Math.max(!isAfterAnother && startsLater ? before + 1 : before, 0);
  // The text around it says whether it has a prefix for another mode, and whether the next line was meant as part of it.
  return { from: statements[index - 1]?.to ?? 0, to: statements[index + 1]?.to ?? state.doc.length, most: 1 };
}

/** What is typed at either end, such as a line break, is no part of it. */
class Ran extends RangeValue {
  override startSide = 1;
  override endSide = -1;
}

export const markAsRun = StateEffect.define<Range[]>();
export const forgetRuns = StateEffect.define();

/** The statements that have changed the database, until they are edited. */
const ran = StateField.define<RangeSet<Ran>>({
  create: () => RangeSet.empty,
  update(ranges, { changes, docChanged, effects }) {
    let kept = docChanged
      ? ranges.update({ filter: (from, to) => !changes.touchesRange(from + 1, to - 1) }).map(changes)
      : ranges;
    for (const effect of effects) {
      if (effect.is(forgetRuns)) kept = RangeSet.empty;
      if (effect.is(markAsRun))
        kept = kept.update({ add: effect.value.map(({ from, to }) => new Ran().range(from, to)) });
    }
    return kept;
  },
});

/** Once `create table` has run, its table exists. That is no mistake of the statement's, so it gets no error for it. */
export const sparingWhatRan = [
  ran,
  linter(null, {
    delay: 0,
    markerFilter: (diagnostics, state) =>
      diagnostics.filter(({ from, severity }) => {
        const { value, from: start } = state.field(ran).iter(from);
        return severity !== 'error' || !value || start > from;
      }),
  }),
];
