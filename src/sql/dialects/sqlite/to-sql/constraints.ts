import * as Kind from '../../../../generated/sql-kinds.js';
import { replacing, type Wording } from '../../../../toolkit.js';
import { keysOf } from '../../../model/relation.js';
import type { Table } from '../../../model/schema.js';
import { wordsOf } from '../../../model/syntax.js';
import { fold, includesName, quoteName, sameName } from '../names.js';
import { type ColumnTypes, columnTypesOf } from './column-types.js';
import { type PlanContext, qualified, tableNamed } from './context.js';
import { Expressions } from './expressions.js';
import type { DefaultCheck, Plan, RowRule, ValueCheck } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { StoredValues } from './stored-values.js';
import { edited, type Node, nameOf, required, type Syntax } from './syntax.js';
import { CONSTRAINT_KINDS, type ConstraintKind, type Dependent, TableDefinition } from './table-definition.js';
import { columnSql, type TypeName, valuesOf } from './types.js';

/** A constraint that a statement adds. */
export interface NewConstraint {
  kind: ConstraintKind;
  sql: string;
  /** The SQL of a default's value, or of a check's condition. */
  value: string;
  valueChecks: ValueCheck[];
}

/** Translates the constraints for the column `name` of a table with `columns`. */
export function constraintsOf(nodes: readonly Node[], name: string, columns: ColumnTypes, context: PlanContext) {
  const expressions = new Expressions(context, columns);
  const [, second] = nodes.filter(({ rule }) => rule === Kind.DefaultConstraint);
  if (second) throw context.refusal(say('message.database.type.two_defaults', { column: name }), second);
  return nodes.map((node): NewConstraint => {
    const kind = CONSTRAINT_KINDS[node.rule] ?? 'other';
    const stored = new StoredValues(expressions);
    const withValue = (part: Node | undefined, value: string) => {
      return { kind, sql: edited(node, [replacing(required(part), value)]), value, valueChecks: stored.valueChecks };
    };
    if (node.rule === Kind.CheckConstraint) return withValue(node.condition, expressions.sql(required(node.condition)));
    if (node.rule !== Kind.DefaultConstraint) return { kind, sql: node.text, value: '', valueChecks: [] };
    const given = required(node.defaultValue);
    const column = columns.get(fold(name));
    if (given.rule === Kind.ComputedDefault) return withValue(given, `(${stored.sql(required(given.expr), column)})`);
    const value = (given.rule === Kind.SignedLiteral && !given.sign && given.literal) || given;
    return withValue(given, stored.sql(value, column));
  });
}

/** The rules that existing rows must keep for new constraints. `source` is SQL for the rows, with the column in them. */
export function rulesFor(constraints: readonly NewConstraint[], table: string, own: string, source: string): RowRule[] {
  const [name, column] = [quoteName(own), qualified(table, [own])];
  const rule = (condition: string, message: Wording) => ({
    violations: `select * from ${source} where ${condition}`,
    message,
  });
  const repeated = `${name} in (select ${name} from ${source} group by ${name} having count(*) > 1) order by ${name}`;
  return constraints.flatMap(({ kind, value: check }) => {
    const values = { table, column, check, rows: '' };
    if (kind === 'not null') return rule(`${name} is null`, say('message.database.rows_in_the_way.not_null', values));
    if (kind === 'unique') return rule(repeated, say('message.database.rows_in_the_way.unique', values));
    return kind === 'check' ? rule(`not (${check})`, say('message.database.rows_in_the_way.check', values)) : [];
  });
}

export interface NewColumn {
  name: string;
  type: TypeName;
  constraints: NewConstraint[];
}

/** SQLite accepts a default that its column's type refuses, and then fails each insert that relies on it. */
export function defaultChecksOf(table: string, { name, type, constraints }: NewColumn): DefaultCheck[] {
  const values = { column: qualified(table, [name]), values: valuesOf(type) };
  return constraints
    .filter(({ kind }) => kind === 'default')
    .map(({ sql }) => ({
      columnSql: columnSql(quoteName(name), type, [sql]),
      message: say('message.database.type.default', values),
    }));
}

export function addConstraint(node: Syntax.AddConstraint, context: PlanContext): Plan {
  const table = context.table(node.table);
  const { name } = context.column(table, node.ownColumn);
  const definition = definitionOf(context, table);
  const constraints = constraintsOf(node.columnConstraints, name, columnTypesOf(table, context.structure), context);
  const kinds = constraints.map(({ kind }) => kind);
  // A column can have many checks. Of any other kind, the new constraint takes the place of the old.
  const replaced = definition.constraintsOn(name).filter(({ kind }) => kind !== 'check' && kinds.includes(kind));
  const repeated = replaced.find(({ kind }) => kind !== 'default');
  if (repeated) {
    const values = { column: qualified(table.name, [name]), kind: repeated.kind };
    throw context.refusal(say('message.database.no_change.has_constraint', values));
  }
  const added = definition.constraining(name, constraints.map(({ sql }) => sql).join(' '));
  const type = definition.types().get(fold(name));
  return {
    ...rebuild(context, { table, definition, edits: [...definition.removing(replaced), added] }),
    defaultChecks: type ? defaultChecksOf(table.name, { name, type, constraints }) : [],
    valueChecks: constraints.flatMap(({ valueChecks }) => valueChecks),
    rules: rulesFor(constraints, table.name, name, quoteName(table.name)),
  };
}

export function dropConstraint(node: Syntax.DropConstraint, context: PlanContext): Plan {
  const table = context.table(node.table);
  const { name } = context.column(table, node.ownColumn);
  const column = qualified(table.name, [name]);
  const definition = definitionOf(context, table);
  const kind = wordsOf(required(node.constraintKind));
  const key = table.primaryKey ?? [];
  if (includesName(key, name) && (kind === 'not null' || (kind === 'unique' && key.length === 1)))
    throw context.refusal(say('message.database.still_needed.key_constraint', { column, kind }));
  if (kind === 'unique') keepUniqueIfReferredTo(context, table, [name]);

  const edits = definition.removing(definition.constraintsOn(name).filter((own) => own.kind === kind));
  const indexes = kind === 'unique' ? definition.dependents.filter((index) => isUniqueIndexOn(index, name)) : [];
  if (edits.length + indexes.length === 0)
    throw context.refusal(say('message.database.no_change.lacks_constraint', { column, kind }));
  if (edits.length > 0) return rebuild(context, { table, definition, edits, dropped: indexes });
  return { steps: indexes.map((index) => `drop index ${quoteName(index.name)}`) };
}

export function dropIndex(node: Syntax.DropIndex, context: PlanContext): Plan {
  const name = nameOf(node.name);
  const index = TableDefinition.allIn(context.structure.ddl)
    .flatMap(({ dependents }) => dependents)
    .find((own) => own.node.rule === Kind.CreateIndex && sameName(own.name, name));
  const table = index && tableNamed(context.structure.schema, index.table);
  const columns = index && uniqueKeyOf(index);
  if (table && columns && keysOf(table).filter((key) => isSameKey(key, columns)).length <= 1)
    keepUniqueIfReferredTo(context, table, columns);
  return { steps: [node.text] };
}

function keepUniqueIfReferredTo(context: PlanContext, table: Table, key: readonly string[]): void {
  const referrer = referrersOf(context.structure.schema, table).find(({ parentColumns }) =>
    isSameKey(parentColumns, key),
  );
  if (!referrer) return;
  const values = { column: qualified(table.name, key), columns: qualified(referrer.child.name, referrer.key.columns) };
  throw context.refusal(say('message.database.still_needed.unique', values));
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
