import { kindOf } from '../catalog/relation.js';
import { fold } from '../names.js';
import type { Column } from '../schema.js';

interface SimpleType {
  /** The nearest of the few types that a strict table allows. */
  storage: string;
  /** SQLite lets any column hold any value, so each type comes with a check. Null passes them all. */
  check(column: string): string;
  /** For a type that `cast` would turn into a number. */
  cast?(value: string): string;
}

const storedAs =
  (...classes: string[]) =>
  (column: string) =>
    `typeof(${column}) in (${[...classes, 'null'].map((name) => `'${name}'`).join(', ')})`;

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

export type TypeName = keyof typeof SIMPLE_TYPES;

export function typeNamed(name: TypeName): SimpleType {
  return SIMPLE_TYPES[name];
}

/** The type that `condition` is the check of, where `column` is the name as the condition spells it. */
export function typeCheckedBy(condition: string, column: string): TypeName | undefined {
  return (Object.keys(SIMPLE_TYPES) as TypeName[]).findLast((name) => typeNamed(name).check(column) === condition);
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
