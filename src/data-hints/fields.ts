import { excerpt, listed, type Wording } from '../toolkit.js';
import { formatSource, type Hint, quoted, type Source } from './hint.js';
import { numberIn } from './numbers.js';
import type { PathSample, Segment } from './paths.js';
import { type Problem, problemOf } from './problem.js';
import { PATH_FIELD } from './review.js';
import { columnSource, columnsIn, locate, type Place, type Sample } from './sample.js';
import { secondHeaderProblem } from './stray-rows.js';
import { say } from './text.js';
import type { ValueType } from './values.js';

// Which fields the segments or columns give, and with which types: hints first, then detection.

export interface SourceField {
  name: string;
  source: Source;
  place: Place;
  type: ValueType;
  /** A hint gave the type. */
  isTyped: boolean;
}

export function sourceFields(hints: readonly Hint[], sample: Sample): SourceField[] {
  const names = new Map<string | undefined, string>();
  for (const hint of hints) if (hint.kind === 'name') names.set(locate(hint.source, sample)?.key, hint.field);
  const taken = new Set([PATH_FIELD, ...hints.flatMap((hint) => ('field' in hint ? hint.field : []))]);

  const types = hintedTypes(hints, sample);
  const fields = new Map<string, SourceField>();
  for (const source of sample.kind === 'table' ? sample.columns.map(columnSource) : segmentSources(hints, sample)) {
    const field = fieldAt(source, types, sample);
    if (!field || fields.has(field.place.key)) continue;
    let name = names.get(field.place.key) ?? field.name;
    while (sample.kind === 'paths' && !names.has(field.place.key) && taken.has(name)) name += '_2';
    taken.add(name);
    fields.set(field.place.key, { ...field, name });
  }
  return [...fields.values()];
}

/** The types that hints give, by the key of each place. */
export function hintedTypes(hints: readonly Hint[], sample: Sample): Map<string | undefined, ValueType> {
  // A hint on one column outranks one on a group, and an exact form of date outranks `date`.
  const rankOf = ({ source, type }: Extract<Hint, { kind: 'type' }>) =>
    source.kind === 'columns' ? (source.at === 'all' ? 1 : 2) : type.includes('_') ? 4 : 3;
  const ranked = hints.filter((hint) => hint.kind === 'type').sort((one, other) => rankOf(one) - rankOf(other));
  return new Map(
    ranked.flatMap(({ source, type }) =>
      (source.kind === 'columns' ? columnsIn(source, type, sample) : [source]).map(
        (one) => [locate(one, sample)?.key, type] as const,
      ),
    ),
  );
}

/** The field at `source`, under the name that it has without a hint. */
export function fieldAt(
  source: Source,
  types: ReturnType<typeof hintedTypes>,
  sample: Sample,
): SourceField | undefined {
  const place = locate(source, sample);
  if (!place) return undefined;
  const { profile } = place;
  // Dates that read two ways stay text until somebody says which way.
  const type = types.get(place.key) ?? (profile.eitherWay ? 'string' : profile.type);
  const name = 'name' in profile ? String(profile.name) : segmentName(source, profile);
  return { name, source, place, type, isTyped: types.has(place.key) };
}

/** Those that hints name or type. If they name none, those that have a telling pattern too. */
function segmentSources(hints: readonly Hint[], sample: PathSample): Source[] {
  const hinted = hints.flatMap((hint) =>
    (hint.kind === 'name' || hint.kind === 'type') && hint.source.kind === 'segment' ? hint.source : [],
  );
  if (hints.some(({ kind }) => kind === 'name')) return hinted;
  const detected = sample.segments.flatMap(({ pattern, prefix, position }): Source[] =>
    pattern === 'fixed' ? [] : [{ kind: 'segment', at: prefix && position < -1 ? `${prefix}*` : position }],
  );
  return [...detected, ...hinted];
}

function segmentName({ at }: Source, { pattern }: Partial<Segment>): string {
  if (typeof at === 'string')
    return (
      at
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.join('_') ?? 'segment'
    );
  if (pattern === 'year' || pattern === 'quarter' || pattern === 'date') return pattern;
  return at === -1 ? 'file' : at < 0 ? `folder_${-at - 1}_up` : `segment_${at}`;
}

const shown = (value = '') => quoted(excerpt(value));

/** What detection took for granted, or could not settle. */
export function detectionProblems(fields: readonly SourceField[], sample: Sample): Problem[] {
  // It would be the cause of a doubt about every column.
  const secondHeader = sample.kind === 'table' && secondHeaderProblem(sample);
  if (secondHeader) return [secondHeader];

  const problems = fields.flatMap((field) => {
    const message = field.isTyped ? undefined : doubtAbout(field, sample);
    return message ? problemOf({ message, severity: 'warning' }) : [];
  });
  const gapped = fields.filter(({ type, place }) => type !== 'string' && place.profile.missing.length > 0);
  if (!gapped[0]) return problems;
  const message = say('message.data.missing_detected', {
    values: listed([...new Set(gapped.flatMap(({ place }) => place.profile.missing))].map(shown), 'or'),
    fields: listed(
      gapped.map(({ name }) => name),
      'and',
    ),
    source: formatSource(gapped[0].source),
  });
  return [...problems, problemOf({ message, severity: 'info' })];
}

function doubtAbout(field: SourceField, sample: Sample): Wording | undefined {
  const { type, place } = field;
  const { eitherWay, nearly, decimalMark, values } = place.profile;
  const source = formatSource(field.source);

  const mayBeGrouped = (mark: string) => (value: string) =>
    value.includes(mark) && numberIn(value, '.') !== undefined && numberIn(value, ',') !== undefined;
  const usesSemicolons = sample.kind === 'table' && sample.dialect.delimiter === ';';
  const number = decimalMark
    ? undefined
    : (values.find(mayBeGrouped(',')) ?? (usesSemicolons ? values.find(mayBeGrouped('.')) : undefined));
  if (eitherWay && place.profile.type !== 'string')
    return say('message.data.ambiguous_date', { source, value: shown(values[0]) });
  if (number !== undefined) return say('message.data.ambiguous_number', { source, value: shown(number), type });
  return nearly && say('message.data.mixed_values', { source, value: shown(nearly.but), type: nearly.type });
}
