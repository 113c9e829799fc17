import { EditorView, placeholder, type ViewUpdate } from '@codemirror/view';
import { element } from '../../io/dom.js';
import { createEditor, replaceWork } from '../editor.js';
import { save, saved } from '../storage/saved.js';
import { text } from '../text.js';
import { switchOf } from '../widgets.js';
import { EXAMPLES } from './examples.js';
import { FileOpener } from './opener.js';
import type { Source } from './source.js';

type Kind = Source['kind'];

interface Listener {
  onChange(): void;
  /** All the data has been replaced, so what was said of the old no longer holds. */
  onReplace(): void;
  onOpen(): void;
}

/** A header seldom has a slash, and the first of a list of paths seldom has a delimiter. The switch settles the rest. */
function kindOf(data: string): Kind {
  const [first = ''] = /\S.*/.exec(data) ?? [];
  return /[/\\]/.test(first) && !/[,;\t|]/.test(first) ? 'paths' : 'csv';
}

/** The data that was pasted or opened, and how it is to be read. */
export class DataInput {
  readonly view: EditorView;
  readonly kindSwitch;
  readonly csvOptions: HTMLElement;
  readonly opener = new FileOpener((name, content) => this.showFile(name, content));
  readonly fileName = element('span', { className: 'aside' }, saved('hints.file') ?? '');
  private readonly selects: Record<'header' | 'decimal_mark', HTMLSelectElement>;
  /** The text of the file that was opened last. To replace it loses no work. */
  private opened = '';
  private isReopening = false;

  constructor(private readonly listener: Listener) {
    const choose = (key: string, value: string) => {
      save(`hints.${key}`, value);
      listener.onChange();
    };
    const select = (key: string, choices: Record<string, string>) => {
      const options = Object.entries({ '': text('phrase.header.detect'), ...choices }).map(([value, label]) =>
        element('option', { value, selected: value === saved(`hints.${key}`) }, label),
      );
      const made = element('select', { onchange: () => choose(key, made.value) }, ...options);
      return made;
    };
    this.selects = {
      header: select('header', { names: text('phrase.header.names'), data: text('phrase.header.data') }),
      decimal_mark: select('decimal_mark', { '.': '1.5', ',': '1,5' }),
    };
    this.csvOptions = element(
      'div',
      { className: 'options' },
      element('label', {}, text('phrase.header'), this.selects.header),
      element('label', {}, text('phrase.decimal_mark'), this.selects.decimal_mark),
    );

    const kinds = { csv: text('phrase.kind.csv'), paths: text('phrase.kind.paths') };
    this.kindSwitch = switchOf<Kind>(text('phrase.kind'), kinds, (kind) => choose('kind', kind));
    this.kindSwitch.value = saved('hints.kind') as Kind;
    // The editor would insert a dropped file at the pointer, as UTF-8 whatever its bytes.
    const drop = ({ dataTransfer }: DragEvent) => {
      const [file] = dataTransfer?.files ?? [];
      if (file) this.opener.open(file);
      return file !== undefined;
    };
    this.view = createEditor({
      key: 'hints.data',
      label: text('heading.data'),
      example: EXAMPLES.csv.data,
      extensions: [
        EditorView.updateListener.of((update) => update.docChanged && this.follow(update)),
        EditorView.domEventHandlers({ drop }),
        placeholder(text('phrase.data.placeholder')),
      ],
      onPause: listener.onChange,
    });
    if (this.lostFile) this.opener.showError(text('phrase.unkept', { file: this.lostFile }));
  }

  /** The name of a file that was too large to be kept over a reload. */
  private get lostFile(): string {
    return this.view.state.doc.length === 0 ? this.fileName.textContent : '';
  }

  source(): Source {
    const { header, decimal_mark: mark } = this.selects;
    return {
      kind: this.kindSwitch.value,
      content: this.view.state.doc.toString(),
      header: header.value ? header.value === 'names' : undefined,
      decimalMark: (mark.value || undefined) as Source['decimalMark'],
    };
  }

  private showFile(name: string, content: string): void {
    this.isReopening = name === this.lostFile;
    const isShown = replaceWork(
      [[this.view, content]],
      [this.opened, ...Object.values(EXAMPLES).map(({ data }) => data)],
    );
    this.isReopening = false;
    if (!isShown) return;
    this.opened = this.view.state.doc.toString();
    this.nameFile(content && name);
    this.listener.onOpen();
  }

  /** A choice by hand holds until the data is replaced, or starts to look like the other kind. */
  private follow({ changes, startState, state }: ViewUpdate): void {
    this.opener.refusal.replaceChildren();
    if (this.isReopening) return;
    const isReplaced = keepsNothing(changes);
    const [was, is] = [startState, state].map(({ doc }) => kindOf(doc.sliceString(0, 4096))) as [Kind, Kind];
    if (isReplaced || was !== is) {
      this.kindSwitch.value = is;
      save('hints.kind', is);
    }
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

function keepsNothing(changes: ViewUpdate['changes']): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => {
    kept += length;
  });
  return kept === 0;
}
