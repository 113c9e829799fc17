import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import { includesName } from '../catalog/relation.js';
import { quoteName, sameName } from '../names.js';
import type { Table } from '../schema.js';
import { child, children, nameOf, wordsOf } from '../tree.js';
import { KINDS, nameIn } from './definition.js';
import type { Plan, Rule } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { qualified, type Request } from './request.js';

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
  return {
    ...rebuild(request, { table, definition, edits: [...replaced.map(({ removal }) => removal), added] }),
    rules: rulesFor(request, constraints, { table, column: name, source: quoteName(table.name) }),
  };
}

export function dropConstraint(request: Request): Plan {
  const table = request.table();
  const { name } = request.column(table);
  const column = qualified(table.name, [name]);
  const definition = definitionOf(request, table);
  const kind = wordsOf(request.statement, request.part('ConstraintKind'));
  const isOnly = (names: readonly string[] = []) => names.length === 1 && includesName(names, name);

  if ((kind === 'not null' && includesName(table.primaryKey, name)) || (kind === 'unique' && isOnly(table.primaryKey)))
    throw request.refusal(say('message.database.still_needed.key_constraint', { column, kind }));
  const referrer = referrersOf(request.contents.schema, table).find(({ parentColumns }) => isOnly(parentColumns));
  if (kind === 'unique' && referrer) {
    const columns = qualified(referrer.child.name, referrer.key.columns);
    throw request.refusal(say('message.database.still_needed.unique', { column, columns }));
  }

  const edits = definition.constraintsOn(name).flatMap((own) => (own.kind === kind ? own.removal : []));
  const indexes = kind === 'unique' ? definition.dependents.filter((index) => isUniqueIndexOn(index, name)) : [];
  if (edits.length + indexes.length === 0)
    throw request.refusal(say('message.database.no_change.lacks_constraint', { column, kind }));
  const plan = edits.length > 0 ? rebuild(request, { table, definition, edits }) : { steps: [] };
  const drops = indexes.map((index) => `drop index ${quoteName(nameIn(index, 'NewName'))}`);
  return { ...plan, steps: [...plan.steps, ...drops] };
}

export function isUniqueIndexOn(statement: ParsedStatement, column: string): boolean {
  const [index] = statement.tree.children;
  const [key, second] = children(index, 'SortKey').map(({ children: [first] }) => first);
  const isPlain = child(index, 'unique') && !child(index, 'WhereClause') && !second && key?.rule === 'Column';
  return !!isPlain && sameName(nameOf(statement, key), column);
}
