import type { Range as DecoratedRange } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Range } from '../../index.js';
import { tokenClass } from '../io/dom.js';
import { documentOf, isReconfigured, outdatedBetween } from './document.js';

/** Replaces the marks in `outdated` with those of its visible parts. */
function renewed(old: DecorationSet, { state, visibleRanges }: EditorView, outdated: Range): DecorationSet {
  const document = documentOf(state);
  const add: DecoratedRange<Decoration>[] = [];
  let end = 0;
  for (const visible of visibleRanges) {
    const range = { from: Math.max(visible.from, outdated.from), to: Math.min(visible.to, outdated.to) };
    for (const { from, to, kind } of range.from < range.to ? document.highlights(range) : []) {
      // A token that spans a fold is in two ranges.
      if (from >= end) add.push(Decoration.mark({ class: tokenClass(kind) }).range(from, to));
      end = to;
    }
  }
  const filter = (from: number, to: number) => to <= outdated.from || outdated.to <= from;
  return old.update({ add, filter, filterFrom: outdated.from, filterTo: outdated.to });
}

const allVisible = (view: EditorView) => renewed(Decoration.none, view, { from: 0, to: view.state.doc.length });

export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: allVisible(view),
    update(update: ViewUpdate) {
      const { viewportMoved, docChanged, changes, startState, state } = update;
      if (viewportMoved || isReconfigured(update)) this.decorations = allVisible(view);
      else if (docChanged)
        this.decorations = renewed(this.decorations.map(changes), view, outdatedBetween(startState, state));
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
