import type { ParsedStatement, TreeNode } from '../../../../toolkit.js';
import { includesName, keysOf } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import type { Table } from '../../../schema.js';
import { child, children, nameOf, wordsOf } from '../../../tree.js';
import { type ColumnTypes, columnTypesOf } from './column-types.js';
import { type ConstraintKind, Definition, KINDS, nameIn } from './definition.js';
import { Expressions } from './expressions.js';
import type { DefaultTrial, Plan, Rule, ValueTrial } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { qualified, type Request, tableNamed } from './request.js';
import { asWritten } from './rows.js';
import { StoredValues } from './stored-values.js';
import { columnSql, type TypeName, valuesOf } from './types.js';

/** A constraint that a statement adds. */
export interface NewConstraint {
  kind: ConstraintKind;
  sql: string;
  /** The SQL of a default's value, or of a check's condition. */
  value: string;
  trials: ValueTrial[];
}

/** The constraints in `node`, for the column `name` of a table with `columns`. */
export function constraintsIn(request: Request, node: TreeNode, name: string, columns: ColumnTypes): NewConstraint[] {
  const expressions = new Expressions(request, columns);
  const [, second] = children(node, 'DefaultConstraint');
  if (second) throw request.refusal(say('message.database.type.two_defaults', { column: name }), second);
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
      ? expressions.around(constraint, (own) => (own === part ? inBrackets : request.textOf(own)))
      : request.textOf(constraint);
    return { kind, sql, value: inBrackets, trials: stored.trials };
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

export function rulesFor(constraints: readonly NewConstraint[], { table, source, ...subject }: Subject): Rule[] {
  const name = quoteName(subject.column);
  const column = qualified(table.name, [subject.column]);
  const where = (condition: string) => `select * from ${source} where ${condition}`;
  return constraints.flatMap(({ kind, value: check }): Rule | [] => {
    if (kind === 'not null') {
      return {
        breakers: where(`${name} is null`),
        complaint: (rows) => say('message.database.rows_in_the_way.not_null', { column, rows }),
      };
    }
    if (kind === 'unique') {
      return {
        breakers: where(
          `${name} in (select ${name} from ${source} group by ${name} having count(*) > 1) order by ${name}`,
        ),
        complaint: (rows) => say('message.database.rows_in_the_way.unique', { column, rows }),
      };
    }
    if (kind !== 'check') return [];
    return {
      breakers: where(`not (${check})`),
      complaint: (rows) => say('message.database.rows_in_the_way.check', { table: table.name, check, rows }),
    };
  });
}

export interface NewColumn {
  name: string;
  type: TypeName;
  constraints: NewConstraint[];
}

/** SQLite accepts a default that its column's type refuses, and then fails each insert that relies on it. */
export function defaultsOf(table: string, { name, type, constraints }: NewColumn): DefaultTrial[] {
  const values = { column: qualified(table, [name]), values: valuesOf(type) };
  return constraints
    .filter(({ kind }) => kind === 'default')
    .map(({ sql }) => ({
      columnSql: columnSql(quoteName(name), type, [sql]),
      complaint: say('message.database.type.default', values),
    }));
}

export function addConstraint(request: Request): Plan {
  const table = request.table();
  const { name } = request.column(table);
  const definition = definitionOf(request, table);
  const constraints = constraintsIn(request, request.node, name, columnTypesOf(table, request.contents));
  const kinds = constraints.map(({ kind }) => kind);
  // A column can have many checks. Of any other kind, the new constraint takes the place of the old.
  const replaced = definition.constraintsOn(name).filter(({ kind }) => kind !== 'check' && kinds.includes(kind));
  const repeated = replaced.find(({ kind }) => kind !== 'default');
  if (repeated) {
    const values = { column: qualified(table.name, [name]), kind: repeated.kind };
    throw request.refusal(say('message.database.no_change.has_constraint', values));
  }
  const added = definition.constraining(name, constraints.map(({ sql }) => sql).join(' '));
  const type = definition.types().get(fold(name));
  return {
    ...rebuild(request, { table, definition, edits: [...definition.removing(replaced), added] }),
    defaults: type ? defaultsOf(table.name, { name, type, constraints }) : [],
    trials: constraints.flatMap(({ trials }) => trials),
    rules: rulesFor(constraints, { table, column: name, source: quoteName(table.name) }),
  };
}

export function dropConstraint(request: Request): Plan {
  const table = request.table();
  const { name } = request.column(table);
  const column = qualified(table.name, [name]);
  const definition = definitionOf(request, table);
  const kind = wordsOf(request.statement, request.part('ConstraintKind'));
  const key = table.primaryKey ?? [];
  if (includesName(key, name) && (kind === 'not null' || (kind === 'unique' && key.length === 1)))
    throw request.refusal(say('message.database.still_needed.key_constraint', { column, kind }));
  if (kind === 'unique') keepUniqueIfReferredTo(request, table, [name]);

  const edits = definition.removing(definition.constraintsOn(name).filter((own) => own.kind === kind));
  const indexes = kind === 'unique' ? definition.dependents.filter((index) => isUniqueIndexOn(index, name)) : [];
  if (edits.length + indexes.length === 0)
    throw request.refusal(say('message.database.no_change.lacks_constraint', { column, kind }));
  if (edits.length > 0) return rebuild(request, { table, definition, edits, dropped: indexes });
  return { steps: indexes.map((index) => `drop index ${quoteName(nameIn(index, 'NewName'))}`) };
}

export function dropIndex(request: Request): Plan {
  const name = request.nameOf(request.part('IndexName'));
  const index = Definition.allIn(request.contents.ddl)
    .flatMap(({ dependents }) => dependents)
    .find((own) => own.form === 'create_index' && sameName(nameIn(own, 'NewName'), name));
  const table = index && tableNamed(request.contents.schema, nameIn(index, 'TableName'));
  const columns = index && uniqueKeyOf(index);
  if (table && columns && keysOf(table).filter((key) => isSameKey(key, columns)).length <= 1)
    keepUniqueIfReferredTo(request, table, columns);
  return asWritten(request);
}

function keepUniqueIfReferredTo(request: Request, table: Table, key: readonly string[]): void {
  const referrer = referrersOf(request.contents.schema, table).find(({ parentColumns }) =>
    isSameKey(parentColumns, key),
  );
  if (!referrer) return;
  const values = { column: qualified(table.name, key), columns: qualified(referrer.child.name, referrer.key.columns) };
  throw request.refusal(say('message.database.still_needed.unique', values));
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
