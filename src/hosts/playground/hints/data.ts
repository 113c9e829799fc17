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
export function createDataCard({ onChange, onReplace, onOpen }: Listener) {
  const kinds = { csv: text('phrase.kind.csv'), paths: text('phrase.kind.paths') };
  const kind = savedSwitch('hints.kind', text('phrase.kind'), kinds, onChange);
  const header = savedSelect('hints.header', { names: text('phrase.header.names'), data: text('phrase.header.data') });
  const decimalMark = savedSelect('hints.decimal_mark', { '.': '1.5', ',': '1,5' });
  const csvOptions = div(
    'options',
    element('label', {}, text('phrase.header'), header),
    element('label', {}, text('phrase.decimal_mark'), decimalMark),
  );
  const fileName = span('aside', saved('hints.file'));
  /** Why the last file was not opened. It is empty otherwise. */
  const refusal = element('div', { className: 'options', role: 'alert' });
  const editor = new Editor({
    key: 'hints.data',
    label: text('heading.data'),
    examples: [EXAMPLES.csv.data, EXAMPLES.paths.data],
    extensions: [
      EditorView.updateListener.of((update) => update.docChanged && follow(update)),
      EditorView.domEventHandlers({ drop }),
      placeholder(text('phrase.data.placeholder')),
    ],
    onPause: onChange,
  });
  /** The name of a file that was too large to be kept over a reload. */
  const lostFile = () => (editor.view.state.doc.length === 0 ? fileName.textContent : '');
  /** The text of the file that was opened last. To replace it loses no work. */
  let opened = '';
  let isReopening = false;

  function savedSelect(key: string, choices: Record<string, string>): HTMLSelectElement {
    const made = select({ '': text('phrase.header.detect'), ...choices }, (value) => {
      save(key, value);
      onChange();
    });
    return Object.assign(made, { value: saved(key) ?? '' });
  }

  /** The editor would insert a dropped file at the pointer, as UTF-8 whatever its bytes. */
  function drop({ dataTransfer }: DragEvent): boolean {
    const [file] = dataTransfer?.files ?? [];
    if (file) open(file);
    return file !== undefined;
  }

  async function open(file: File, encoding?: string): Promise<void> {
    const content = await readFile(file, encoding, (chosen) => open(file, chosen));
    if (typeof content !== 'string') return void fill(refusal, ...content);
    if (editor.text !== opened && !mayReplace(editor)) return;
    isReopening = file.name === lostFile();
    editor.replace(content);
    isReopening = false;
    opened = editor.text;
    fileName.textContent = content && file.name;
    save('hints.file', fileName.textContent);
    onOpen();
  }

  /** A choice by hand holds until the data is replaced, or starts to look like the other kind. */
  function follow({ changes, startState, state }: ViewUpdate): void {
    fill(refusal);
    if (isReopening) return;
    let isReplaced = true;
    // A gap between changes is text that stays.
    changes.iterGaps(() => {
      isReplaced = false;
    });
    if (isReplaced || kindOf(startState) !== kindOf(state)) kind.set(kindOf(state));
    if (!isReplaced) return;
    // The saved text is cleared too: if the new is too large to be kept, a reload must not bring back the old.
    for (const key of ['data', 'file', 'header', 'decimal_mark']) save(`hints.${key}`, '');
    fileName.textContent = header.value = decimalMark.value = '';
    onReplace();
  }

  const source = (): Source => ({
    kind: kind.get(),
    content: editor.text,
    header: header.value ? header.value === 'names' : undefined,
    decimalMark: (decimalMark.value || undefined) as Source['decimalMark'],
  });
  /** The file's name without its ending, to name downloads by. */
  const baseName = () => fileName.textContent.replace(/\.\w+$/, '') || 'data';

  if (lostFile()) fill(refusal, note('error', text('phrase.unkept', { file: lostFile() })));
  const tools = [fileName, kind.dom, ...filePicker('open_data', open)];
  const dom = card('data', text('heading.data'), tools, refusal, editor.view.dom, csvOptions);
  return { dom, editor, csvOptions, source, baseName };
}
