import { DecodeError, decode } from '../../../decode.js';
import { element } from '../../io/dom.js';
import { text } from '../text.js';
import { note, select } from '../widgets.js';

const FILE_LIMIT_MB = 20;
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

/** Gives a file's text, or else elements that say why it cannot be read. They may offer to `retry` in an encoding. */
export async function readFile(file: File, encoding: string | undefined, retry: (encoding: string) => void) {
  const refusal = (reason: string) => note('error', text('phrase.unopened', { file: file.name, reason }));
  if (file.size > FILE_LIMIT_MB * 2 ** 20)
    return [refusal(text('phrase.unopened.too_large', { limit: FILE_LIMIT_MB }))];
  try {
    return decode(new Uint8Array(await file.arrayBuffer()), encoding);
  } catch (error) {
    if (!(error instanceof DecodeError))
      return [refusal(text('phrase.unopened.unreadable', { reason: (error as Error).message }))];
    const names = Object.fromEntries(ENCODINGS.map((name) => [name, text(`phrase.encodings.${name}`)]));
    const choice = select({ '': text('phrase.encodings.choose'), ...names }, retry);
    const mayBeOther = error.code === 'undecodable' || error.code === 'unknown_encoding';
    return [
      refusal(text(`phrase.unopened.${error.code}`, { encoding: error.encoding })),
      mayBeOther && element('label', {}, text('phrase.encodings'), choice),
    ];
  }
}
