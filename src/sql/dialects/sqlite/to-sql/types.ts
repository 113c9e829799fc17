import * as Kind from '../../../../generated/sql-kinds.js';
import type { Wording } from '../../../../toolkit.js';
import { kindOf } from '../../../model/relation.js';
import type { Column } from '../../../model/schema.js';
import { fold } from '../names.js';
import { MOST_DIGITS } from './fraction.js';
import { Refusal, say } from './refusal.js';
import type { Syntax } from './syntax.js';

/** The most digits that other databases let a decimal declare. No value here has so many, but a copied type may. */
const MOST_PRECISION = 38;

interface SimpleType {
  /** The nearest of the few types that a strict table allows. */
  storage: string;
  /** SQLite lets any column hold any value, so each type comes with a check. Null passes them all. */
  check(column: string): string;
  /** For a type that `cast` would turn into a number. */
  cast?(value: string): string;
}

function storedAs(...classes: string[]) {
  return (column: string) => `typeof(${column}) in (${[...classes, 'null'].map((name) => `'${name}'`).join(', ')})`;
}

const SIMPLE_TYPES = {
  serial: { storage: 'int', check: storedAs('integer'), cast: (value) => `cast(${value} as int)` },
  int: { storage: 'int', check: storedAs('integer') },
  real: { storage: 'real', check: storedAs('real') },
  decimal: { storage: 'real', check: storedAs('integer', 'real') },
  text: { storage: 'text', check: storedAs('text') },
  bool: { storage: 'int', check: (column) => `${column} in (false, true)`, cast: (value) => `((${value}) is true)` },
  date: { storage: 'text', check: (column) => `date(${column}) is ${column}`, cast: (value) => `date(${value})` },
  datetime: {
    storage: 'text',
    check: (column) => `date(${column}) is substr(${column}, 1, 10)`,
    cast: (value) => `datetime(${value})`,
  },
  blob: { storage: 'blob', check: storedAs('blob') },
} satisfies Record<string, SimpleType>;

type PlainTypeName = keyof typeof SIMPLE_TYPES;
export type TypeName = PlainTypeName | `decimal(${number},${number})`;

/** A decimal's digits in all, and those of them that are after the point. */
export interface Digits {
  precision: number;
  scale: number;
}

export function typeAt(node: Syntax.Type): TypeName {
  if (node.rule !== Kind.Decimal || !node.precision) return fold(node.text) as TypeName;
  const precision = Number(node.precision.text.replaceAll('_', ''));
  const scale = Number(node.scale?.text.replaceAll('_', '') ?? 0);
  if (precision < Math.max(scale, 1) || precision > MOST_PRECISION || scale >= MOST_DIGITS)
    throw new Refusal(say('message.database.type.digits', { precision: MOST_PRECISION, scale: MOST_DIGITS - 1 }), node);
  return `decimal(${precision},${scale})`;
}

export function digitsOf(type: string): Digits | undefined {
  const [, precision, scale = 0] = /^decimal\s*\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\)$/i.exec(type) ?? [];
  return precision === undefined ? undefined : { precision: Number(precision), scale: Number(scale) };
}

export function typeNamed(name: TypeName): SimpleType {
  const digits = digitsOf(name);
  if (!digits) return SIMPLE_TYPES[name as PlainTypeName];
  const { precision, scale } = digits;
  const check = (column: string) =>
    `${SIMPLE_TYPES.decimal.check(column)} and ${column} = round(${column}, ${scale}) and abs(${column}) < 1e${precision - scale}`;
  return { storage: 'real', check };
}

/** The type that `condition` is the check of, where `column` is the name as the condition spells it. */
export function typeCheckedBy(condition: string, column: string): TypeName | undefined {
  const [, scale, whole] = /, (\d+)\) and abs\(.*\) < 1e(\d+)$/s.exec(condition)?.map(Number) ?? [];
  const names: TypeName[] =
    scale === undefined || whole === undefined
      ? (Object.keys(SIMPLE_TYPES) as TypeName[])
      : [`decimal(${whole + scale},${scale})`];
  return names.findLast((name) => typeNamed(name).check(column) === condition);
}

/** What a type takes, in words. */
export function valuesOf(type: TypeName): Wording {
  const digits = digitsOf(type);
  if (!digits) return say(`phrase.values.${type as PlainTypeName}`);
  return say('phrase.values.digits', { whole: digits.precision - digits.scale, places: digits.scale, type });
}

/** Says what a column of this type takes. */
export function typeError(column: string, type: TypeName): Wording {
  return say('message.database.type', { column, values: valuesOf(type) });
}

/** The type for a column that is to hold the values of `key`. */
export function typeToHold(key: Column | undefined): TypeName {
  const kind = kindOf(key) ?? 'text';
  if (kind === 'number') return fold(key?.type ?? '') === 'real' ? 'real' : 'decimal';
  return kind === 'integer' ? 'int' : kind === 'boolean' ? 'bool' : kind;
}

/** A column's name, type and rules as SQL. `name` is already quoted. */
export function columnSql(name: string, type: TypeName, rules: readonly string[] = [], isStrict = false): string {
  const { storage, check } = typeNamed(type);
  return [name, isStrict ? storage : type, ...rules, `check (${check(name)})`].join(' ');
}

export function createTableSql(name: string, parts: readonly string[]): string {
  return `create table ${name} (\n  ${parts.join(',\n  ')}\n)`;
}
