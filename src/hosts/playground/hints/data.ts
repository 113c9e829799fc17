import { EditorView, placeholder } from '@codemirror/view';
import { type Sample, sampleFromCsv, sampleFromPaths } from '../../../data-hints/index.js';
import { element } from '../../codemirror/dom.js';
import { createEditor } from '../editor.js';
import { save, saved } from '../saved.js';
import { text } from '../text.js';
import { switchOf } from '../widgets.js';
import { EXAMPLES } from './examples.js';

type Kind = keyof typeof EXAMPLES;

/** A header seldom has a slash, and the first of a list of paths seldom has a delimiter. The switch settles the rest. */
function kindOf(data: string): Kind {
  const [first = ''] = /\S.*/.exec(data) ?? [];
  return /[/\\]/.test(first) && !/[,;\t|]/.test(first) ? 'paths' : 'csv';
}

/** The pasted data, and how it is to be read. */
export class DataInput {
  readonly view: EditorView;
  readonly kindSwitch;
  readonly csvOptions: HTMLElement;
  private readonly header: HTMLSelectElement;
  private readonly decimalMark: HTMLSelectElement;

  constructor(onChange: () => void) {
    const choose = (key: string, value: string) => {
      save(`hints.${key}`, value);
      onChange();
    };
    const select = (key: string, choices: Record<string, string>) => {
      const options = Object.entries({ '': text('phrase.header.detect'), ...choices }).map(([value, label]) =>
        element('option', { value, selected: value === saved(`hints.${key}`) }, label),
      );
      const made = element('select', { onchange: () => choose(key, made.value) }, ...options);
      return made;
    };
    this.header = select('header', { names: text('phrase.header.names'), data: text('phrase.header.data') });
    this.decimalMark = select('decimal_mark', { '.': '1.5', ',': '1,5' });
    this.csvOptions = element(
      'div',
      { className: 'options' },
      element('label', {}, text('phrase.header'), this.header),
      element('label', {}, text('phrase.decimal_mark'), this.decimalMark),
    );

    const kinds = { csv: text('phrase.kind.csv'), paths: text('phrase.kind.paths') };
    this.kindSwitch = switchOf<Kind>(text('phrase.kind'), kinds, (kind) => choose('kind', kind));
    this.kindSwitch.value = saved('hints.kind') as Kind;
    // A choice by hand holds until the data itself starts to look like the other kind.
    const follow = EditorView.updateListener.of(({ docChanged, startState, state }) => {
      const [was, is] = [startState, state].map(({ doc }) => kindOf(doc.sliceString(0, 4096))) as [Kind, Kind];
      if (!docChanged || was === is) return;
      this.kindSwitch.value = is;
      save('hints.kind', is);
    });
    this.view = createEditor({
      key: 'hints.data',
      label: text('heading.data'),
      example: EXAMPLES.csv.data,
      extensions: [follow, placeholder(text('phrase.data.placeholder'))],
      onPause: onChange,
    });
  }

  /** Throws a `DataError` if there is nothing that can be read. */
  sample(): Sample {
    const { doc } = this.view.state;
    const isCsv = this.kindSwitch.value === 'csv';
    this.csvOptions.hidden = !isCsv;
    if (!isCsv) return sampleFromPaths([...doc.iterLines()].map((line) => line.trim()));
    return sampleFromCsv(doc.toString(), {
      header: this.header.value ? this.header.value === 'names' : undefined,
      decimalMark: (this.decimalMark.value || undefined) as '.' | ',' | undefined,
    });
  }
}
