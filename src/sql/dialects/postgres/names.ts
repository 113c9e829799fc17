import * as Kind from '../../../generated/postgres-kinds.js';
import { inQuotes, namesFrom, quoter, unquote } from '../../model/names.js';
import { reader } from './syntax.js';
import { unicodeText } from './text.js';

/** The server silently cuts a name to this many bytes of UTF-8. */
const LONGEST_NAME = 63;
const ENCODER = new TextEncoder();

const isAscii = (text: string) => /^[ -~]*$/.test(text);

function truncated(name: string, bytes = LONGEST_NAME): string {
  if (name.length * 3 <= bytes || (name.length <= bytes && isAscii(name))) return name;
  return name.slice(0, ENCODER.encodeInto(name, new Uint8Array(bytes)).read);
}

/** Past this many namesakes, looking for a free number would cost more than the name is worth. */
const MOST_NUMBERED = 100;

/** The name that the server gives an index or a constraint, such as `book_title_key`. The longer part is cut to fit. */
export function madeUpName(
  table: string,
  columns: readonly string[],
  suffix: string,
  isTaken: (name: string) => boolean,
) {
  const parts = columns.length > 0 ? [table, columns.join('_')] : [table];
  const plain = `${parts.join('_')}_${suffix}`;
  if (plain.length <= LONGEST_NAME && isAscii(plain) && !isTaken(plain)) return plain;
  const [first = 0, second = 0] = parts.map((part) => ENCODER.encode(part).length);
  for (let number = 0; ; number++) {
    const ending = suffix + (number || '');
    const room = LONGEST_NAME - ending.length - parts.length;
    const kept = Math.min(first, Math.max(Math.ceil(room / 2), room - second));
    const name = [...parts.map((part, at) => truncated(part, at === 0 ? kept : room - kept)), ending].join('_');
    if (number === MOST_NUMBERED || !isTaken(name)) return name;
  }
}

function spelt(token: string): string {
  if (token.charAt(0) === '"') return unquote(token);
  if (token.charAt(1) === '&') return unicodeText(token);
  const lowerCase = token.toLowerCase();
  return lowerCase === token ? token : token.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** The ASCII letters of a name with no quotes are made small. After that, names compare exactly. */
export const names = namesFrom({
  read: (token) => truncated(spelt(token)),
  fold: (name) => name,
  quote: quoter((name) => reader.isToken(Kind.safeName, name)),
  enclose: (name) => inQuotes(name),
});
