export type DecimalMark = '.' | ',';

const FORMS = {
  '.': /^[+-]?(?:\d+(?:\.\d*)?|\.\d+|[1-9]\d{0,2}(?:(?:[,'’ \u00A0\u202F]\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d+)?)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:\d+(?:,\d+)?|,\d+|[1-9]\d{0,2}(?:[.'’ \u00A0\u202F]\d{3})+(?:,\d+)?)(?:e[+-]?\d+)?$/i,
};
const GROUPING = { '.': /[,'’\s]/g, ',': /[.'’\s]/g };
/** A double holds any number of this many digits. */
const SAFE_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: SAFE_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** `undefined` if `text` is no number, or one that could be held only by rounding it. */
export function numberIn(text: string, mark: DecimalMark): number | undefined {
  const short = shortNumber(text, mark);
  if (short !== undefined) return short;
  const signed = text.replace(/^\u2212/, '-');
  if (!FORMS[mark].test(signed)) return undefined;
  const plain = signed.replace(GROUPING[mark], '').replace(',', '.');
  const number = Number(plain);
  const written = significant(plain);
  const isKept =
    Number.isInteger(number) && !/e/i.test(plain)
      ? Number.isSafeInteger(number) && significant(String(number)) === written
      : written.length <= 100 && significant(number.toPrecision(written.length || 1)) === written;
  return isKept && Number.isFinite(number) ? number : undefined;
}

/** Nearly all numbers are a few digits and a mark. Both sides of the division are exact, so it rounds as `Number` does. */
function shortNumber(text: string, mark: DecimalMark): number | undefined {
  const { length } = text;
  const start = text.charCodeAt(0) === 0x2d ? 1 : 0;
  if (length > SAFE_DIGITS || length === start) return undefined;
  let whole = 0;
  let decimals = 0;
  for (let at = start; at < length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit >= 0 && digit <= 9) whole = whole * 10 + digit;
    else if (text[at] === mark && decimals === 0 && at < length - 1) decimals = length - 1 - at;
    else return undefined;
  }
  const size = whole / (POWERS_OF_TEN[decimals] ?? 1);
  return start ? -size : size;
}

function significant(plain: string): string {
  const digits = plain.replace(/e.*|\D/gi, '').replace(/^0+/, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end);
}

/** A code such as `007` or `+4420`, which would lose something as a number. */
export function isCode(text: string): boolean {
  const second = text.charCodeAt(1);
  return (text[0] === '0' && second >= 0x30 && second <= 0x39) || (text[0] === '+' && text.length > 7);
}
