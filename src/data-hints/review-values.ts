import { excerpt, listed, type Wording } from '../toolkit.js';
import { amountIn } from './amounts.js';
import { defaultAs } from './cells.js';
import { FIRST_YEAR, spreadsheetDate } from './dates.js';
import { ambiguousNumber, isMarker, type Profile } from './detect.js';
import { pastCentury } from './doubts.js';
import { fieldAt, hintedTypes } from './fields.js';
import { formatSource, type Hint, type HintOf, quoted, type Source } from './hint.js';
import { numberIn } from './numbers.js';
import { expectation } from './patterns.js';
import type { Issue } from './problem.js';
import { locate, type Sample } from './sample.js';
import { missingRepair, strayRows } from './stray-rows.js';
import { say } from './text.js';
import { isDateType, isNumberType, readerOf, type ValueType } from './values.js';

const shown = (value: string) => quoted(excerpt(value));

/** What the values at `source` say against a hint. Data outranks a hint that none of it fits. */
export function valueIssues(hint: Hint, source: Source, hints: readonly Hint[], sample: Sample): Issue[] {
  const profile = () => locate(source, sample)?.profile as Profile;
  if (hint.kind === 'type') return typeIssues(hint.type, source, profile(), sample);
  if (hint.kind === 'default') return hint.source.kind === 'columns' ? [] : defaultIssues(hint, source, hints, sample);
  if (hint.kind !== 'expect') return [];
  const { values } = profile();
  const isExpected = expectation(hint);
  const other = values.find((value) => !isExpected(value));
  if (other === undefined) return [];
  const about = { source: formatSource(source), value: shown(other), expected: quoted(hint.value) };
  return [
    { severity: values.some(isExpected) ? 'warning' : 'error', message: say('message.data.unexpected_value', about) },
  ];
}

/** A value that a type leaves with two readings. "A whole number" has no decimal mark to be in doubt. */
export function doubtfulNumber(type: ValueType, profile: Profile): string | undefined {
  return isNumberType(type) && type !== 'integer' ? ambiguousNumber(profile) : undefined;
}

/** A date of birth that would be in the future. */
export function doubtfulYear(type: ValueType, { latestDate, futureDate }: Profile): string | undefined {
  return isDateType(type) && latestDate ? futureDate : undefined;
}

function typeIssues(type: ValueType, at: Source, profile: Profile, sample: Sample): Issue[] {
  const source = formatSource(at);
  const [number, year] = [doubtfulNumber(type, profile), doubtfulYear(type, profile)];
  const years = { source, past: pastCentury(), usual: FIRST_YEAR };
  if (number) return [{ message: say('message.data.ambiguous_number', { source, value: shown(number) }) }];
  if (year) return [{ message: say('message.data.ambiguous_year', { ...years, value: shown(year) }) }];

  const { values, futureDate } = profile;
  const read = readerOf(type, profile);
  const bad = values.filter((value) => read(value) === undefined && !isMarker(value));
  const [first] = bad;
  const warnings: Wording[] = [];
  if (first !== undefined) {
    const isRefused = values.every((value) => read(value) === undefined);
    const stray = sample.kind === 'table' && !isRefused ? strayRows(sample) : undefined;
    const repair = stray?.rows.some(({ cells }) => locate(at, sample)?.cell(cells)?.trim() === first)
      ? say('phrase.repair.skip', { hint: stray.hint })
      : repairFor(first, type, source, profile, isRefused);
    const about = { source, value: shown(first), type, repair };
    if (isRefused) return [{ message: say('message.data.incompatible_type', about) }];
    warnings.push(say('message.data.type_disagrees', about));
  }
  if (futureDate && isDateType(type) && at.kind === 'column')
    warnings.push(say('message.data.ambiguous_year.typed', { ...years, value: shown(futureDate) }));
  const units = isNumberType(type) && profile.type === 'string' ? currenciesIn(values) : [];
  if (units.length > 1) warnings.push(say('message.data.mixed_currencies', { source, units: listed(units, 'and') }));
  return warnings.map((message) => ({ message, severity: 'warning' }));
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

function defaultIssues({ value }: HintOf<'default'>, source: Source, hints: readonly Hint[], sample: Sample): Issue[] {
  const type = fieldAt(source, hintedTypes(hints, sample), sample)?.type ?? 'string';
  if (defaultAs(type, value) !== undefined) return [];
  return [
    {
      message: say('message.data.incompatible_type.default', {
        source: formatSource(source),
        value: shown(String(value)),
        type,
      }),
    },
  ];
}
