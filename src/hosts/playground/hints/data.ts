import { EditorView, placeholder, type ViewUpdate } from '@codemirror/view';
import { div, element, fill, span } from '../../io/dom.js';
import { Editor, mayReplace } from '../editor.js';
import { save, saved } from '../storage/saved.js';
import { savedSwitch } from '../switch.js';
import { text } from '../text.js';
import { card, filePicker, note, select } from '../widgets.js';
import { EXAMPLES } from './examples.js';
import { readFile } from './read-file.js';
import type { Source } from './source.js';

/** `onReplace` means that all the data is new, so what was said of the old no longer holds. */
type Listener = Record<'onChange' | 'onReplace' | 'onOpen', () => void>;

/** A header seldom has a slash, and the first of a list of paths seldom has a delimiter. The switch settles the rest. */
function kindOf({ doc }: ViewUpdate['state']): Source['kind'] {
  const [first = ''] = /\S.*/.exec(doc.sliceString(0, 4096)) ?? [];
  return /[/\\]/.test(first) && !/[,;\t|]/.test(first) ? 'paths' : 'csv';
}

/** The card with the data that was pasted or opened, and the controls for how it is to be read. */
export class DataInput {
  readonly dom: HTMLElement;
  readonly editor: Editor;
  readonly csvOptions: HTMLElement;
  private readonly kind;
  private readonly selects = {
    header: this.savedSelect('header', { names: text('phrase.header.names'), data: text('phrase.header.data') }),
    decimal_mark: this.savedSelect('decimal_mark', { '.': '1.5', ',': '1,5' }),
  };
  private readonly fileName = span('aside', saved('hints.file'));
  /** Why the last file was not opened. It is empty otherwise. */
  private readonly refusal = element('div', { className: 'options', role: 'alert' });
  /** The text of the file that was opened last. To replace it loses no work. */
  private opened = '';
  private isReopening = false;

  constructor(private readonly listener: Listener) {
    const kinds = { csv: text('phrase.kind.csv'), paths: text('phrase.kind.paths') };
    this.kind = savedSwitch('hints.kind', text('phrase.kind'), kinds, listener.onChange);
    this.csvOptions = div(
      'options',
      element('label', {}, text('phrase.header'), this.selects.header),
      element('label', {}, text('phrase.decimal_mark'), this.selects.decimal_mark),
    );
    // The editor would insert a dropped file at the pointer, as UTF-8 whatever its bytes.
    const drop = ({ dataTransfer }: DragEvent) => {
      const [file] = dataTransfer?.files ?? [];
      if (file) this.open(file);
      return file !== undefined;
    };
    this.editor = new Editor({
      key: 'hints.data',
      label: text('heading.data'),
      examples: [EXAMPLES.csv.data, EXAMPLES.paths.data],
      extensions: [
        EditorView.updateListener.of((update) => update.docChanged && this.follow(update)),
        EditorView.domEventHandlers({ drop }),
        placeholder(text('phrase.data.placeholder')),
      ],
      onPause: listener.onChange,
    });
    const tools = [this.fileName, this.kind.dom, ...filePicker('open_data', (file) => this.open(file))];
    this.dom = card('data', text('heading.data'), tools, this.refusal, this.editor.view.dom, this.csvOptions);
    if (this.lostFile) fill(this.refusal, note('error', text('phrase.unkept', { file: this.lostFile })));
  }

  /** The file's name without its ending, to name downloads by. */
  get baseName(): string {
    return this.fileName.textContent.replace(/\.\w+$/, '') || 'data';
  }

  source(): Source {
    const { header, decimal_mark: mark } = this.selects;
    return {
      kind: this.kind.get(),
      content: this.editor.text,
      header: header.value ? header.value === 'names' : undefined,
      decimalMark: (mark.value || undefined) as Source['decimalMark'],
    };
  }

  /** The name of a file that was too large to be kept over a reload. */
  private get lostFile(): string {
    return this.editor.view.state.doc.length === 0 ? this.fileName.textContent : '';
  }

  private savedSelect(key: string, choices: Record<string, string>): HTMLSelectElement {
    const made = select({ '': text('phrase.header.detect'), ...choices }, (value) => {
      save(`hints.${key}`, value);
      this.listener.onChange();
    });
    return Object.assign(made, { value: saved(`hints.${key}`) ?? '' });
  }

  private async open(file: File, encoding?: string): Promise<void> {
    const { editor } = this;
    const content = await readFile(file, encoding, (chosen) => this.open(file, chosen));
    if (typeof content !== 'string') return void fill(this.refusal, ...content);
    if (editor.text !== this.opened && !mayReplace(editor)) return;
    this.isReopening = file.name === this.lostFile;
    editor.replace(content);
    this.isReopening = false;
    this.opened = editor.text;
    this.nameFile(content && file.name);
    this.listener.onOpen();
  }

  /** A choice by hand holds until the data is replaced, or starts to look like the other kind. */
  private follow({ changes, startState, state }: ViewUpdate): void {
    fill(this.refusal);
    if (this.isReopening) return;
    let isReplaced = true;
    // A gap between changes is text that stays.
    changes.iterGaps(() => {
      isReplaced = false;
    });
    if (isReplaced || kindOf(startState) !== kindOf(state)) this.kind.set(kindOf(state));
    if (!isReplaced) return;
    // If the new data is too large to be kept, a reload must not put the old in its place.
    save('hints.data', '');
    for (const [key, select] of Object.entries(this.selects)) {
      select.value = '';
      save(`hints.${key}`, '');
    }
    this.nameFile('');
    this.listener.onReplace();
  }

  private nameFile(name: string): void {
    this.fileName.textContent = name;
    save('hints.file', name);
  }
}
