import { amountIn, type DecimalMark, digitsOf, isCode, numberIn, readsEitherWay } from '../values/numbers.js';
import { distinct, evidentMark, isMissingMarker, type Known, type Profile, profileOf } from '../values/profile.js';
import { type Row, usedWidth } from './csv.js';

export interface Column extends Profile {
  name: string;
  /** It is kept as text, because its numbers have another decimal mark than most of the file's. */
  hasOddMark?: boolean;
}

/** A column before its values are looked at: its name, and what hints or options say of it. */
export interface Heading extends Partial<Pick<Known, 'decimalMark' | 'firstYear'>> {
  name: string;
}

const BIRTH =
  /birth|born|(?<![a-z])(?:d\.?o\.?b|b-?day|bdate)(?![a-z])|geb(?:urt|oren|oorte)|naissance|nacimiento|nasci/i;

/** Detects the type of each column. A row with too many cells is ignored, as its values may be in the wrong columns. */
export function columnsOf(headings: readonly Heading[], rows: readonly Row[], delimiter: string): Column[] {
  const fitting = rows.filter((row) => usedWidth(row) <= headings.length);
  const values = headings.map((_, index) => distinct(fitting.map(({ cells }) => cells[index] ?? '')));
  const marks = values.map(evidentMark);
  const numberMarks = marks.map((mark, index) => (mark && areNumbers(values[index] ?? [], mark) ? mark : undefined));
  const inFile = new Set(numberMarks.filter(Boolean));
  const countWith = (mark: DecimalMark) => values.filter((_, index) => numberMarks[index] === mark).flat().length;
  // In a tie the point is the odd mark, since references and versions have points more often than commas.
  const oddMark = inFile.size > 1 && (countWith('.') > countWith(',') ? ',' : '.');
  const splitsAtCommas = delimiter.startsWith(',') && headings.length > 1;
  const today = new Date().toISOString().slice(0, 10);

  return headings.map(({ name, decimalMark, firstYear }, index) => {
    const own = values[index] ?? [];
    const known: Known = {
      decimalMark: decimalMark ?? marks[index] ?? impliedMark(own, inFile, splitsAtCommas),
      ...(firstYear ? { firstYear } : BIRTH.test(name) && { latestDate: today }),
    };
    const profile = profileOf(own, known);
    if (decimalMark || numberMarks[index] !== oddMark || profile.type !== 'float') return { name, ...profile };
    return { name, ...profile, type: 'string', values: own, missing: [], hasOddMark: true };
  });
}

function areNumbers(values: readonly string[], mark: DecimalMark): boolean {
  return values.every((value) => {
    const number = numberIn(value, mark) ?? numberIn(amountIn(value)?.digits ?? '', mark);
    return number === undefined ? isMissingMarker(value) : !isCode(value);
  });
}

/** The mark of a column whose own values do not show one. `inFile` has those that the columns of numbers show. */
function impliedMark(
  values: readonly string[],
  inFile: ReadonlySet<DecimalMark | undefined>,
  splitsAtCommas: boolean,
): DecimalMark | undefined {
  const pointed = values.filter((value) => value.includes('.') && readsEitherWay(digitsOf(value)));
  const [only] = inFile.size === 1 ? inFile : [];
  if (!splitsAtCommas || pointed.length === 0 || only === '.') return only;
  // A comma as delimiter suggests a decimal point, unless 2.590 stands beside 379, which would then be written 379.000.
  const isMixed =
    pointed.some((value) => value.endsWith('0')) && values.some((value) => /^-?[1-9]\d{0,2}$/.test(value));
  return inFile.has(',') || isMixed ? undefined : '.';
}
