import { linter } from '@codemirror/lint';
import { RangeSet, RangeValue, StateEffect, StateField } from '@codemirror/state';
import type { Range } from '../../../index.js';

/** The range of a statement that has run. What is typed at either end, such as a line break, stays outside it. */
class RunRange extends RangeValue {
  override startSide = 1;
  override endSide = -1;
}

export const markAsRun = StateEffect.define<Range[]>();
export const forgetRuns = StateEffect.define();

/** The statements that have changed the database, until they are edited. */
const ran = StateField.define<RangeSet<RunRange>>({
  create: () => RangeSet.empty,
  update(ranges, { changes, docChanged, effects }) {
    let kept = docChanged
      ? ranges.update({ filter: (from, to) => !changes.touchesRange(from + 1, to - 1) }).map(changes)
      : ranges;
    for (const effect of effects) {
      if (effect.is(forgetRuns)) kept = RangeSet.empty;
      if (effect.is(markAsRun))
        kept = kept.update({ add: effect.value.map(({ from, to }) => new RunRange().range(from, to)) });
    }
    return kept;
  },
});

/** Hides the errors of statements that have run. Once `create table` has run, its table exists, which is no mistake. */
export const hideErrorsOfRunStatements = [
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
