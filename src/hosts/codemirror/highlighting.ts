import { type Range as DecoratedRange, RangeSet } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Document } from '../../index.js';
import { type Child, element } from './dom.js';
import { documentOf, isReconfigured } from './mirror.js';

const classOf = (kind: string) => `cm-clausewise-token-${kind}`;
const marks = new Map<string, Decoration>();

function markOf(kind: string): Decoration {
  const mark = marks.get(kind) ?? Decoration.mark({ class: classOf(kind) });
  marks.set(kind, mark);
  return mark;
}

function visibleMarks({ state, visibleRanges }: EditorView): DecorationSet {
  const document = documentOf(state);
  const found: DecoratedRange<Decoration>[] = [];
  let end = 0;
  for (const range of visibleRanges) {
    for (const { from, to, kind } of document.highlights(range)) {
      // A token that spans a fold is in two ranges.
      if (from >= end) found.push(markOf(kind).range(from, to));
      end = to;
    }
  }
  return RangeSet.of(found);
}

export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: visibleMarks(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged || isReconfigured(update)) this.decorations = visibleMarks(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** A whole document in the editor's colours, for text that stands outside it. */
export function highlighted(document: Document): Child[] {
  const { text } = document;
  let end = 0;
  const parts = document.highlights().flatMap(({ from, to, kind }) => {
    const before = text.slice(end, from);
    end = to;
    return [before, element('span', { className: classOf(kind) }, text.slice(from, to))];
  });
  return [...parts, text.slice(end)];
}
