import type { Finding } from '../../toolkit.js';
import { declaredTable } from '../catalog/catalog.js';
import { columnOf, type Relation } from '../catalog/relation.js';
import { quoteName } from '../names.js';
import { finding, inserting, say } from '../say.js';
import type { ColumnUse, Resolution } from '../scope/resolution.js';
import { aliasOf, cased, child, nameOf } from '../tree.js';

const MOST_FIXES = 3;

/** In a query with no `from` every column is unknown, for the one reason. */
export function missingFrom(resolution: Resolution, use: ColumnUse): Finding | undefined {
  const { statement, catalog } = resolution;
  const core = use.context.scope.node;
  const results = core.rule === 'SelectCore' && !child(core, 'From') && child(core, 'Results');
  if (!results) return undefined;
  const from = cased(statement, 'from');

  // In `select title book`, the table is read as an alias.
  const alias = aliasOf(results.children.at(-1));
  if (alias?.rule === 'BareAlias' && declaredTable(catalog, nameOf(statement, alias))) {
    const fix = { title: say('fix.insert', { text: from }), edits: [inserting(alias.from, `${from} `)] };
    return finding(alias, say('message.syntax.missing', { text: from, found: nameOf(statement, alias) }), fix);
  }

  const uses = resolution.usesIn(core).filter(({ meaning }) => meaning.is === 'unknown');
  const tables: Relation[] = [];
  for (const table of catalog.tables.values())
    if (uses.every(({ name }) => columnOf(table, name)) && tables.push(table) === MOST_FIXES) break;
  const fixes = tables.map(({ name }) => {
    const text = `${from} ${quoteName(name)}`;
    return { title: say('fix.insert', { text }), edits: [inserting(results.to, ` ${text}`)] };
  });
  return fixes.length > 0
    ? finding(use.node, say('message.name.unknown_column.no_from', { name: use.name }), ...fixes)
    : undefined;
}
