import * as Kind from '../../../generated/core-sql-kinds.js';
import { listed, type Wording } from '../../../toolkit.js';
import type { Relation } from '../../model/relation.js';
import { descendants, type Node } from '../../model/syntax.js';
import { actionOf } from '../bind/table-builder.js';
import { say } from '../say.js';
import { type Clause, type Describer, type Topics, textOf, textsOf } from './clause.js';

/** The columns that a constraint is on: those that it lists, or the one that it is written after. */
function constrained(clause: Clause): string[] {
  if (clause.path.some(({ children }) => children.some(({ rule }) => rule === Kind.drop))) return [];
  const own = descendants(clause.node, Kind.OwnColumn);
  const named = clause.path.map(
    (node) => ('ownColumn' in node && node.ownColumn) || ('newColumnName' in node && node.newColumnName),
  );
  return clause.names(own.length > 0 ? own : named.filter((node) => !!node).slice(0, 1));
}

const onColumns =
  (describe: (table: string, columns: string[], clause: Clause) => ReturnType<Describer>): Describer =>
  (clause) => {
    const columns = constrained(clause);
    return clause.target && columns.length > 0 && describe(clause.target, columns, clause);
  };

export function primaryKeySentence(table: string, columns: readonly string[]): Wording {
  return say(columns.length > 1 ? 'here.primary_key.combined' : 'here.primary_key', {
    table,
    columns: listed(columns, 'and'),
  });
}

export function indexSentence(
  table: string | undefined,
  keys: readonly (Node | undefined)[] | undefined,
  isPartial: boolean,
) {
  const columns = textsOf(keys);
  return table && columns && say(isPartial ? 'here.index.partial' : 'here.index', { table, columns });
}

/** What sentences say of a foreign key from some columns of `child`. */
export function linkOf(
  clause: Clause,
  parentNode: Node | undefined,
  child: Relation | undefined,
  columnNodes: readonly Node[],
) {
  const { names } = clause.model;
  const [parent, columns] = [clause.name(parentNode), clause.names(columnNodes)];
  if (!parent || !child?.name) return undefined;
  const rows = names.same(parent, child.name)
    ? say('phrase.rows.referring')
    : say('phrase.rows.in', { child: child.name });
  return {
    words: { parent, child: child.name, rows, columns: listed(columns, 'and') },
    hasColumns: columns.length > 0,
    isRequired: columns.some((name) => names.columnOf(child, name)?.notNull),
  };
}

function foreignKeyAt(clause: Clause) {
  const holder = clause.find(Kind.ForeignKey, Kind.ColumnDefinition);
  const isKey = holder?.rule === Kind.ForeignKey;
  const references = isKey ? holder.references : clause.find(Kind.References);
  const columns = isKey ? holder.ownColumns : descendants(holder, Kind.NewColumnName);
  return linkOf(clause, references?.parentTable, clause.scope?.target?.relation, columns);
}

const ACTIONS = {
  cascade: 'cascade',
  'set null': 'set_null',
  'set default': 'set_default',
  restrict: 'refuse',
  'no action': 'refuse',
} as const;

export function actionSentence(clause: Clause, link: ReturnType<typeof linkOf>): Wording | undefined {
  const node = clause.find(Kind.OnDeleteClause, Kind.OnUpdateClause);
  const [action, event] = [
    actionOf(node, clause.model.statement),
    node?.rule === Kind.OnDeleteClause ? 'delete' : 'update',
  ] as const;
  const alwaysFails = action === 'set null' && link?.isRequired;
  return link && action && say(`here.on_${event}.${alwaysFails ? 'refuse' : ACTIONS[action]}`, link.words);
}

export const STRUCTURE_TOPICS: Topics = {
  referential_actions: (clause) => actionSentence(clause, foreignKeyAt(clause)),

  foreign_key(clause) {
    const link = foreignKeyAt(clause);
    return link?.hasColumns && say(link.isRequired ? 'here.foreign_key.required' : 'here.foreign_key', link.words);
  },

  primary_key: onColumns(primaryKeySentence),

  unique: onColumns((table, columns) =>
    say(columns.length > 1 ? 'here.unique.combined' : 'here.unique', { table, columns: listed(columns, 'and') }),
  ),

  not_null: onColumns((table, [column = '']) => say('here.not_null', { table, column })),

  default: onColumns((table, [column = ''], clause) => {
    const value = textOf(clause.find(Kind.DefaultConstraint)?.defaultValue);
    return value && say('here.default', { table, column, value });
  }),

  generated_column: onColumns((table, [column = ''], clause) => {
    const { closer, expr } = clause.find(Kind.Generated) ?? {};
    const expression = closer && textOf(expr);
    return expression && say('here.generated_column', { table, column, expression });
  }),

  check(clause) {
    const [table, condition] = [clause.target, textOf(clause.find(Kind.CheckConstraint)?.condition)];
    return table && condition && say('here.check', { table, condition });
  },

  index(clause) {
    const { tableName, sortKeys, whereClause } = clause.find(Kind.CreateIndex) ?? {};
    return indexSentence(
      clause.name(tableName),
      sortKeys?.map(({ expr }) => expr),
      !!whereClause,
    );
  },

  view(clause) {
    const name = clause.name(clause.find(Kind.CreateView)?.newObject?.name);
    const read = clause.model.tables.filter(({ relation }) => relation?.kind !== 'cte').map((table) => table.name);
    return name && read.length > 0 && say('here.view', { name, tables: listed([...new Set(read)], 'and') });
  },
};
