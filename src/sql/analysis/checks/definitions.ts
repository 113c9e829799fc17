import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Finding } from '../../../toolkit.js';
import { type Catalog, isNameTaken, namesakeOf } from '../../model/catalog.js';
import type { Model } from '../../model/model.js';
import type { Field, Relation } from '../../model/relation.js';
import { cased, descendants, type Node, type Syntax, wordsOf } from '../../model/syntax.js';
import { newRelation } from '../bind/table-builder.js';
import { changeTo, finding, say } from '../say.js';
import type { Checks, Found } from './check.js';

export const DEFINITION_CHECKS: Checks = {
  [Kind.CreateTable]: checkCreation,
  [Kind.CreateView]: checkCreation,
  [Kind.AlterTable]: checkColumns,
  [Kind.Alteration_renameColumn]: checkRename,
  [Kind.DropTable]: ({ keyword, table }, model) => wrongKind(keyword, table?.name, model),
  [Kind.DropView]: ({ keyword, name }, model) => wrongKind(keyword, name, model),
};

function checkCreation(node: Syntax.CreateTable | Syntax.CreateView, model: Model): Found {
  const { name, ifNotExists } = node.newObject ?? {};
  const created = newRelation(node, model);
  const existing = created && namesakeOf(model.catalog, created);
  if (existing && ifNotExists) return undefined;
  const isReplaced = node.rule === Kind.CreateView && node.orReplace && existing?.kind === 'view';
  const isTaken = existing && !isReplaced && isNameTaken(model.catalog, model.semantics, existing);
  return [
    isTaken && name && finding(name, say('message.name.taken', { name: created.name })),
    checkColumns(node, model),
  ];
}

/** Code that cannot be read may have dropped a column that is listed. */
const mayHaveLostColumns = ({ open }: Relation, { isUnsure }: Catalog) => !!open && !!isUnsure;

/** The columns and keys that a statement adds to a table. */
export function checkColumns(node: Node, { declarations, names, catalog }: Model): Found {
  const isNew = (column: Field | undefined) =>
    declarations.some(({ symbol }) => symbol.is === 'column' && symbol.column === column);
  const repeated = declarations.map(({ node: name, symbol }) => {
    if (symbol.is !== 'column') return undefined;
    const { relation } = symbol.source;
    const first = names.columnOf(relation, symbol.column.name);
    const isRepeated = first !== symbol.column && (!mayHaveLostColumns(relation, catalog) || isNew(first));
    return isRepeated && finding(name, say('message.name.taken.column', { name: symbol.column.name }));
  });
  const [, second] = [...descendants(node, Kind.ColumnKey), ...descendants(node, Kind.TableKey)];
  return [repeated, second && finding(second, say('message.query.second_primary_key'))];
}

export function checkRename(
  { ownColumn, newColumnName }: Pick<Syntax.Alteration_renameColumn, 'ownColumn' | 'newColumnName'>,
  model: Model,
): Found {
  const old = model.columnAt(ownColumn);
  const other = old && newColumnName && model.names.columnOf(old.source.relation, model.names.of(newColumnName));
  return (
    other &&
    other !== old.column &&
    !mayHaveLostColumns(old.source.relation, model.catalog) &&
    finding(newColumnName, say('message.name.taken.column', { name: other.name }))
  );
}

function wrongKind(keyword: Node | undefined, nameNode: Node | undefined, model: Model): Finding | undefined {
  const { name = '', relation } = model.tableAt(nameNode) ?? {};
  const kind = relation?.materialized ? 'materialized view' : relation?.kind === 'view' ? Kind.view : Kind.table;
  // A foreign table is kept as any other.
  if (!relation || !keyword || wordsOf(keyword).replace('foreign ', '') === kind) return undefined;
  const message = say('message.query.wrong_kind', { name, kind });
  return finding(keyword, message, changeTo(keyword, cased(model.statement, kind)));
}
