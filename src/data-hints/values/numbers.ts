export type DecimalMark = '.' | ',';

const FORMS = {
  '.': /^[+-]?(?:\d+(?:\.\d*)?|\.\d+|[1-9]\d{0,2}(?:(?:[,'’ \u00A0\u202F]\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d+)?)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:\d+(?:,\d+)?|,\d+|[1-9]\d{0,2}(?:[.'’ \u00A0\u202F]\d{3})+(?:,\d+)?)(?:e[+-]?\d+)?$/i,
};
const GROUPING = { '.': /[,'’\s]/g, ',': /[.'’\s]/g };
const NO_MARK = NaN;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
/** A double holds any number of this many digits. */
const SAFE_DIGITS = 15;
const SAFE_LIMIT = 10 ** SAFE_DIGITS;
const POWERS_OF_TEN = Array.from({ length: SAFE_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** `undefined` if `text` is no number, or one that could be held only by rounding it. With no `mark`, 1.250 is refused. */
export function numberIn(text: string, mark: DecimalMark | undefined): number | undefined {
  if (mark === '.')
    return longNumber(text) ?? shortNumber(text, POINT) ?? scientificNumber(text) ?? anyNumber(text, mark);
  if (mark === ',') return shortNumber(text, COMMA) ?? anyNumber(text, mark);
  const digits = shortNumber(text, NO_MARK);
  if (digits !== undefined) return digits;
  const [withPoint, withComma] = [numberIn(text, '.'), numberIn(text, ',')];
  return withPoint === undefined || withComma === undefined || withPoint === withComma
    ? (withPoint ?? withComma)
    : undefined;
}

/** Whether a text such as `1.250` is one number with a decimal point and another with a decimal comma. */
export function readsEitherWay(text: string): boolean {
  return numberIn(text, undefined) === undefined && numberIn(text, '.') !== undefined;
}

function anyNumber(text: string, mark: DecimalMark): number | undefined {
  const signed = text.replace(/^\u2212/, '-');
  if (!FORMS[mark].test(signed)) return undefined;
  const plain = signed.replace(GROUPING[mark], '').replace(',', '.');
  const number = Number(plain);
  if (plain.length <= SAFE_DIGITS && !/e/i.test(plain)) return number;
  const written = significant(plain);
  // Programs print a double either in its shortest form or to a set number of digits.
  const forms = [String(number), number.toPrecision(Math.min(written.length || 1, 100))];
  const isKept =
    forms.some((form) => significant(form) === written) && (/[.e]/i.test(plain) || Number.isSafeInteger(number));
  return isKept && Number.isFinite(number) ? number : undefined;
}

/**
 * The fast path for nearly all numbers: a few digits, a decimal mark, and perhaps the other mark between thousands. Both
 * sides of the final division are exact, so it rounds as `Number` does.
 */
function shortNumber(text: string, mark: number): number | undefined {
  const { length } = text;
  const first = text.charCodeAt(0);
  const start = first === MINUS || first === PLUS ? 1 : 0;
  let whole = 0;
  let markAt = -1;
  let groupAt = -1;
  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) whole = whole * 10 + (code - ZERO);
    else if (markAt >= 0) return undefined;
    else if (code === mark) markAt = at;
    else if (
      code === COMMA + POINT - mark &&
      (groupAt < 0 ? at <= start + 3 && text.charCodeAt(start) > ZERO : at === groupAt + 4)
    )
      groupAt = at;
    else return undefined;
  }
  const end = markAt < 0 ? length : markAt;
  const scale = markAt < 0 ? 1 : POWERS_OF_TEN[length - 1 - markAt];
  if (length === start || markAt === length - 1 || (groupAt >= 0 && end !== groupAt + 4)) return undefined;
  return scale && whole < SAFE_LIMIT ? (first === MINUS ? -whole : whole) / scale : undefined;
}

/** The fast path for a double that a program has printed in full, in its shortest form or to a set number of places. */
function longNumber(text: string): number | undefined {
  const pointAt = text.length > SAFE_DIGITS + 1 ? text.indexOf('.') : -1;
  if (pointAt < 0) return undefined;
  const number = Number(text);
  const places = Math.min(text.length - 1 - pointAt, SAFE_DIGITS * 2);
  return `${number}` === text || number.toFixed(places) === text ? number : undefined;
}

/** The fast path for scientific notation that is too short to be rounded. */
function scientificNumber(text: string): number | undefined {
  return /^-?\d(?:\.\d{1,14})?[eE][+-]?\d\d?$/.test(text) ? Number(text) : undefined;
}

/** Moves the decimal point to the right, with none of the error of a multiplication. */
export function shifted(number: number, places: number): number {
  const [digits, exponent = 0] = String(number).split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}

function significant(plain: string): string {
  const digits = plain.replace(/e.*|\D/gi, '').replace(/^0+/, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end);
}

const PHONE_NUMBER = /^\+(?:[\d ]{7,}|\d+(?:\.\d{3}){2,})$/;
const IP_ADDRESS = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;
/** Programs write an exponent after a single digit, or with a sign or a decimal mark. */
const DIGITS_AROUND_E = /^\d{2,}e\d+$/i;

/** A code such as `007`, `+442071234567`, `557E90` or an IP address, which would lose something as a number. */
export function isCode(text: string): boolean {
  const first = text.charCodeAt(0);
  if (first === PLUS) return PHONE_NUMBER.test(text);
  if (first === ZERO && text.charCodeAt(1) >= ZERO && text.charCodeAt(1) <= NINE) return true;
  // This runs for every number, so a pattern is tried only where it could match.
  let at = 0;
  while (at < text.length && text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= NINE) at++;
  if (at === text.length) return false;
  if (text.charCodeAt(at) > NINE) return DIGITS_AROUND_E.test(text);
  return text.length >= 13 && text.length <= 15 && IP_ADDRESS.test(text);
}

/** A number as accounts write it: with a currency, and with brackets or a trailing minus for a negative. */
interface Amount {
  /** The number alone, with a leading minus if it is negative. Its decimal mark is not yet known. */
  digits: string;
  /** A currency, `%`, or nothing. */
  unit: string;
}

const UNIT = String.raw`[A-Z]{0,3}\p{Sc}|%|\p{L}{1,3}\.?`;
const AMOUNT = new RegExp(
  String.raw`^([(+−–-]?)\s*(${UNIT})?\s*([(+−–-]?)\s*([.,]?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d+)?)\s*([)−-]?)\s*(${UNIT})?\s*([)−-]?)$`,
  'u',
);
const LONGEST_AMOUNT = 60;
const SIGNS = /^(?:\+?|([−–-]|\(\)))$/;
const CURRENCY_WORD = /^(?:kr|zł|kč|ft|lei|fr|rs|rp|rm|r|tl|лв|руб|грн|円|元|원)$/;

let currencyCodes: Set<string> | undefined;

function isUnit(unit: string): boolean {
  if (/[\p{Sc}%]/u.test(unit) || CURRENCY_WORD.test(unit.toLowerCase().replace('.', ''))) return true;
  currencyCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return currencyCodes.has(unit);
}

export function amountIn(text: string): Amount | undefined {
  const found = text.length <= LONGEST_AMOUNT && AMOUNT.exec(text);
  if (!found) return undefined;
  const [, outerStart, before, innerStart, digits = '', innerEnd, after, outerEnd] = found;
  const signs = SIGNS.exec(`${outerStart}${innerStart}${innerEnd}${outerEnd}`);
  const unit = before ?? after ?? '';
  if (!signs || (before && after) || (unit && !isUnit(unit))) return undefined;
  return { digits: signs[1] ? `-${digits}` : digits, unit };
}

/** The digits of an amount such as `$1,200`. Any other text is given back as it is. */
export function digitsOf(text: string): string {
  return amountIn(text)?.digits ?? text;
}
