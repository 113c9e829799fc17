import { type Range, StateEffect } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { documentOf } from '../../codemirror/index.js';
import { type Target, targetOf } from './target.js';

/** Finding the target goes through all the statements, so in a text of more characters it waits for a pause. */
const LONGEST_AT_ONCE = 100_000;
/** In milliseconds. */
const PAUSE = 150;

const findTarget = StateEffect.define();
const lineMark = Decoration.line({ class: 'run-line' });
const textMark = Decoration.mark({ class: 'run-text' });

/** A bar beside the lines of the target. Where it shares a line with other code, its text is marked too. */
function marksOf({ state, viewport }: EditorView, target: Target | undefined): DecorationSet {
  if (!target || target.kind === 'unclear') return Decoration.none;
  const { doc } = state;
  const marks: Range<Decoration>[] = [];
  const [first, last] = [doc.lineAt(target.from), doc.lineAt(target.to)];
  const end = Math.min(last.from, viewport.to);
  for (let at = Math.max(first.from, viewport.from); at <= end; at = doc.lineAt(at).to + 1)
    marks.push(lineMark.range(at));

  const hasCode = (from: number, to: number) =>
    documentOf(state)
      .highlights({ from, to })
      .some(({ kind }) => kind === 'keyword');
  if (hasCode(first.from, target.from) || hasCode(target.to, last.to))
    marks.push(textMark.range(target.from, target.to));
  return Decoration.set(marks, true);
}

/** Marks the text that the Run button would run. */
export const targetMarks = ViewPlugin.define(
  (view) => {
    let target: Target | undefined;
    let timer: number | undefined;
    function follow(): void {
      clearTimeout(timer);
      const waits = view.state.doc.length > LONGEST_AT_ONCE;
      target = waits ? undefined : targetOf(view.state);
      if (waits) timer = window.setTimeout(() => view.dispatch({ effects: findTarget.of(null) }), PAUSE);
    }
    follow();
    return {
      decorations: marksOf(view, target),
      update(update: ViewUpdate) {
        const previous = target;
        if (update.transactions.some(({ effects }) => effects.some((effect) => effect.is(findTarget))))
          target = targetOf(update.state);
        else if (
          update.docChanged ||
          update.selectionSet ||
          update.transactions.some(({ reconfigured }) => reconfigured)
        )
          follow();
        if (target !== previous || update.viewportChanged) this.decorations = marksOf(view, target);
      },
      destroy: () => clearTimeout(timer),
    };
  },
  { decorations: (plugin) => plugin.decorations },
);
