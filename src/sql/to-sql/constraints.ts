import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import { includesName, keysOf } from '../catalog/relation.js';
import { quoteName, sameName } from '../names.js';
import type { Table } from '../schema.js';
import { child, children, nameOf, wordsOf } from '../tree.js';
import { Definition, KINDS, nameIn } from './definition.js';
import type { DefaultTrial, Plan, Rule } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { qualified, type Request, tableNamed } from './request.js';
import { asWritten } from './rows.js';
import { columnSql, type TypeName } from './types.js';

export function constraintsIn(node: TreeNode): TreeNode[] {
  return node.children.filter(({ rule }) => rule in KINDS);
}

interface Subject {
  table: Table;
  column: string;
  /** SQL for the table's rows, with the column in them. */
  source: string;
}

export function rulesFor(
  request: Request,
  constraints: readonly TreeNode[],
  { table, source, ...subject }: Subject,
): Rule[] {
  const name = quoteName(subject.column);
  const column = qualified(table.name, [subject.column]);
  const where = (condition: string) => `select * from ${source} where ${condition}`;
  return constraints.flatMap(({ rule, children: [, , condition] }): Rule | [] => {
    if (rule === 'NotNullConstraint') {
      return {
        breakers: where(`${name} is null`),
        complaint: (rows) => say('message.database.rows_in_the_way.not_null', { column, rows }),
      };
    }
    if (rule === 'Unique') {
      return {
        breakers: where(
          `${name} in (select ${name} from ${source} group by ${name} having count(*) > 1) order by ${name}`,
        ),
        complaint: (rows) => say('message.database.rows_in_the_way.unique', { column, rows }),
      };
    }
    if (rule !== 'CheckConstraint' || !condition) return [];
    const check = request.sql(condition);
    return {
      breakers: where(`not (${check})`),
      complaint: (rows) => say('message.database.rows_in_the_way.check', { table: table.name, check, rows }),
    };
  });
}

export interface NewColumn {
  name: string;
  type: TypeName;
  constraints: TreeNode[];
}

/** SQLite accepts a default that its column's type refuses, and then fails each insert that relies on it. */
export function defaultsOf(request: Request, table: string, { name, type, constraints }: NewColumn): DefaultTrial[] {
  const values = { column: qualified(table, [name]), values: say(`phrase.values.${type}`) };
  return constraints
    .filter(({ rule }) => rule === 'DefaultConstraint')
    .map((node) => ({
      columnSql: columnSql(quoteName(name), type, [request.sql(node)]),
      complaint: say('message.database.type.default', values),
    }));
}

export function addConstraint(request: Request): Plan {
  const table = request.table();
  const { name } = request.column(table);
  const definition = definitionOf(request, table);
  const constraints = constraintsIn(request.node);
  const kinds = constraints.map(({ rule }) => KINDS[rule]);
  // A column can have many checks. Of any other kind, the new constraint takes the place of the old.
  const replaced = definition.constraintsOn(name).filter(({ kind }) => kind !== 'check' && kinds.includes(kind));
  const repeated = replaced.find(({ kind }) => kind !== 'default');
  if (repeated) {
    const values = { column: qualified(table.name, [name]), kind: repeated.kind };
    throw request.refusal(say('message.database.no_change.has_constraint', values));
  }
  const added = definition.constraining(name, constraints.map((node) => request.sql(node)).join(' '));
  const type = definition.typeOf(name);
  return {
    ...rebuild(request, { table, definition, edits: [...definition.removing(replaced), added] }),
    defaults: type ? defaultsOf(request, table.name, { name, type, constraints }) : [],
    rules: rulesFor(request, constraints, { table, column: name, source: quoteName(table.name) }),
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
  const plan = edits.length > 0 ? rebuild(request, { table, definition, edits }) : { steps: [] };
  const drops = indexes.map((index) => `drop index ${quoteName(nameIn(index, 'NewName'))}`);
  return { ...plan, steps: [...plan.steps, ...drops] };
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
