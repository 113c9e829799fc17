import * as Kind from '../../../../generated/sql-kinds.js';
import type { Wording } from '../../../../toolkit.js';
import { keysOf } from '../../../model/relation.js';
import type { Table } from '../../../model/schema.js';
import { wordsOf } from '../../../model/syntax.js';
import { fold, includesName, quoteName, sameName } from '../names.js';
import { Expressions } from './expressions.js';
import type { Plan, RowRule } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { Refusal, say } from './refusal.js';
import { StoredValues } from './stored-values.js';
import { columnAt, qualified, referrersOf, type Structure, tableNamed } from './structure.js';
import { type Node, nameOf, required, rewritten, type Syntax } from './syntax.js';
import { CONSTRAINT_KINDS, type ConstraintKind, type Dependent, TableDefinition } from './table-definition.js';
import { columnSql, type TypeName, valuesOf } from './types.js';
import type { ValueCheck } from './value-checks.js';
import { type ColumnType, type ColumnTypes, columnTypesOf } from './value-types.js';

/** The constraints that a statement adds to one column. */
export interface NewConstraints {
  /** `value` is the SQL of a default's value, or of a check's condition. */
  constraints: { kind: ConstraintKind; sql: string; value: string }[];
  name: string;
  type: TypeName | undefined;
  valueChecks: ValueCheck[];
}

/** Translates the constraints for the column `name` of a table with `columns`. */
export function constraintsOf(nodes: readonly Node[], name: string, columns: ColumnTypes): NewConstraints {
  const [, second] = nodes.filter(({ rule }) => rule === Kind.DefaultConstraint);
  if (second) throw new Refusal(say('message.database.type.two_defaults', { column: name }), second);
  const expressions = new Expressions(columns);
  const stored = new StoredValues(expressions, { isDefault: true });
  const column = columns.get(fold(name));
  const constraints = nodes.map((node) => {
    const kind = CONSTRAINT_KINDS[node.rule] ?? 'other';
    if (node.rule !== Kind.CheckConstraint && node.rule !== Kind.DefaultConstraint)
      return { kind, sql: node.text, value: '' };
    const part = required(node.rule === Kind.CheckConstraint ? node.condition : node.defaultValue);
    const value = kind === 'check' ? expressions.sql(part) : defaultSql(part, stored, column);
    return { kind, sql: rewritten(node, () => value, [part]), value };
  });
  return { constraints, name, type: column?.checked, valueChecks: stored.valueChecks };
}

function defaultSql(given: Node, stored: StoredValues, column: ColumnType | undefined): string {
  if (given.rule === Kind.ComputedDefault) return `(${stored.sql(required(given.expr), column)})`;
  return stored.sql((given.rule === Kind.SignedLiteral && !given.sign && given.literal) || given, column);
}

/** The rules that existing rows must keep for new constraints. `source` is SQL for the rows, with the column in them. */
export function rulesFor(added: NewConstraints, table: string, source = quoteName(table)): RowRule[] {
  const [name, column] = [quoteName(added.name), qualified(table, [added.name])];
  const rule = (test: string, message: Wording) => ({ violations: `select * from ${source} where ${test}`, message });
  const repeated = `${name} in (select ${name} from ${source} group by ${name} having count(*) > 1) order by ${name}`;
  return added.constraints.flatMap(({ kind, value: check }) => {
    const values = { table, column, check, rows: '' };
    if (kind === 'not null') return rule(`${name} is null`, say('message.database.rows_in_the_way.not_null', values));
    if (kind === 'unique') return rule(repeated, say('message.database.rows_in_the_way.unique', values));
    return kind === 'check' ? rule(`not (${check})`, say('message.database.rows_in_the_way.check', values)) : [];
  });
}

/** SQLite accepts a default that its column's type refuses, and then fails each insert that relies on it. */
export function checksOfDefaults(table: string, columns: readonly NewConstraints[]) {
  const defaultChecks = columns.flatMap(({ name, type, constraints }) => {
    const given = constraints.find(({ kind }) => kind === 'default');
    if (!given || !type) return [];
    const message = say('message.database.type.default', { column: qualified(table, [name]), values: valuesOf(type) });
    return { columnSql: columnSql(quoteName(name), type, [given.sql]), message };
  });
  return { defaultChecks, valueChecks: columns.flatMap(({ valueChecks }) => valueChecks) };
}

export function addConstraint(node: Syntax.AddConstraint, structure: Structure): Plan {
  const { table, name, label: column } = columnAt(node.table, node.ownColumn, structure);
  const definition = definitionOf(table, structure);
  const added = constraintsOf(node.columnConstraints, name, columnTypesOf(table, structure));
  const kinds = added.constraints.map(({ kind }) => kind);
  // A column can have many checks. Of any other kind, the new constraint takes the place of the old.
  const replaced = definition.constraintsOn(name).filter(({ kind }) => kind !== 'check' && kinds.includes(kind));
  const repeated = replaced.find(({ kind }) => kind !== 'default');
  if (repeated) throw new Refusal(say('message.database.no_change.has_constraint', { column, kind: repeated.kind }));
  const addition = definition.constraining(name, added.constraints.map(({ sql }) => sql).join(' '));
  const plan = rebuild(structure, { table, definition, edits: [...definition.removing(replaced), addition] });
  return { ...plan, ...checksOfDefaults(table.name, [added]), rules: rulesFor(added, table.name) };
}

export function dropConstraint(node: Syntax.DropConstraint, structure: Structure): Plan {
  const { table, name, label: column } = columnAt(node.table, node.ownColumn, structure);
  const definition = definitionOf(table, structure);
  const kind = wordsOf(required(node.constraintKind));
  const key = table.primaryKey ?? [];
  if (includesName(key, name) && (kind === 'not null' || (kind === 'unique' && key.length === 1)))
    throw new Refusal(say('message.database.still_needed.key_constraint', { column, kind }));
  if (kind === 'unique') keepUniqueIfReferredTo(structure, table, [name]);

  const edits = definition.removing(definition.constraintsOn(name).filter((own) => own.kind === kind));
  const indexes = kind === 'unique' ? definition.dependents.filter((index) => isUniqueIndexOn(index, name)) : [];
  if (edits.length + indexes.length === 0)
    throw new Refusal(say('message.database.no_change.lacks_constraint', { column, kind }));
  if (edits.length > 0) return rebuild(structure, { table, definition, edits, dropped: indexes });
  return { steps: indexes.map((index) => `drop index ${quoteName(index.name)}`) };
}

export function dropIndex(node: Syntax.DropIndex, structure: Structure): Plan {
  const name = nameOf(node.name);
  const index = TableDefinition.allIn(structure.ddl)
    .flatMap(({ dependents }) => dependents)
    .find((own) => own.node.rule === Kind.CreateIndex && sameName(own.name, name));
  const table = index && tableNamed(structure.schema, index.table);
  const columns = index && uniqueKeyOf(index);
  if (table && columns && keysOf(table).filter((key) => isSameKey(key, columns)).length <= 1)
    keepUniqueIfReferredTo(structure, table, columns);
  return { steps: [node.text] };
}

function keepUniqueIfReferredTo({ schema }: Structure, table: Table, key: readonly string[]): void {
  const referrer = referrersOf(schema, table).find(({ parentColumns }) => isSameKey(parentColumns, key));
  if (!referrer) return;
  const values = { column: qualified(table.name, key), columns: qualified(referrer.child.name, referrer.key.columns) };
  throw new Refusal(say('message.database.still_needed.unique', values));
}

function isSameKey(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((name) => includesName(other, name));
}

export function isUniqueIndexOn(index: Dependent, column: string): boolean {
  return isSameKey(uniqueKeyOf(index) ?? [], [column]);
}

/** The columns that an index keeps unique in all rows, if it is made of columns alone. */
function uniqueKeyOf({ node }: Dependent): string[] | undefined {
  if (node.rule !== Kind.CreateIndex || !node.unique || node.whereClause) return undefined;
  const keys = node.sortKeys.map(({ expr }) => expr);
  return keys.every((key) => key?.rule === Kind.Column) ? keys.map(nameOf) : undefined;
}
