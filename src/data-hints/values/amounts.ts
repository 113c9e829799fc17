// Numbers as accounts write them: with a currency, and with brackets or a trailing minus for a negative.

export interface Amount {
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
