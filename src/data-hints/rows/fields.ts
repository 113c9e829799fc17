import { type Hint, type HintOf, hintsOfKind, inputsOf, listedIn, type Source } from '../hint.js';
import { PATH_FIELD, type PathSample, partName, partSource, type Segment } from '../sample/paths.js';
import { columnSource, foldName, locate, membersOf, type Place, type Sample } from '../sample/sample.js';
import { safeType } from '../values/profile.js';
import type { ValueType } from '../values/types.js';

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
    const isNamed = names.has(field.place.key) || (partName(String(source.at)) !== undefined && name !== PATH_FIELD);
    while (sample.kind === 'paths' && !isNamed && taken.has(name)) name += '_2';
    taken.add(name);
    fields.set(field.place.key, { ...field, name });
  }
  return [...fields.values()];
}

/** The fields that `keep` and `drop` leave, in the order of the result. */
export function shownFields(fields: readonly SourceField[], hints: readonly Hint[], sample: Sample): SourceField[] {
  const keysOf = (kind: 'keep' | 'drop') => new Set(listedIn(hints, kind).map((one) => locate(one, sample)?.key));
  const [kept, dropped] = [keysOf('keep'), keysOf('drop')];
  const chosen =
    kept.size > 0 ? [...kept].flatMap((key) => fields.find(({ place }) => place.key === key) ?? []) : fields;
  return chosen.filter(({ place }) => !dropped.has(place.key));
}

/** The constant or computed field that `column(...)` names, where the table has no such column. */
export function madeField(source: Source, hints: readonly Hint[], sample: Sample): string | undefined {
  if (sample.kind !== 'table' || source.kind !== 'column' || locate(source, sample)) return undefined;
  return hintsOfKind(hints, 'constant', 'compute').find(({ field }) => field === source.at)?.field;
}

/** Whether a formula reads the field that it computes, and so changes that field instead of making a new one. */
export function isInPlace(hint: Hint): boolean {
  if (hint.kind !== 'compute') return false;
  return inputsOf(hint.expression).some(
    (input) => foldName(input.kind === 'field' ? input.name : String(input.at)) === foldName(hint.field),
  );
}

type TypesByPlace = Map<string | undefined, ValueType>;

/** The types that hints give, by the key of each place. */
export function hintedTypes(hints: readonly Hint[], sample: Sample): TypesByPlace {
  // A hint on one column outranks one on a group, and an exact form of date outranks `date`.
  const rankOf = ({ source, type }: HintOf<'type'>) =>
    source.kind === 'columns' ? (source.at === 'all' ? 1 : 2) : type.includes('_') ? 4 : 3;
  const ranked = hints.filter((hint) => hint.kind === 'type').sort((one, other) => rankOf(one) - rankOf(other));
  const types: TypesByPlace = new Map();
  for (const { source, type } of ranked)
    for (const member of membersOf(source, sample, type)) types.set(locate(member, sample)?.key, type);
  return types;
}

/** The field at `source`, under the name that it has without a hint. */
export function fieldAt(source: Source, types: TypesByPlace, sample: Sample): SourceField | undefined {
  const place = locate(source, sample);
  if (!place) return undefined;
  const { profile } = place;
  const type = types.get(place.key) ?? safeType(profile);
  const name = 'name' in profile ? String(profile.name) : segmentName(source, profile);
  return { name, source, place, type, isTyped: types.has(place.key) };
}

/** The segments that become fields: those that hints name or type and, if they name none, all that vary. */
function segmentSources(hints: readonly Hint[], sample: PathSample): Source[] {
  const hinted = hints.flatMap((hint) =>
    (hint.kind === 'name' || hint.kind === 'type') && hint.source.kind === 'segment' ? hint.source : [],
  );
  const parts = [...(sample.parts?.keys() ?? [])].map(partSource);
  if (parts.length > 0 || hints.some(({ kind }) => kind === 'name')) return [...parts, ...hinted];
  const detected = sample.segments.flatMap(({ pattern, prefix, position }): Source[] =>
    pattern === 'fixed' ? [] : [{ kind: 'segment', at: prefix && position < -1 ? `${prefix}*` : position }],
  );
  return [...detected, ...hinted];
}

function segmentName({ at }: Source, { pattern }: Partial<Segment>): string {
  if (typeof at === 'string') {
    const words = at.toLowerCase().match(/\p{L}+/gu) ?? ['segment'];
    return partName(at) ?? words.join('_');
  }
  if (pattern === 'year' || pattern === 'quarter' || pattern === 'date') return pattern;
  return at === -1 ? 'file' : at < 0 ? `folder_${-at - 1}_up` : `segment_${at}`;
}
