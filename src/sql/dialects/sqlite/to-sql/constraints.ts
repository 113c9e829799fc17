import type { ParsedStatement, TreeNode } from '../../../../toolkit.js';
import { includesName, keysOf } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import type { Table } from '../../../schema.js';
import { child, children, nameOf, wordsOf } from '../../../tree.js';
import { type ColumnTypes, columnTypesOf } from './column-types.js';
import { type PlanContext, qualified, tableNamed } from './context.js';
import { Expressions } from './expressions.js';
import type { DefaultCheck, Plan, RowRule, ValueCheck } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { asWritten } from './rows.js';
import { StoredValues } from './stored-values.js';
import { type ConstraintKind, KINDS, nameIn, TableDefinition } from './table-definition.js';
import { columnSql, type TypeName, valuesOf } from './types.js';

/** A constraint that a statement adds. */
export interface NewConstraint {
  kind: ConstraintKind;
  sql: string;
  /** The SQL of a default's value, or of a check's condition. */
  value: string;
  valueChecks: ValueCheck[];
}

/** The constraints in `node`, for the column `name` of a table with `columns`. */
export function constraintsIn(
  context: PlanContext,
  node: TreeNode,
  name: string,
  columns: ColumnTypes,
): NewConstraint[] {
  const expressions = new Expressions(context, columns);
  const [, second] = children(node, 'DefaultConstraint');
  if (second) throw context.refusal(say('message.database.type.two_defaults', { column: name }), second);
  return node.children.flatMap((constraint) => {
    const kind = KINDS[constraint.rule];
    if (!kind) return [];
    const stored = new StoredValues(expressions);
    const sqlOf = (part: TreeNode) =>
      kind === 'default' ? stored.sql(valueIn(part), columns.get(fold(name))) : expressions.sql(part);
    const part = constraint.children[kind === 'default' ? 1 : kind === 'check' ? 2 : -1];
    const value = part ? sqlOf(part) : '';
    const inBrackets = part?.rule === 'DefaultValue_computed' ? `(${value})` : value;
    const sql = part
      ? expressions.around(constraint, (own) => (own === part ? inBrackets : context.textOf(own)))
      : context.textOf(constraint);
    return { kind, sql, value: inBrackets, valueChecks: stored.valueChecks };
  });
}

/** A default without its brackets. One with a sign stays whole. */
function valueIn(node: TreeNode): TreeNode {
  const [first, second] = node.children;
  return (node.rule === 'DefaultValue_computed' ? second : !second && first) || node;
}

interface Subject {
  table: Table;
  column: string;
  /** SQL for the table's rows, with the column in them. */
  source: string;
}

export function rulesFor(constraints: readonly NewConstraint[], { table, source, ...subject }: Subject): RowRule[] {
  const name = quoteName(subject.column);
  const column = qualified(table.name, [subject.column]);
  const where = (condition: string) => `select * from ${source} where ${condition}`;
  return constraints.flatMap(({ kind, value: check }): RowRule | [] => {
    if (kind === 'not null') {
      return {
        violations: where(`${name} is null`),
        message: say('message.database.rows_in_the_way.not_null', { column, rows: '' }),
      };
    }
    if (kind === 'unique') {
      return {
        violations: where(
          `${name} in (select ${name} from ${source} group by ${name} having count(*) > 1) order by ${name}`,
        ),
        message: say('message.database.rows_in_the_way.unique', { column, rows: '' }),
      };
    }
    if (kind !== 'check') return [];
    return {
      violations: where(`not (${check})`),
      message: say('message.database.rows_in_the_way.check', { table: table.name, check, rows: '' }),
    };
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

export function addConstraint(context: PlanContext): Plan {
  const table = context.table();
  const { name } = context.column(table);
  const definition = definitionOf(context, table);
  const constraints = constraintsIn(context, context.node, name, columnTypesOf(table, context.structure));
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
    rules: rulesFor(constraints, { table, column: name, source: quoteName(table.name) }),
  };
}

export function dropConstraint(context: PlanContext): Plan {
  const table = context.table();
  const { name } = context.column(table);
  const column = qualified(table.name, [name]);
  const definition = definitionOf(context, table);
  const kind = wordsOf(context.statement, context.part('ConstraintKind'));
  const key = table.primaryKey ?? [];
  if (includesName(key, name) && (kind === 'not null' || (kind === 'unique' && key.length === 1)))
    throw context.refusal(say('message.database.still_needed.key_constraint', { column, kind }));
  if (kind === 'unique') keepUniqueIfReferredTo(context, table, [name]);

  const edits = definition.removing(definition.constraintsOn(name).filter((own) => own.kind === kind));
  const indexes = kind === 'unique' ? definition.dependents.filter((index) => isUniqueIndexOn(index, name)) : [];
  if (edits.length + indexes.length === 0)
    throw context.refusal(say('message.database.no_change.lacks_constraint', { column, kind }));
  if (edits.length > 0) return rebuild(context, { table, definition, edits, dropped: indexes });
  return { steps: indexes.map((index) => `drop index ${quoteName(nameIn(index, 'NewName'))}`) };
}

export function dropIndex(context: PlanContext): Plan {
  const name = context.nameOf(context.part('IndexName'));
  const index = TableDefinition.allIn(context.structure.ddl)
    .flatMap(({ dependents }) => dependents)
    .find((own) => own.form === 'create_index' && sameName(nameIn(own, 'NewName'), name));
  const table = index && tableNamed(context.structure.schema, nameIn(index, 'TableName'));
  const columns = index && uniqueKeyOf(index);
  if (table && columns && keysOf(table).filter((key) => isSameKey(key, columns)).length <= 1)
    keepUniqueIfReferredTo(context, table, columns);
  return asWritten(context);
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

export function isUniqueIndexOn(statement: ParsedStatement, column: string): boolean {
  return isSameKey(uniqueKeyOf(statement) ?? [], [column]);
}

/** The columns that an index keeps unique in all rows, if it is made of columns alone. */
function uniqueKeyOf(statement: ParsedStatement): string[] | undefined {
  const [index] = statement.tree.children;
  const keys = children(index, 'SortKey');
  const names = keys.flatMap(({ children: [key] }) => (key?.rule === 'Column' ? nameOf(statement, key) : []));
  return child(index, 'unique') && !child(index, 'WhereClause') && names.length === keys.length ? names : undefined;
}
