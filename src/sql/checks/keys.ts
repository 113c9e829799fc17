import type { Finding, TreeNode } from '../../toolkit.js';
import { type Catalog, declaredTable } from '../catalog/catalog.js';
import { columnOf, includesName, keysOf, type Relation } from '../catalog/relation.js';
import { actionOf } from '../catalog/table-definition.js';
import { quoteName, sameName } from '../names.js';
import { changeTo, finding, replacing, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { child, children, descendants, nameOf, pathBelow, textOf } from '../tree.js';
import { counted } from './counts.js';
import type { Check, Report } from './report.js';
import { suggestion } from './suggestion.js';

/** Foreign keys that the database accepts, and that fail only when rows are written. */
export const checkKeys: Check = (resolution, report, finalCatalog) => {
  const { statement, tables, catalog } = resolution;
  if (statement.form === 'drop_relationship') return;
  for (const { node, name, relation } of tables) {
    if (node.rule !== 'ParentTable') continue;
    const path = pathBelow(statement.tree, node);
    const isSimple = statement.mode === 'simple';
    const [holder, link] = path.slice(-2);
    if (!holder || !link) continue;

    if (relation) checkParent(resolution, node, link, relation, isSimple ? undefined : finalCatalog, report);
    else if (!isSimple && catalog.isComplete && finalCatalog().isComplete) {
      const near = suggestion(
        name,
        finalCatalog()
          .tables.values()
          .map((table) => table.name),
      );
      report(
        finding(
          node,
          say('message.likely.missing_parent', { name }),
          near !== undefined && changeTo(node, quoteName(near)),
        ),
      );
    }

    const width = relation?.primaryKey?.length;
    if (
      relation &&
      width &&
      !child(link, 'ParentColumn') &&
      width !== Math.max(children(holder, 'OwnColumn').length, 1)
    ) {
      report(
        finding(
          node,
          say('message.likely.parent_not_key.width', { table: relation.name, columns: counted('column', width) }),
        ),
      );
    }

    const own = isSimple
      ? tables.find((use) => use.node.rule === 'ChildTable')?.relation
      : resolution.scopes[0]?.scope.target?.relation;
    const columns = [
      ...children(link, 'ChildColumn'),
      ...children(holder, 'NewColumnName'),
      ...children(holder, 'OwnColumn'),
    ];
    const required =
      own && columns.map((column) => columnOf(own, nameOf(statement, column))).find((column) => column?.notNull);
    for (const clause of [...descendants(holder, 'OnDeleteClause'), ...descendants(holder, 'OnUpdateClause')]) {
      if (!required || actionOf(statement, clause) !== 'set null') continue;
      report(
        finding(
          child(clause, 'Action') ?? clause,
          say('message.likely.set_null_on_not_null', { column: required.name }),
        ),
      );
    }
  }
};

function checkParent(
  resolution: Resolution,
  parentNode: TreeNode,
  link: TreeNode,
  parent: Relation,
  finalCatalog: (() => Catalog) | undefined,
  report: Report,
): void {
  const { statement } = resolution;
  if (parent.open || parent.kind === 'virtual') return;
  const nodes = children(link, 'ParentColumn');
  const names = nodes.map((node) => nameOf(statement, node));
  const isKeyOf = (table: Relation | undefined) =>
    names.length === 0
      ? !!table?.primaryKey?.length
      : !!table &&
        keysOf(table).some((key) => key.length === names.length && names.every((name) => includesName(key, name)));
  // A unique index, or the column itself, may come later in the script.
  if (isKeyOf(parent) || (finalCatalog && isKeyOf(declaredTable(finalCatalog(), parent.name)))) return;

  const reversed = reversedLink(resolution, link);
  if (reversed) {
    report(reversed);
    return;
  }
  const table = parent.name;
  const missing = nodes.find((node) => !columnOf(parent, nameOf(statement, node)));
  const [key, more] = parent.primaryKey ?? [];
  const [first = parentNode] = nodes;
  const useKey =
    nodes.length === 1 &&
    key !== undefined &&
    !more &&
    !sameName(key, names[0] ?? '') &&
    changeTo(first, quoteName(key));
  if (missing) {
    // In simple mode this is an error, and is reported with the other names.
    if (finalCatalog)
      report(
        finding(
          missing,
          say('message.likely.missing_parent.column', { table, name: nameOf(statement, missing) }),
          useKey,
        ),
      );
  } else if (names.length === 0) report(finding(parentNode, say('message.likely.parent_not_key.keyless', { table })));
  else
    report(
      finding(
        { from: first.from, to: (nodes.at(-1) ?? first).to },
        say('message.likely.parent_not_key', { table, columns: names }),
        useKey,
      ),
    );
}

/** A relationship whose child end is a primary key, while its parent end is no key. */
function reversedLink(resolution: Resolution, link: TreeNode): Finding | undefined {
  const { statement } = resolution;
  const [parent, parentColumn, own, ownColumn] = ['ParentTable', 'ParentColumn', 'ChildTable', 'ChildColumn'].map(
    (rule) => child(link, rule),
  );
  const found = resolution.columnAt(ownColumn);
  const [key = '', more] = found?.source.relation.primaryKey ?? [];
  if (!parent || !parentColumn || !own || !ownColumn || !found || more || !sameName(key, found.column.name))
    return undefined;
  const [first, second] = [
    { from: parent.from, to: parentColumn.to },
    { from: own.from, to: ownColumn.to },
  ];
  const edits = [replacing(first, textOf(statement, second)), replacing(second, textOf(statement, first))];
  const message = say('message.likely.parent_not_key.reversed', { key: textOf(statement, second) });
  return (
    resolution.columnAt(parentColumn) &&
    finding({ from: first.from, to: second.to }, message, { title: say('fix.swap'), edits })
  );
}
