import { foldService } from '@codemirror/language';
import { EditorSelection, type EditorState } from '@codemirror/state';
import { type Command, keymap } from '@codemirror/view';
import type { Fold, Range } from '../../index.js';
import { documentOf } from './document.js';

/** A fold gutter asks about each visible line in turn, so the folds of this much text are found at once. */
const WINDOW = 4000;

const known = new WeakMap<EditorState, Range & { folds: Fold[] }>();

function foldOfLine(state: EditorState, from: number, to: number): Range | null {
  let window = known.get(state);
  if (!window || from < window.from || window.to < to) {
    const range = { from, to: to + WINDOW };
    window = { ...range, folds: documentOf(state).folds(range) };
    known.set(state, window);
  }
  const fold = window.folds.find((own) => from <= own.from && own.from <= to && to < own.to);
  return fold ? { from: fold.from, to: fold.to } : null;
}

/** Grows each selection to the next larger part of the tree. */
export const selectLarger: Command = (view) => {
  const { state } = view;
  const ranges = state.selection.ranges.map((range) => {
    const larger = documentOf(state)
      .selectionRanges(range.empty ? range.from : range.from + 1)
      .find(({ from, to }) => from <= range.from && range.to <= to && to - from > range.to - range.from);
    return larger ? EditorSelection.range(larger.to, larger.from) : range;
  });
  const selection = EditorSelection.create(ranges, state.selection.mainIndex);
  if (selection.eq(state.selection)) return false;
  view.dispatch({ selection, scrollIntoView: true, userEvent: 'select' });
  return true;
};

export const folds = [
  foldService.of(foldOfLine),
  keymap.of([{ key: 'Mod-i', run: selectLarger, preventDefault: true }]),
];
