import { listed } from '../../toolkit.js';
import { columnOf } from '../catalog/relation.js';
import { actionOf } from '../catalog/table-definition.js';
import { sameName } from '../names.js';
import { say } from '../say.js';
import { child, children, wordsOf } from '../tree.js';
import type { Clause, Teller } from './clause.js';

/** The columns that a constraint is on: those that it lists, or the one that it is written after. */
function constrained(clause: Clause): string[] {
  if (clause.statement.form?.startsWith('drop_') || child(clause.around[0], 'drop')) return [];
  const listedColumns = clause.names('OwnColumn');
  if (listedColumns.length > 0) return listedColumns;
  const holder = clause.around.find((node) => child(node, 'NewColumnName', 'OwnColumn'));
  return holder ? clause.names(child(holder, 'OwnColumn') ? 'OwnColumn' : 'NewColumnName', holder) : [];
}

const onColumns =
  (tell: (table: string, columns: string[], clause: Clause) => ReturnType<Teller>): Teller =>
  (clause) => {
    const columns = constrained(clause);
    return clause.target && columns.length > 0 && tell(clause.target, columns, clause);
  };

/** The two sides of the foreign key or relationship that the clause is in. */
function linkOf(clause: Clause) {
  const path = [clause.node, ...clause.around];
  const link = path.find(
    ({ rule }) => rule === 'AddRelationship' || rule === 'ForeignKey' || rule === 'ColumnDefinition',
  );
  const reference = path.find(({ rule }) => rule === 'References') ?? link;
  const parent = reference && clause.name('ParentTable', reference);
  const table = link?.rule === 'AddRelationship' ? clause.name('ChildTable', link) : clause.target;
  const columns = link ? ['ChildColumn', 'OwnColumn', 'NewColumnName'].flatMap((rule) => clause.names(rule, link)) : [];
  if (!parent || !table) return undefined;
  const own =
    clause.resolution.tables.find(({ node }) => node.rule === 'ChildTable')?.relation ?? clause.scope?.target?.relation;
  const words = {
    parent,
    child: table,
    rows: sameName(parent, table) ? say('phrase.rows.referring') : say('phrase.rows.in', { child: table }),
    columns: listed(columns, 'and'),
  };
  return {
    words,
    hasColumns: columns.length > 0,
    isRequired: !!own && columns.some((name) => columnOf(own, name)?.notNull),
  };
}

const ACTIONS = {
  cascade: 'cascade',
  'set null': 'set_null',
  'set default': 'set_default',
  restrict: 'refuse',
  'no action': 'refuse',
} as const;

export const STRUCTURE: Record<string, Teller> = {
  referential_actions(clause) {
    const [link, action] = [linkOf(clause), actionOf(clause.statement, clause.node)];
    const event = clause.node.rule === 'OnDeleteClause' ? 'delete' : 'update';
    const alwaysFails = action === 'set null' && link?.isRequired;
    return link && action && say(`here.on_${event}.${alwaysFails ? 'refuse' : ACTIONS[action]}`, link.words);
  },

  foreign_key(clause) {
    const link = linkOf(clause);
    return link?.hasColumns && say(link.isRequired ? 'here.foreign_key.required' : 'here.foreign_key', link.words);
  },

  cardinality_one_to_many(clause) {
    const link = linkOf(clause);
    return link && say('here.one_to_many', link.words);
  },

  cardinality_many_to_many(clause) {
    const [one, other] = clause.around[0] ? clause.names('TableName', clause.around[0]) : [];
    return one && other && say('here.many_to_many', { one, other });
  },

  primary_key(clause) {
    const own = clause.node.rule === 'Key' ? clause.scope?.target?.relation.primaryKey : constrained(clause);
    const table = clause.target;
    return (
      table &&
      !!own?.length &&
      say(own.length > 1 ? 'here.primary_key.combined' : 'here.primary_key', { table, columns: listed(own, 'and') })
    );
  },

  unique: onColumns((table, columns) =>
    say(columns.length > 1 ? 'here.unique.combined' : 'here.unique', { table, columns: listed(columns, 'and') }),
  ),

  not_null: onColumns((table, [column = '']) => say('here.not_null', { table, column })),

  default: onColumns((table, [column = ''], clause) => {
    const value = clause.text(clause.node.children[1]);
    return value && say('here.default', { table, column, value });
  }),

  autoincrement: (clause) => clause.target && say('here.autoincrement', { table: clause.target }),

  generated_column: onColumns((table, [column = ''], clause) => {
    const expression =
      child(clause.node, ')') &&
      clause.text(clause.node.children[clause.node.children.findIndex(({ rule }) => rule === '(') + 1]);
    return expression && say('here.generated_column', { table, column, expression });
  }),

  check(clause) {
    const [table, condition] = [clause.target, clause.text(clause.node.children[2])];
    return table && condition && say('here.check', { table, condition });
  },

  index(clause) {
    const table = clause.name('TableName');
    const columns = clause.texts([
      ...children(clause.node, 'OwnColumn'),
      ...children(clause.node, 'SortKey').flatMap(({ children: [key] }) => key ?? []),
    ]);
    return (
      table &&
      columns &&
      say(child(clause.node, 'WhereClause') ? 'here.index.partial' : 'here.index', { table, columns })
    );
  },

  view(clause) {
    const name = clause.name('NewName');
    const read = [
      ...new Set(clause.resolution.tables.filter(({ relation }) => relation?.kind !== 'cte').map((use) => use.name)),
    ];
    return name && read.length > 0 && say('here.view', { name, tables: listed(read, 'and') });
  },

  trigger(clause) {
    const { node, statement } = clause;
    const [name, table, event, time] = [
      clause.name('NewName'),
      clause.name('TableName'),
      child(node, 'TriggerEvent'),
      child(node, 'TriggerTime'),
    ];
    if (!name || !table || !event) return undefined;
    const when = time ? wordsOf(statement, time) : 'before';
    const isConditional = child(node, 'when') || child(event.children[0], 'of');
    const values = { name, table, time: when, event: wordsOf(statement, event).slice(0, 'insert'.length) };
    return say(isConditional ? 'here.trigger.conditional' : 'here.trigger', values);
  },
};
