import { type Diagnostic, linter } from '@codemirror/lint';
import { type EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import type { Range } from '../../../index.js';
import { misreadCommands } from './entries.js';

/** It is never drawn. What is typed at either end of a mark, such as a line break, stays outside it. */
const runMark = Decoration.mark({});

export const markAsRun = StateEffect.define<Range[]>();
export const forgetRuns = StateEffect.define();

/** The statements that have changed the database, until they are edited. */
const ran = StateField.define({
  create: () => Decoration.none,
  update(ranges, { changes, docChanged, effects }) {
    let kept = docChanged
      ? ranges.update({ filter: (from, to) => !changes.touchesRange(from + 1, to - 1) }).map(changes)
      : ranges;
    for (const effect of effects) {
      if (effect.is(forgetRuns)) kept = Decoration.none;
      if (effect.is(markAsRun))
        kept = kept.update({ add: effect.value.map(({ from, to }) => runMark.range(from, to)) });
    }
    return kept;
  },
});

function markerFilter(diagnostics: readonly Diagnostic[], state: EditorState): Diagnostic[] {
  const commands = diagnostics.length > 0 ? misreadCommands(state) : [];
  return diagnostics.filter(({ from, severity }) => {
    const next = state.field(ran).iter(from);
    const hasRun = next.value !== null && next.from <= from;
    return !(hasRun && severity === 'error') && !commands.some((one) => one.from <= from && from <= one.to);
  });
}

/** Hides the errors of commands, and of statements that have run: after `create table`, it is right that it exists. */
export const hiddenErrors = [ran, linter(null, { delay: 0, markerFilter })];
