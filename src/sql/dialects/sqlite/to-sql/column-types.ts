import { kindOf } from '../../../model/relation.js';
import type { Column, Table } from '../../../model/schema.js';
import { fold } from '../names.js';
import type { Structure } from './structure.js';
import { TableDefinition } from './table-definition.js';
import { type Digits, digitsOf, type TypeName } from './types.js';

export type ValueKind = 'integer' | 'decimal' | 'real' | 'text' | 'date' | 'datetime';

/** What a column's declared type, or its check, says of its values. */
export interface ColumnType {
  /** The column's name with its table's, as messages give it. */
  name: string;
  kind: ValueKind | undefined;
  digits: Digits | undefined;
  /** The type that simple mode's check holds every value to, if the column has that check. */
  checked: TypeName | undefined;
}

/** The types of a table's columns, by their folded names. */
export type ColumnTypes = ReadonlyMap<string, ColumnType>;

const known = new WeakMap<Table, ColumnTypes>();

export function columnTypesOf(table: Table, { ddl }: Structure): ColumnTypes {
  let types = known.get(table);
  if (!types) {
    const checks = TableDefinition.of(table.name, ddl)?.types();
    const typeOf = (column: Column) => columnType(table.name, column, checks?.get(fold(column.name)));
    types = new Map(table.columns.map((column) => [fold(column.name), typeOf(column)]));
    known.set(table, types);
  }
  return types;
}

export function columnType(table: string, { name, type: declared = '' }: Column, checked?: TypeName): ColumnType {
  const type = checked ?? declared;
  return { name: `${table}.${name}`, kind: kindOfType(type), digits: digitsOf(type), checked };
}

export function kindOfType(type: string): ValueKind | undefined {
  const kind = kindOf({ name: '', type });
  if (kind === 'number') return /real|floa|doub/i.test(type) ? 'real' : 'decimal';
  return kind === 'boolean' ? 'integer' : kind === 'blob' ? undefined : kind;
}
