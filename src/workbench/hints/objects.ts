import { formatHint, type Hint, type Sample } from '../../data-hints/index.js';
import {
  type ColumnGroup,
  formatField,
  formatSource,
  hintRanges,
  locate,
  readHint,
  type Source,
  VALUE_TYPES,
} from '../../data-hints/internal.js';
import type { Text } from '../text.js';

/** A hint as an agent gives it: as data, and not as text. */
interface HintObject {
  type: string;
  source?: string | number | undefined;
  target?: string | undefined;
  value?: string | number | undefined;
  columns?: (string | number)[] | undefined;
}

/** A hint object with its context. `needed`, `list` and `number` get what it must have, and throw if it does not. */
interface Given extends HintObject {
  text: Text;
  index: number;
  sample: Sample;
  /** For each field that another object names, the source that it names. */
  fields: ReadonlyMap<string | undefined, string | number | undefined>;
  needed(field: 'source' | 'target' | 'value', standIn?: string | number): string;
  list(): (string | number)[];
  number(): number;
}

/** Each type of object, and the hints that it stands for. */
const WRITERS = {
  segment: (given) => naming('segment', given),
  column: (given) => naming('column', given),
  type: typing,
  compute: ({ needed, source }) => `compute ${formatField(needed('target'))} from ${needed('value', source)}`,
  filter({ source, value, index, sample, needed, text }) {
    const within = value !== undefined && source !== undefined && sourceOf(source, sample);
    if (within && locate(within, sample))
      throw new Error(text('message.hint_object.narrow_filter', { index, source: formatSource(within) }));
    return { kind: 'skip', text: needed('value', source) };
  },
  drop: ({ list, sample }) => ({ kind: 'drop', sources: list().map((one) => sourceOf(one, sample)) }),
  keep: ({ list, sample }) => ({ kind: 'keep', sources: list().map((one) => sourceOf(one, sample)) }),
  names: ({ list }) => ({ kind: 'names', names: list().map(String) }),
  drop_rows: ({ needed }) => `drop rows where ${needed('value')}`,
  keep_rows: ({ needed }) => `keep rows where ${needed('value')}`,
  skip_first: ({ number }) => ({ kind: 'skip_first', count: number() }),
  skip_last: ({ number }) => ({ kind: 'skip_last', count: number() }),
  header: ({ value, number }) => ({ kind: 'header', line: value === 'none' ? null : number() }),
  delimiter: ({ needed }) => ({ kind: 'delimiter', text: needed('value').replace('\t', '\\t') }),
  missing: (given) => ({ kind: 'missing', text: given.needed('value'), ...within(given) }),
  decimal: (given) => ({ kind: 'decimal', mark: given.needed('value'), ...within(given) }),
  years: (given) => ({ kind: 'years', from: given.number(), ...within(given) }),
  default({ source, value, sample, needed }) {
    return { kind: 'default', value: value ?? needed('value'), source: targetOf(source ?? needed('source'), sample) };
  },
  path: ({ needed }) => ({ kind: 'path', text: needed('value') }),
  partitions: () => ({ kind: 'partitions' }),
} satisfies Record<string, (given: Given) => Hint | string | (Hint | string)[]>;

type Type = keyof typeof WRITERS;

/** These types apply to the whole table, so a `source` is refused and not ignored. */
const WITHOUT_SOURCE: readonly Type[] = [
  'drop_rows',
  'keep_rows',
  'skip_first',
  'skip_last',
  'header',
  'delimiter',
  'path',
  'partitions',
];

export const HINT_OBJECT_TYPES = Object.keys(WRITERS) as Type[];

/** Hints that were given as data, in structured syntax. No value can add a hint of its own. */
export function structuredHints(
  objects: readonly (HintObject & { type: Type })[],
  sample: Sample,
  text: Text,
): string[] {
  const fields = new Map(
    objects.flatMap(({ type, target, source }) => (['segment', 'column'].includes(type) ? [[target, source]] : [])),
  );
  return objects.flatMap((object, index) => {
    const { type, source, target, value, columns } = object;
    const lacks = (field: string): never => {
      throw new Error(text('message.hint_object.needs', { index, type, field }));
    };
    const isListed = ['drop', 'keep', 'names'].includes(type);
    const unused = [
      columns && !isListed && 'columns',
      source !== undefined && (WITHOUT_SOURCE.includes(type) || type === 'names' || columns) && 'source',
      value !== undefined && (isListed || type === 'partitions') && 'value',
      target !== undefined && !['segment', 'column', 'type', 'compute', 'filter'].includes(type) && 'target',
    ].find(Boolean);
    if (unused) throw new Error(text('message.hint_object.unused', { index, type, field: unused }));

    const needed: Given['needed'] = (field, standIn) => String(object[field] ?? standIn ?? lacks(field));
    const list = () => columns ?? [source ?? lacks('columns')];
    const number = () => {
      if (/^\d+$/.test(needed('value'))) return Number(value);
      throw new Error(text('message.hint_object.bad_number', { index, type }));
    };
    const written = WRITERS[type]({ ...object, text, index, sample, fields, needed, list, number });
    return [written].flat().map((one) => {
      const hint = typeof one === 'string' ? one : formatHint(one);
      const [range, another] = hintRanges(hint);
      const tree = !another && range?.to === hint.trimEnd().length && readHint(hint);
      if (tree && tree.hints.length === 1) return hint;
      throw new Error(text('message.hint_object.bad_hint', { index, type, hint }));
    });
  });
}

function naming(kind: Source['kind'], given: Given): Hint[] {
  const { target, value, needed, sample } = given;
  const source = sourceOf(given.source ?? needed('source'), sample, kind);
  const named: Hint[] =
    value === undefined || target !== undefined ? [{ kind: 'name', source, field: needed('target') }] : [];
  if (value === undefined) return named;
  const isType = kind === 'column' || (target !== undefined && VALUE_TYPES.some((one) => one === value));
  return [...named, isType ? typed(source, String(value), given) : { kind: 'expect', source, value: String(value) }];
}

/** Two of `source`, `target` and `value` are enough, in that order. The first may be a field that another object names. */
function typing(given: Given): Hint[] {
  const { target, value, fields, needed, sample } = given;
  const subject = needed('source', value === undefined ? undefined : target);
  const source = targetOf(fields.get(subject) ?? given.source ?? subject, sample);
  const type = typed(source, needed('value', target), given);
  const isNamed = value !== undefined && target !== undefined && target !== subject;
  return isNamed && source.kind !== 'columns' ? [{ kind: 'name', source, field: target }, type] : [type];
}

function typed(source: Source | ColumnGroup, name: string, { index, text }: Given): Hint {
  const type = VALUE_TYPES.find((one) => one === name.toLowerCase());
  if (!type) throw new Error(text('message.hint_object.bad_type', { index, name, known: VALUE_TYPES }));
  return { kind: 'type', source, type };
}

function within({ source, sample }: Given): { source?: Source | ColumnGroup } {
  return source === undefined ? {} : { source: targetOf(source, sample) };
}

/** A source, or a group such as `columns(date)`. */
function targetOf(given: string | number, sample: Sample): Source | ColumnGroup {
  const [, group] = /^columns\((\w+)\)$/.exec(String(given)) ?? [];
  return group ? { kind: 'columns', at: group as ColumnGroup['at'] } : sourceOf(given, sample);
}

/** A position, a name or a pattern, or one of them written as in a hint: `segment(-2)`. */
function sourceOf(
  given: string | number,
  sample: Sample,
  kind: Source['kind'] = sample.kind === 'paths' ? 'segment' : 'column',
): Source {
  if (typeof given === 'number' || (sample.kind === 'table' && sample.columns.some(({ name }) => name === given)))
    return { kind, at: given };
  if (/^-?\d+$/.test(given)) return { kind, at: Number(given) };
  return readHint(`${given} : string`)?.sources[0]?.source ?? { kind, at: given };
}
