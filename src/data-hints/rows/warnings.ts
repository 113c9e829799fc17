import { listed, type Wording } from '../../toolkit.js';
import { formatExpression, formatSource, type HintOf, inputsOf, partsOf, quoted, shown } from '../hint.js';
import { type Issue, note, warning } from '../problem.js';
import type { Sample } from '../sample/sample.js';
import { missingRepair, repeatedHeaderIssue, strayRows } from '../sample/stray-rows.js';
import { say } from '../text.js';
import { FIRST_YEAR, pastCentury } from '../values/dates.js';
import { amountIn, digitsOf, numberIn } from '../values/numbers.js';
import { ambiguousNumber, isMissingMarker, mayBeDates } from '../values/profile.js';
import type { CellReader } from './cells.js';
import type { Computation } from './converter.js';
import type { SourceField } from './fields.js';

/** Warnings and notes about the columns that detection left as text. */
export function detectionIssues(fields: readonly SourceField[], sample: Sample): Issue[] {
  // A repeated header makes every column text, so it is the only thing to report.
  const repeated = sample.kind === 'table' && repeatedHeaderIssue(sample);
  if (repeated) return [repeated];

  const stray = sample.kind === 'table' ? strayRows(sample) : undefined;
  const isExplained = ({ place }: SourceField) =>
    place.profile.type === 'string' && stray?.rows.some(({ cells }) => place.cell(cells)?.trim());
  const problems = fields.flatMap((field) => (field.isTyped || isExplained(field) ? [] : (whyText(field) ?? [])));
  return stray ? [warning(stray.message), ...problems] : problems;
}

/** A note on the texts, such as `NA`, that were taken to mean no value without a hint. */
export function markerNotes(readers: readonly CellReader[]): Issue[] {
  const having = readers.filter(({ markers }) => markers.size > 0);
  if (!having[0]) return [];
  const values = listed([...new Set(having.flatMap(({ markers }) => [...markers]))].map(shown), 'or');
  const [names, source] = [having.map(({ field }) => field.name), formatSource(having[0].field.source)];
  return [note(say('message.data.missing_detected', { values, fields: listed(names, 'and'), source }))];
}

export function unexpectedValue({ source, value: expected }: HintOf<'expect'>, value: string): Wording {
  const about = { source: formatSource(source), value: shown(value), expected: quoted(expected) };
  return say('message.data.unexpected_value', about);
}

/** The two centuries that a message about a year of two digits offers. */
export const centuries = () => ({ past: pastCentury(), usual: FIRST_YEAR });

function whyText(field: SourceField): Issue | undefined {
  const { profile } = field.place;
  const { type, eitherWay, futureDate, nearly, values } = profile;
  const at = (value: string | undefined) => ({ source: formatSource(field.source), value: shown(value) });
  if (eitherWay && type !== 'string') return warning(say('message.data.ambiguous_date', at(values[0])));
  if (mayBeDates(profile)) return warning(say('message.data.ambiguous_date.short', at(values[0])));
  if (futureDate && type !== 'string') {
    const variant = field.source.kind === 'segment' ? '.segment' : '';
    return warning(say(`message.data.ambiguous_year${variant}`, { ...at(futureDate), ...centuries() }));
  }
  if ('hasOddMark' in profile)
    return warning(say('message.data.ambiguous_number.odd', at(values.find((one) => /[.,]/.test(one)))));
  const areNumbers = values.every((value) => isMissingMarker(value) || numberIn(digitsOf(value), '.') !== undefined);
  const number = areNumbers && ambiguousNumber(profile);
  if (number) return warning(say('message.data.ambiguous_number', at(number)));
  const amounts = amountsNote(field);
  if (amounts || !nearly) return amounts;
  const repair = missingRepair(nearly.but);
  return warning(say('message.data.mixed_values', { ...at(nearly.but), type: nearly.type, repair }));
}

/** Money and percentages stay text until a hint allows their signs to be dropped. */
function amountsNote({ source, place: { profile } }: SourceField): Issue | undefined {
  const values = profile.type === 'string' ? profile.values.filter((value) => !isMissingMarker(value)) : [];
  if (!values.every((value) => numberIn(amountIn(value)?.digits ?? '', profile.decimalMark) !== undefined))
    return undefined;
  // A word such as R12 is more often a code than an amount in rand.
  const value = values.find((one) => amountIn(one)?.digits !== one && !/^\+|^\p{L}+\d|\d\p{L}+$/u.test(one));
  if (value === undefined) return undefined;
  const unit = amountIn(value)?.unit;
  const type = unit === '%' ? 'percent' : unit ? 'money' : 'float';
  return note(say('message.data.amounts', { source: formatSource(source), value: shown(value), type }));
}

/** Why a formula had no value in any row. */
export function whyEmpty({ hint: { field, expression }, columns, failure }: Computation): Wording {
  if (failure) return say('message.data.empty_formula', { field, why: failure });
  if (expression.kind === 'call' && (expression.name === 'if' || expression.name === 'extract'))
    return say('message.data.empty_formula.unmatched', { field });
  const inputs = listed([...new Set(inputsOf(expression).map(formatExpression))], 'or');
  const isSum = partsOf(expression).some((part) => part.kind === 'operation' && /^[+-]$/.test(part.operator));
  return isSum && columns.length > 0
    ? say('message.data.empty_formula.sum', { field, inputs, columns: [...new Set(columns)] })
    : say('message.data.empty_formula.inputs', { field, inputs });
}
