import { excerpt, listed, type Wording } from '../toolkit.js';
import { amountIn, digitsOf } from './amounts.js';
import type { CellReader } from './cells.js';
import { FIRST_YEAR } from './dates.js';
import { ambiguousNumber, isMarker, mayBeDates } from './detect.js';
import type { SourceField } from './fields.js';
import { formatSource, quoted } from './hint.js';
import { numberIn } from './numbers.js';
import { type Issue, note, warning } from './problem.js';
import type { Sample } from './sample.js';
import { missingRepair, repeatedHeaderProblem, strayRows } from './stray-rows.js';
import { say } from './text.js';

const shown = (value = '') => quoted(excerpt(value));

/** The first of the hundred years that end with this one. */
export function pastCentury(): number {
  return new Date().getFullYear() - 99;
}

/** What detection took for granted, or could not settle. */
export function detectionProblems(fields: readonly SourceField[], sample: Sample): Issue[] {
  // It would be the cause of a doubt about every column.
  const repeated = sample.kind === 'table' && repeatedHeaderProblem(sample);
  if (repeated) return [repeated];

  const stray = sample.kind === 'table' ? strayRows(sample) : undefined;
  const isSpoilt = ({ place }: SourceField) =>
    place.profile.type === 'string' && stray?.rows.some(({ cells }) => place.cell(cells)?.trim());
  const problems = fields.flatMap((field) => {
    if (field.isTyped || isSpoilt(field)) return [];
    const doubt = doubtAbout(field);
    const amounts = !doubt && amountsNote(field);
    return doubt ? warning(doubt) : amounts ? note(amounts) : [];
  });
  return stray ? [warning(stray.message), ...problems] : problems;
}

export function markersNote(readers: readonly CellReader[]): Issue | undefined {
  const gapped = readers.filter(({ markers }) => markers.size > 0);
  if (!gapped[0]) return undefined;
  const message = say('message.data.missing_detected', {
    values: listed([...new Set(gapped.flatMap(({ markers }) => [...markers]))].map(shown), 'or'),
    fields: listed(
      gapped.map(({ field }) => field.name),
      'and',
    ),
    source: formatSource(gapped[0].field.source),
  });
  return note(message);
}

function doubtAbout(field: SourceField): Wording | undefined {
  const { profile } = field.place;
  const { type, eitherWay, futureDate, nearly, values } = profile;
  const source = formatSource(field.source);
  if (eitherWay && type !== 'string') return say('message.data.ambiguous_date', { source, value: shown(values[0]) });
  if (mayBeDates(profile)) return say('message.data.ambiguous_date.short', { source, value: shown(values[0]) });
  if (futureDate && type !== 'string' && field.source.kind === 'segment')
    return say('message.data.ambiguous_year.segment', { source, value: shown(futureDate) });
  if (futureDate && type !== 'string')
    return say('message.data.ambiguous_year', {
      source,
      value: shown(futureDate),
      past: pastCentury(),
      usual: FIRST_YEAR,
    });
  if ('hasOddMark' in profile)
    return say('message.data.ambiguous_number.odd', { source, value: shown(values.find((one) => /[.,]/.test(one))) });
  const number =
    values.every((value) => isMarker(value) || numberIn(digitsOf(value), '.') !== undefined) &&
    ambiguousNumber(profile);
  if (number) return say('message.data.ambiguous_number', { source, value: shown(number) });
  return nearly && !amountsNote(field)
    ? say('message.data.mixed_values', {
        source,
        value: shown(nearly.but),
        type: nearly.type,
        repair: missingRepair(nearly.but),
      })
    : undefined;
}

/** Money and percentages stay text until a hint allows their signs to go. */
function amountsNote({ source, place: { profile } }: SourceField): Wording | undefined {
  const values = profile.type === 'string' ? profile.values.filter((value) => !isMarker(value)) : [];
  if (!values.every((value) => numberIn(amountIn(value)?.digits ?? '', profile.decimalMark) !== undefined))
    return undefined;
  // A word such as R12 is more often a code than an amount in rand.
  const value = values.find((one) => amountIn(one)?.digits !== one && !/^\+|^\p{L}+\d|\d\p{L}+$/u.test(one));
  const unit = amountIn(value ?? '')?.unit;
  const type = unit === '%' ? 'percent' : unit ? 'money' : 'float';
  return value === undefined
    ? undefined
    : say('message.data.amounts', { source: formatSource(source), value: shown(value), type });
}
