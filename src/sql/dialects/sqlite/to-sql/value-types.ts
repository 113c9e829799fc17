import * as Kind from '../../../../generated/sql-kinds.js';
import { argumentsOf, isCalculation, isNull, isNumber } from '../../../model/expressions.js';
import { kindOf } from '../../../model/relation.js';
import type { Column, Table } from '../../../model/schema.js';
import { TEXT_FUNCTIONS } from '../builtins.js';
import { fold } from '../names.js';
import type { Structure } from './structure.js';
import { leavesOf, type Node, nameOf, required, type Syntax, unwrapped } from './syntax.js';
import { TableDefinition } from './table-definition.js';
import { type Digits, digitsOf, type TypeName, typeAt } from './types.js';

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

function kindOfType(type: string): ValueKind | undefined {
  const kind = kindOf({ name: '', type });
  if (kind === 'number') return /real|floa|doub/i.test(type) ? 'real' : 'decimal';
  return kind === 'boolean' ? 'integer' : kind === 'blob' ? undefined : kind;
}

const KINDS_OF_TOKENS: { readonly [Rule in Node['rule']]?: ValueKind } = {
  [Kind.string]: 'text',
  [Kind.true]: 'integer',
  [Kind.false]: 'integer',
  [Kind.current_date]: 'date',
  [Kind.current_timestamp]: 'datetime',
};

const KINDS_OF_FUNCTIONS = new Map<string, ValueKind>([
  ['date', 'date'],
  ['datetime', 'datetime'],
  ...TEXT_FUNCTIONS.map((name) => [name, 'text'] as const),
  ...['length', 'instr', 'random', 'sign', 'unicode', 'unixepoch'].map((name) => [name, 'integer'] as const),
]);
/** These give one of their arguments, or a number of the same kind. */
const SAME_KIND_FUNCTIONS = /^(abs|ceil|ceiling|coalesce|floor|if|ifnull|iif|max|min|nullif|round|trunc)$/;
/** Where kinds meet, the result is of the first of these that is among them. */
const WIDEST_FIRST: (ValueKind | undefined)[] = [undefined, 'text', 'datetime', 'date', 'real', 'decimal', 'integer'];

/** The folded name of the function that a node calls, or else an empty text. */
export function functionOf(node: Node): string {
  return node.rule === Kind.Call ? fold(nameOf(node.name)) : '';
}

export function argumentsIn(node: Node): readonly Node[] {
  return node.rule === Kind.Call ? argumentsOf(node) : [];
}

/** The parts of a `case` or a call that its own value is taken from. */
export function resultsOf(node: Node): readonly Node[] {
  if (node.rule === Kind.Case)
    return [...node.whens.map(({ result }) => required(result)), ...(node.otherwise ? [node.otherwise] : [])];
  const name = functionOf(node);
  const given = SAME_KIND_FUNCTIONS.test(name) ? argumentsIn(node) : [];
  return name === 'round' ? given.slice(0, 1) : /^i?if$/.test(name) ? given.slice(1) : given;
}

/** The operands of a node that, down to its brackets, is only `+ - * / %`, or only signs. */
export function arithmeticOperands(node: Node): Node[] | undefined {
  if (node.rule === Kind.Unary)
    return node.operators.every(({ rule }) => rule === Kind.sign) ? [required(node.operand)] : undefined;
  if (node.rule !== Kind.Sum && node.rule !== Kind.Product) return undefined;
  return node.operands.every((own) => !isCalculation(own) || arithmeticOperands(own)) ? leavesOf(node) : undefined;
}

/** What is known of the expressions of one statement without running it. */
export class ExpressionTypes {
  constructor(private readonly columns: ColumnTypes = new Map()) {}

  columnAt(outer: Node): ColumnType | undefined {
    const node = unwrapped(outer);
    return node.rule === Kind.Column || node.rule === Kind.OwnColumn ? this.columns.get(fold(nameOf(node))) : undefined;
  }

  /** Whether a value is read from a column that lacks simple mode's check, and so may hold anything. */
  isUnchecked(node: Node): boolean {
    const column = this.columnAt(node);
    return !!column && !column.checked;
  }

  kindOf(outer: Node): ValueKind | undefined {
    const node = unwrapped(outer);
    switch (node.rule) {
      case Kind.Column:
        return this.columnAt(node)?.kind;
      case Kind.Literal:
        if (!isNumber(node)) return KINDS_OF_TOKENS[required(node.value).rule];
        return /^0x|^[\d_]+$/i.test(node.text) ? 'integer' : /e/i.test(node.text) ? 'real' : 'decimal';
      case Kind.Cast:
        return kindOfType(this.castType(node));
      case Kind.Case:
      case Kind.Call:
        return KINDS_OF_FUNCTIONS.get(functionOf(node)) ?? this.widest(resultsOf(node));
      default: {
        const kind = this.widest(arithmeticOperands(node) ?? []);
        return kind === 'integer' || kind === 'decimal' || kind === 'real' ? kind : undefined;
      }
    }
  }

  castType({ castType }: Syntax.Cast): TypeName {
    return typeAt(required(castType?.type));
  }

  /** The places that a call of `round`, or a cast, rounds to. */
  placesOf(node: Node): number | undefined {
    if (node.rule === Kind.Cast) return digitsOf(this.castType(node))?.scale;
    if (functionOf(node) !== 'round') return undefined;
    const [, places, more] = argumentsIn(node);
    const text = places?.text ?? '0';
    return !more && /^(\d|1[0-4])$/.test(text) ? Number(text) : undefined;
  }

  /** Whether a value is worked out from numbers that all have exact values. */
  isExact(node: Node): boolean {
    const kind = this.kindOf(node);
    return kind === 'decimal' || kind === 'integer';
  }

  hasDecimal(node: Node): boolean {
    const parts = arithmeticOperands(unwrapped(node));
    return parts ? parts.some((part) => this.hasDecimal(part)) : this.kindOf(node) === 'decimal';
  }

  private widest(nodes: readonly Node[]): ValueKind | undefined {
    const kinds = nodes.filter((node) => !isNull(node)).map((node) => this.kindOf(node));
    return WIDEST_FIRST.find((kind) => kinds.includes(kind));
  }
}
