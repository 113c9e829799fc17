import * as Kind from '../../../../generated/sql-kinds.js';
import type { ProposedFix, Wording } from '../../../../toolkit.js';
import type { Column, Schema, Table } from '../../../model/schema.js';
import { columnOf, fold, quoteName, sameName } from '../names.js';
import { MOST_DIGITS } from './fraction.js';
import { Refusal, say } from './refusal.js';
import { type Node, nameOf, type Statement, type Syntax } from './syntax.js';
import type { TypeName } from './types.js';

/** The most digits that other databases let a decimal declare. No value here has so many, but a copied type may. */
const MOST_PRECISION = 38;

/** The structure of a database, which is all that planning needs of it. */
export interface Structure {
  schema: Schema;
  /** The statements that make its tables, indexes and triggers. A table that is not among them cannot be rebuilt. */
  ddl: string;
  /** The tables that `analyze` has left statistics for. */
  analyzed?: readonly string[];
}

/** A simple-mode statement, and the database that it is for. */
export class PlanContext {
  constructor(
    readonly statement: Statement,
    readonly structure: Structure,
  ) {}

  typeOf(node: Syntax.Type): TypeName {
    if (node.rule !== Kind.Decimal || !node.precision) return fold(node.text) as TypeName;
    const precision = Number(node.precision.text.replaceAll('_', ''));
    const scale = Number(node.scale?.text.replaceAll('_', '') ?? 0);
    if (precision < Math.max(scale, 1) || precision > MOST_PRECISION || scale >= MOST_DIGITS)
      throw this.refusal(
        say('message.database.type.digits', { precision: MOST_PRECISION, scale: MOST_DIGITS - 1 }),
        node,
      );
    return `decimal(${precision},${scale})`;
  }

  table(node: Node | undefined): Table {
    const name = nameOf(node);
    const table = tableNamed(this.structure.schema, name);
    if (!table) throw this.refusal(say('message.database.unknown_name.table', { name }), node);
    return table;
  }

  column(table: Table, node: Node | undefined): Column {
    const name = nameOf(node);
    const column = columnOf(table, name);
    if (!column) throw this.refusal(say('message.database.unknown_name.column', { table: table.name, name }), node);
    return column;
  }

  refusal(wording: Wording, node: Node = this.statement.tree, fix?: ProposedFix): Refusal {
    const { locate } = this.statement;
    const edits = fix?.edits.map((edit) => ({ ...edit, ...locate(edit) }));
    return new Refusal(wording, locate(node), fix && edits && { ...fix, edits });
  }
}

export function tableNamed({ tables }: Schema, name: string): Table | undefined {
  return tables.findLast((table) => sameName(table.name, name));
}

export function nameList(names: readonly string[]): string {
  return names.map(quoteName).join(', ');
}

/** Columns as a message names them: `book.title`, or `shelf (room, number)`. */
export function qualified(table: string, columns: readonly string[]): string {
  return columns.length === 1 ? `${table}.${columns[0]}` : `${table} (${columns.join(', ')})`;
}

/** `wanted`, with a number after it if a table or an index has that name. */
export function freeName({ tables, indexes = [] }: Schema, wanted: string): string {
  const taken = new Set([...tables, ...indexes].map(({ name }) => fold(name)));
  let name = wanted;
  for (let number = 2; taken.has(fold(name)); number++) name = `${wanted}_${number}`;
  return name;
}
