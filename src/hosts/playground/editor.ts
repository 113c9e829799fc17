import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Compartment, type Extension, Prec } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { save, saved } from './storage/saved.js';
import { text } from './text.js';

interface Setup {
  /** The key under which its text is stored between visits. */
  key: string;
  label: string;
  /** The text on a first visit. */
  example: string;
  extensions: Extension;
  /** Called once typing pauses. */
  onPause?(): void;
}

/** In milliseconds. */
const PAUSE = 200;

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export function createEditor({ key, label, example, extensions, onPause }: Setup): EditorView {
  const scheme = new Compartment();
  const inScheme = () => EditorView.darkTheme.of(prefersDark.matches);

  let timer: number | undefined;
  const keep = () => {
    if (timer !== undefined) save(key, view.state.doc.toString());
  };
  const paused = () => {
    keep();
    timer = undefined;
    onPause?.();
  };

  const view = new EditorView({
    doc: saved(key) ?? example,
    extensions: [
      extensions,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      EditorView.lineWrapping,
      Prec.low(keymap.of([...defaultKeymap, ...historyKeymap])),
      scheme.of(inScheme()),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        clearTimeout(timer);
        timer = window.setTimeout(paused, PAUSE);
      }),
    ],
  });
  prefersDark.addEventListener('change', () => view.dispatch({ effects: scheme.reconfigure(inScheme()) }));
  addEventListener('pagehide', keep);
  return view;
}

/** Replaces all the text, as a change that can be undone. */
export function replaceText(view: EditorView, insert: string, cursor = 0): void {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, selection: { anchor: cursor } });
}

/**
 * Gives each editor its text, and says whether it did. It asks first if one holds the user's own work, which is any text
 * but the `examples`.
 */
export function replaceWork(texts: readonly [EditorView, string][], examples: readonly string[]): boolean {
  const isOwn = (typed: string) => typed.trim() !== '' && !examples.includes(typed);
  if (texts.some(([{ state }]) => isOwn(state.doc.toString())) && !confirm(text('phrase.replace_text'))) return false;
  for (const [view, insert] of texts) replaceText(view, insert);
  return true;
}
