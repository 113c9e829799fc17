import { listed, type Wording } from '../../toolkit.js';
import { formatSource, type Hint, quoted, type Source, shown } from '../hint.js';
import { expectation } from '../patterns.js';
import { error, type Issue, warning } from '../problem.js';
import { defaultAs } from '../rows/cells.js';
import { fieldAt, hintedTypes } from '../rows/fields.js';
import { centuries, unexpectedValue } from '../rows/warnings.js';
import { locate, profileAt, type Sample } from '../sample/sample.js';
import { missingRepair, strayRows } from '../sample/stray-rows.js';
import { say } from '../text.js';
import { spreadsheetDate } from '../values/dates.js';
import { amountIn, numberIn } from '../values/numbers.js';
import { ambiguousNumber, isMissingMarker, type Profile } from '../values/profile.js';
import { isDateType, isNumberType, readerOf, type ValueType } from '../values/types.js';

/** Checks a hint against the values at `source`. It is an error if none of them fits, and a warning if some do. */
export function valueIssues(hint: Hint, source: Source, hints: readonly Hint[], sample: Sample): Issue[] {
  const profile = () => profileAt(source, sample) as Profile;
  if (hint.kind === 'type') return typeIssues(hint.type, source, profile(), sample);
  if (hint.kind === 'default' && hint.source.kind !== 'columns') {
    const type = fieldAt(source, hintedTypes(hints, sample), sample)?.type ?? 'string';
    const about = { source: formatSource(source), value: shown(hint.value), type };
    if (defaultAs(type, hint.value) === undefined) return [error(say('message.data.incompatible_type.default', about))];
  }
  if (hint.kind !== 'expect') return [];
  const [{ values }, isExpected] = [profile(), expectation(hint)];
  const other = values.find((value) => !isExpected(value));
  return other === undefined ? [] : [(values.some(isExpected) ? warning : error)(unexpectedValue(hint, other))];
}

/** A value such as 1.250 that has two readings even with this type. In an integer, a mark can only group thousands. */
export function numberToAskAbout(type: ValueType, profile: Profile): string | undefined {
  return isNumberType(type) && type !== 'integer' ? ambiguousNumber(profile) : undefined;
}

/** A date of birth that would be in the future. */
export function yearToAskAbout(type: ValueType, { latestDate, futureDate }: Profile): string | undefined {
  return isDateType(type) && latestDate ? futureDate : undefined;
}

function typeIssues(type: ValueType, at: Source, profile: Profile, sample: Sample): Issue[] {
  const source = formatSource(at);
  const [number, year] = [numberToAskAbout(type, profile), yearToAskAbout(type, profile)];
  const years = { source, ...centuries() };
  if (number) return [error(say('message.data.ambiguous_number', { source, value: shown(number) }))];
  if (year) return [error(say('message.data.ambiguous_year', { ...years, value: shown(year) }))];

  const { values, futureDate } = profile;
  const read = readerOf(type, profile);
  const first = values.find((value) => read(value) === undefined && !isMissingMarker(value));
  const warnings: Wording[] = [];
  if (first !== undefined) {
    const isRefused = values.every((value) => read(value) === undefined);
    const stray = sample.kind === 'table' && !isRefused ? strayRows(sample) : undefined;
    const repair = stray?.rows.some(({ cells }) => locate(at, sample)?.cell(cells)?.trim() === first)
      ? say('phrase.repair.skip', { hint: stray.hint })
      : repairFor(first, type, source, profile, isRefused);
    const about = { source, value: shown(first), type, repair };
    if (isRefused) return [error(say('message.data.incompatible_type', about))];
    warnings.push(say('message.data.type_disagrees', about));
  }
  if (futureDate && isDateType(type) && at.kind === 'column')
    warnings.push(say('message.data.ambiguous_year.typed', { ...years, value: shown(futureDate) }));
  const units = isNumberType(type) && profile.type === 'string' ? currenciesIn(values) : [];
  if (units.length > 1) warnings.push(say('message.data.mixed_currencies', { source, units: listed(units, 'and') }));
  return warnings.map(warning);
}

function currenciesIn(values: readonly string[]): string[] {
  return [...new Set(values.map((value) => amountIn(value)?.unit ?? ''))].filter((unit) => unit && unit !== '%');
}

function repairFor(value: string, type: ValueType, source: string, profile: Profile, isRefused: boolean): Wording {
  if (isDateType(type)) {
    if (profile.eitherWay) return say('phrase.repair.order');
    const date = spreadsheetDate(value);
    if (date) return say('phrase.repair.serial', { date });
  }
  const amount = isNumberType(type) ? amountIn(value) : undefined;
  if (amount && (amount.unit === '%') !== (type === 'percent'))
    return say(type === 'percent' ? 'phrase.repair.no_percent' : 'phrase.repair.percent', { source });
  const mark = profile.decimalMark === ',' ? '.' : ',';
  if (isRefused && amount && numberIn(amount.digits, mark) !== undefined)
    return say('phrase.repair.decimal_mark', { mark: quoted(mark), source });
  if (!isRefused && profile.type === 'string') return missingRepair(value);
  return say('phrase.repair.detected', { type: profile.type });
}
