import * as Kind from '../../../generated/sql-kinds.js';
import { inCaseOf, nearMisses } from '../../../toolkit.js';
import { atOnce, type Checks, type Found, notAllowed, whenCompiled } from '../../analysis/checks/check.js';
import { broken, unknownObject } from '../../analysis/checks/objects.js';
import { outsideTransactions } from '../../analysis/checks/transactions.js';
import { widthAgainst, wrongRow } from '../../analysis/checks/widths.js';
import { eventOf, triggersOf, type ValueRules } from '../../analysis/checks/writes.js';
import { changeTo, finding } from '../../analysis/say.js';
import { objectsOn } from '../../model/alterations.js';
import { readableTable } from '../../model/catalog.js';
import { isComparing, isNull, isTested, literalOf } from '../../model/expressions.js';
import type { ColumnReference, Model } from '../../model/model.js';
import type { Context } from '../../model/scope.js';
import { descendants, type Syntax, wordsOf } from '../../model/syntax.js';
import { COLLATIONS } from './builtins.js';
import { isSchemaTable, wrongKind } from './definition-checks.js';
import { names } from './names.js';
import { say } from './say.js';
import { isSelfNumbering } from './semantics.js';

/** What SQLite refuses in queries, in changes to rows, and in upkeep. */
export const QUERY_CHECKS: Checks = {
  [Kind.InsertCore]: wrongTarget,
  [Kind.UpdateCore]: wrongTarget,
  [Kind.DeleteCore]: wrongTarget,
  [Kind.ConflictTarget]: ({ sortKeys }) =>
    sortKeys.map(({ nullsOrder }) => nullsOrder && atOnce(notAllowed(nullsOrder, 'on conflict'))),
  [Kind.TableStar]: (node, _, { scope }) => scope.node.rule === Kind.ReturningClause && notAllowed(node, 'returning'),
  [Kind.NamedTable]: (node, model) => node.indexChoice && wrongIndex(node.indexChoice, node.table, model),
  [Kind.In]: (node, model) =>
    node.members?.rule === Kind.MemberTable &&
    wrongRow(node.members, widthAgainst(node, model.ancestorsOf(node)[0], model), model),
  [Kind.CollateClause]: unknownCollation,
  [Kind.Raise]: (node, model) =>
    model.statement.tree.command?.rule !== Kind.CreateTrigger &&
    whenCompiled(finding(node, say('message.query.not_allowed.raise')), model),
  [Kind.Parameter]: (node) => /^\?0+$/.test(node.text) && atOnce(finding(node, say('message.query.not_allowed.zero'))),
  [Kind.LimitClause](node, model) {
    const count = node.children.find((own) => isNull(own) || !Number.isInteger(+(literalOf(own) ?? 0)));
    // The limit of a subquery is worked out only if that is run.
    return count && model.ancestorsOf(node).length < 3 && notAllowed(count, 'limit');
  },
  [Kind.Vacuum]: (node, model) => outsideTransactions(node, model),
  [Kind.Analyze]: (node, model) => unknownSubject(node, ['main', 'temp'], model),
  [Kind.Reindex]: (node, model) => unknownSubject(node, [...COLLATIONS, 'expressions'], model),
};

export const valueRules: ValueRules = {
  refusesNull: (table, column) =>
    (column.notNull || (!!(table.withoutRowid ?? table.strict) && names.includes(table.primaryKey, column.name))) &&
    !isSelfNumbering(table, column),
  refusesLiteral(table, column, literal) {
    const value = table.strict || isSelfNumbering(table, column) ? literalOf(literal) : undefined;
    if (value === undefined) return false;
    switch (column.type?.toLowerCase()) {
      case 'int':
      case 'integer':
        return !Number.isInteger(+value);
      case 'real':
        return Number.isNaN(+value);
      default:
        return names.same(column.type ?? '', 'blob');
    }
  },
  forgives(node, { columns }, column) {
    const clause = node.rule === Kind.InsertCore ? node.insertInto : node.rule === Kind.UpdateCore && node.orConflict;
    const words = clause ? wordsOf(clause) : '';
    // `replace` puts the default in place of a null.
    if (column.default !== undefined && /replace/.test(words + column.onConflict)) return true;
    return /ignore/.test(words) || columns.some(({ onConflict }) => onConflict === 'ignore');
  },
};

function wrongTarget(
  node: Syntax.InsertCore | Syntax.UpdateCore | Syntax.DeleteCore,
  model: Model,
  at: Context,
): Found {
  const relation = model.scopeOf(node)?.target?.relation;
  const choice = node.rule !== Kind.InsertCore && node.indexChoice;
  if (!relation || !(choice || relation.kind || model.catalog.droppedInUse)) return undefined;
  const { table } = node.target ?? {};
  const wrong = choice && wrongIndex(choice, table, model);
  if (wrong || !table) return wrong;
  const { kind = 'table' } = relation;
  const words = eventOf(node);
  if (kind !== 'table' && node.rule === Kind.InsertCore && node.givenRows?.upserts?.[0])
    return wrongKind(table.name, [], 'on conflict', model);
  const [statement] = kind === 'table' ? [] : model.ancestorsOf(node);
  const returns = statement && 'returning' in statement && statement.returning;
  if (kind === 'virtual' && returns && words !== 'insert') return wrongKind(table.name, [], 'returning', model);
  if (kind === 'function' || (kind === 'virtual' && isSchemaTable(table.name, model)))
    return wrongKind(table.name, [], words, model);
  // Inside a trigger, what is missing may be made later.
  if (at.isDeferred || (kind !== 'view' && !model.catalog.droppedInUse) || model.catalog.isPartial) return undefined;
  const triggers = triggersOf(relation, node, model);
  // With `returning`, SQLite is content with a trigger for any change.
  if (kind === 'view' && (returns ? objectsOn(model.catalog, 'trigger', relation) : triggers).length === 0)
    return finding(table, say('message.query.read_only', { name: relation.name, words }));
  return triggers.map((trigger) => trigger.event === words && broken(table, trigger, model)).find(Boolean);
}

function wrongIndex(choice: Syntax.IndexChoice, table: Syntax.Table | undefined, model: Model): Found {
  const node = choice.rule === Kind.IndexChoice_named ? choice.indexName : undefined;
  const { relation, context } = model.tableAt(table?.name) ?? {};
  // SQLite gives names that start like this to the indexes of keys.
  if (!node || !relation || context?.isDeferred || /^sqlite_/i.test(names.of(node))) return undefined;
  const index = model.catalog.indexes.get(names.fold(names.of(node)));
  if (!index) return unknownObject('index', node, model);
  const isOthers = !model.catalog.isPartial && !names.same(index.table, relation.name);
  return (
    isOthers && finding(node, say('message.name.unknown_object.index', { table: relation.name, name: index.name }))
  );
}

/** Other databases' collations. A program can add any other, so that is only questioned. */
const FOREIGN_COLLATION = /^(utf-?8|utf16|latin\d|sql_latin|ascii|ucs|posix$|c$|default$)|_(ci|cs|bin|as|ai)$/i;

function unknownCollation(clause: Syntax.CollateClause, model: Model): Found {
  const node = clause.bareName;
  const name = node && names.of(node);
  if (!name || names.includes(COLLATIONS, name)) return undefined;
  const [near] = nearMisses(name, COLLATIONS);
  const problem = say('message.name.unknown_object.collation', { name });
  if (!near && !FOREIGN_COLLATION.test(name))
    return finding(node, say('message.likely.unknown_name.added', { problem }));
  const found = finding(node, problem, near !== undefined && changeTo(node, inCaseOf(name, near)));
  const [value, holder, outer] = model.ancestorsOf(clause);
  if (value?.rule !== Kind.Collated && !isTested(value)) return found;
  // It is looked up only when something is compared by it, which `like` and a search by row number do not do.
  const user = isTested(holder) ? holder.tests[0] : holder;
  const isPlain = ({ meaning }: ColumnReference) =>
    meaning.is === 'column' &&
    meaning.column.name !== 'rowid' &&
    !isSelfNumbering(meaning.source.relation, meaning.column);
  const isOverruled = user === holder && descendants(outer, Kind.CollateClause)[0] !== clause;
  const isUsed = isComparing(user)
    ? !model.catalog.isPartial && !isOverruled && model.columnsIn(holder).every(isPlain)
    : user?.rule === Kind.SortKey || user?.rule === Kind.GroupByClause;
  return isUsed ? whenCompiled(found, model) : finding(node, say('message.likely.unknown_name.added', { problem }));
}

/** `others` are the names, besides those of tables and indexes, that the statement takes. */
function unknownSubject({ name: node, schemaName }: Syntax.Analyze | Syntax.Reindex, others: string[], model: Model) {
  const name = node && !schemaName ? names.of(node) : undefined;
  const isKnown = !name || names.includes(others, name) || readableTable(model.catalog, name);
  return !isKnown && unknownObject('index', node, model, 'table or index');
}
