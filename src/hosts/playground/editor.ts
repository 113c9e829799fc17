import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { Compartment, type Extension, Prec } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { save, saved } from './storage/saved.js';
import { text } from './text.js';

interface Setup {
  /** The key under which its text is stored between visits. */
  key: string;
  label: string;
  /** Texts that are not the user's own work. A first visit shows the first. */
  examples: readonly string[];
  extensions?: Extension;
  /** Called once typing pauses. */
  onPause?: (() => void) | undefined;
}

const PAUSE_MS = 200;

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const [language, scheme] = [new Compartment(), new Compartment()];
const currentScheme = () => EditorView.darkTheme.of(prefersDark.matches);

/** A CodeMirror editor whose text is kept between visits. */
export class Editor {
  readonly view: EditorView;
  private readonly examples: readonly string[];

  constructor({ key, label, examples, extensions = [], onPause }: Setup) {
    let timer: number | undefined;
    const paused = () => {
      timer = undefined;
      save(key, this.text);
      onPause?.();
    };
    this.examples = examples;
    this.view = new EditorView({
      doc: saved(key) ?? examples[0] ?? '',
      extensions: [
        language.of([]),
        extensions,
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        EditorView.lineWrapping,
        Prec.low(keymap.of([...defaultKeymap, ...historyKeymap])),
        scheme.of(currentScheme()),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          clearTimeout(timer);
          timer = window.setTimeout(paused, PAUSE_MS);
        }),
      ],
    });
    prefersDark.addEventListener('change', () => this.view.dispatch({ effects: scheme.reconfigure(currentScheme()) }));
    addEventListener('pagehide', () => timer !== undefined && save(key, this.text));
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get holdsExample(): boolean {
    return this.examples.includes(this.text);
  }

  setLanguage(extension: Extension): void {
    this.view.dispatch({ effects: language.reconfigure(extension) });
  }

  /** Replaces all the text, as a change that can be undone. */
  replace(insert: string, cursor = 0): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, selection: { anchor: cursor } });
  }

  focusAt(cursor?: number): void {
    if (cursor !== undefined) this.view.dispatch({ selection: { anchor: cursor }, scrollIntoView: true });
    this.view.focus();
  }
}

/** Whether the editors' texts may be replaced. The user is asked if one of them is their own work. */
export function mayReplace(...editors: Editor[]): boolean {
  return editors.every((editor) => editor.holdsExample || !editor.text.trim()) || confirm(text('phrase.replace_text'));
}
