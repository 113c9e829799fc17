import { DecodeError, decode } from '../../../decode.js';
import { element, fill } from '../../io/dom.js';
import { text } from '../text.js';
import { filePicker, note } from '../widgets.js';

const LARGEST_FILE_IN_MB = 20;
const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
] as const;

/** Gets the text of a file that the user picks or drops, or says why it cannot. */
export class FileOpener {
  readonly tools = filePicker(text('phrase.open_data'), text('phrase.open_data.about'), (file) => this.open(file));
  /** Why the last file was not opened. It is empty otherwise. */
  readonly refusal = element('div', { className: 'options refusal', role: 'alert' });

  constructor(private readonly onOpen: (name: string, content: string) => void) {}

  async open(file: File, encoding?: string): Promise<void> {
    if (file.size > LARGEST_FILE_IN_MB * 2 ** 20)
      return this.refuse(file, text('phrase.unopened.too_large', { limit: LARGEST_FILE_IN_MB }));
    let content: string;
    try {
      content = decode(new Uint8Array(await file.arrayBuffer()), encoding);
    } catch (error) {
      if (!(error instanceof DecodeError))
        return this.refuse(file, text('phrase.unopened.unreadable', { reason: (error as Error).message }));
      const reason = text(`phrase.unopened.${error.code}`, { encoding: error.encoding });
      const mayBeOther = error.code === 'undecodable' || error.code === 'unknown_encoding';
      return this.refuse(file, reason, mayBeOther && this.encodingChoice(file));
    }
    this.onOpen(file.name, content);
  }

  showError(message: string, remedy?: HTMLElement | false): void {
    fill(this.refusal, note('error', message), remedy);
  }

  private refuse({ name }: File, reason: string, remedy?: HTMLElement | false): void {
    this.showError(text('phrase.unopened', { file: name, reason }), remedy);
  }

  private encodingChoice(file: File): HTMLElement {
    const select = element(
      'select',
      { onchange: () => this.open(file, select.value) },
      element('option', { value: '' }, text('phrase.encodings.choose')),
      ...ENCODINGS.map((value) => element('option', { value }, text(`phrase.encodings.${value}`))),
    );
    return element('label', {}, text('phrase.encodings'), select);
  }
}
