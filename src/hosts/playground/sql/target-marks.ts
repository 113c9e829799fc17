import type { EditorState, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { documentOf } from '../../codemirror/index.js';
import { targetOf } from './target.js';

/** Finding the target goes through all the statements, so in a text of more characters it waits for a pause. */
const LONGEST_AT_ONCE = 100_000;
const PAUSE_MS = 150;

const lineMark = Decoration.line({ class: 'run-line' });
const textMark = Decoration.mark({ class: 'run-text' });

/** A bar beside the lines of the target. Where it shares a line with other code, its text is marked too. */
function marksOf(state: EditorState): DecorationSet {
  const target = targetOf(state);
  if (!target || target.isUnclear) return Decoration.none;
  const { doc } = state;
  const marks: Range<Decoration>[] = [];
  const [first, last] = [doc.lineAt(target.from), doc.lineAt(target.to)];
  for (let line = first.number; line <= last.number; line++) marks.push(lineMark.range(doc.line(line).from));

  const document = documentOf(state);
  const hasCode = (from: number, to: number) =>
    document.highlights({ from, to }).some(({ kind }) => kind === 'keyword');
  if (hasCode(first.from, target.from) || hasCode(target.to, last.to))
    marks.push(textMark.range(target.from, target.to));
  return Decoration.set(marks, true);
}

class TargetMarks {
  decorations = Decoration.none;
  private timer: number | undefined;

  constructor(private readonly view: EditorView) {
    this.follow();
  }

  update({ docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (docChanged || selectionSet || transactions.some(({ reconfigured }) => reconfigured)) this.follow();
  }

  private follow(): void {
    const { view } = this;
    clearTimeout(this.timer);
    const isLong = view.state.doc.length > LONGEST_AT_ONCE;
    this.decorations = isLong ? Decoration.none : marksOf(view.state);
    if (!isLong) return;
    this.timer = window.setTimeout(() => {
      // Until the editor's check has read the statements, listing them would hold up the page.
      if (!documentOf(view.state).checkUntil(() => true)) return this.follow();
      this.decorations = marksOf(view.state);
      // An empty transaction has the editor draw the new marks.
      view.dispatch({});
    }, PAUSE_MS);
  }
}

/** Marks the text that the Run button would run. */
export const targetMarks = ViewPlugin.fromClass(TargetMarks, { decorations: (plugin) => plugin.decorations });
