import { type Finding, inCaseOf, listed, nearMisses } from '../../toolkit.js';
import { columnOf, kindOf, type ValueKind, visibleColumns } from '../catalog/relation.js';
import { inQuotes, quoteName, sameName } from '../names.js';
import { changeTo, finding, inserting, replacing, say } from '../say.js';
import type { ColumnUse, Resolution, TableUse } from '../scope/resolution.js';
import {
  aliasNamed,
  meaningOf,
  type Scope,
  type Source,
  seesAliases,
  sourceNamed,
  sourcesInView,
} from '../scope/scope.js';
import { aliasOf, cased, child, descendants, lastToken, nameOf, pathBelow, textOf } from '../tree.js';
import { missingFrom } from './missing-from.js';
import { checkQualifiers, type StrayQualifier } from './qualifiers.js';
import type { Check } from './report.js';
import { suggestion } from './suggestion.js';

export const checkNames: Check = (resolution, report) => {
  const { statement, catalog } = resolution;
  for (const use of resolution.tables) {
    // A foreign key's parent has its own check.
    const isParent = use.node.rule === 'ParentTable' && statement.mode !== 'simple';
    if (!use.relation && use.mustExist && catalog.isComplete && !isParent)
      report(unknownTable(resolution, use), use.context);
  }
  // By scope, once it is known: whether its unknown columns have been put down to a missing `from`.
  const lacksFrom = new Map<Scope, boolean>();
  const strays: StrayQualifier[] = [];
  for (const use of resolution.columns.values()) {
    const { meaning, node, context, qualifier } = use;
    if (meaning.is === 'ambiguous') report(ambiguousColumn(resolution, use, meaning.sources), context);
    const isParent = node.rule === 'ParentColumn' && statement.mode !== 'simple';
    if (meaning.is !== 'unknown' || isParent || lacksFrom.get(context.scope)) continue;
    const isFirst = !qualifier && !lacksFrom.has(context.scope);
    const noFrom = isFirst ? missingFrom(resolution, use) : undefined;
    if (isFirst) lacksFrom.set(context.scope, noFrom !== undefined);
    if (qualifier && !meaning.source) strays.push({ column: use.name, context, ...qualifier });
    else report(noFrom ?? unknownColumn(resolution, use, meaning.source), context);
  }
  for (const { node, context } of resolution.stars) {
    const [token = node] = node.children;
    const name = nameOf(statement, token);
    const own = { ...context, scope: { ...context.scope, outer: undefined } };
    if (!sourceNamed(own, name)) strays.push({ node: token, name, context: own });
  }
  checkQualifiers(resolution, strays, report);
};

function unknownTable({ catalog }: Resolution, { node, name, context }: TableUse): Finding {
  const near = suggestion(
    name,
    [...context.ctes.values(), ...catalog.tables.values()].map((table) => table.name),
  );
  if (near === undefined) return finding(node, say('message.name.unknown_table', { name }));
  return finding(node, say('message.name.unknown_table.near', { name, near }), changeTo(node, quoteName(near)));
}

function ambiguousColumn({ statement }: Resolution, { node, name, qualifier }: ColumnUse, sources: Source[]): Finding {
  const owners = sources.filter(
    (source) => source.name && sources.every((other) => other === source || !sameName(other.name, source.name)),
  );
  if (qualifier || owners.length < sources.length)
    return finding(node, say('message.name.ambiguous_column.unnamed', { name }));
  const tables = listed(
    owners.map((source) => say('phrase.code', { text: source.name })),
    'and',
  );
  const fixes = owners.map((source) => changeTo(node, `${quoteName(source.name)}.${textOf(statement, node)}`));
  return finding(node, say('message.name.ambiguous_column', { name, tables }), ...fixes);
}

function unknownColumn(resolution: Resolution, use: ColumnUse, named: Source | undefined): Finding {
  const { statement } = resolution;
  const { node, name, context, qualifier } = use;
  const token = lastToken(node);
  const owner = use.within ?? named;
  const sources = owner ? [owner] : sourcesInView(context).filter(({ qualifiedOnly }) => !qualifiedOnly);
  const aliases = !owner && seesAliases(context) ? context.scope.aliases.map(({ column }) => column.name) : [];
  const names: string[] = [];
  for (const { relation } of sources) for (const column of visibleColumns(relation)) names.push(column.name);
  names.push(...aliases);
  const found = suggestion(name, names);
  const holder = found === undefined ? undefined : sources.find(({ relation }) => columnOf(relation, found));
  const prefix =
    !owner && found && holder?.name && meaningOf(context, found).is === 'ambiguous' ? `${quoteName(holder.name)}.` : '';
  const rename = found !== undefined && changeTo(token, prefix + quoteName(found));
  const asText = changeTo(token, inQuotes(name, "'"));

  const isBare = node.rule === 'Column' && !qualifier;
  const isValue = isBare && standsForValue(resolution, use);
  if (isBare && textOf(statement, token).startsWith('"')) {
    return finding(
      node,
      say('message.likely.double_quoted_text', { name }),
      ...(isValue ? [asText, rename] : [rename, asText]),
    );
  }
  const special = isBare ? misreadName(resolution, use, found !== undefined) : strayColumn(resolution, use);
  if (special) return special;

  const [first, second] = sources;
  const table = !second && (first?.relation.name || first?.name);
  const problem = table ? say('phrase.no_column_in', { table, name }) : say('phrase.no_column', { name });
  if (isValue && (found === undefined || /^\p{Lu}\p{Ll}/u.test(name))) {
    return finding(token, say('message.name.unknown_column.text', { problem }), asText, rename);
  }
  if (found === undefined) return finding(token, say('message.name.unknown_column', { problem }));
  return finding(token, say('message.name.unknown_column.near', { problem, near: found }), rename, isValue && asText);
}

/** Whether a bare word stands where text would: in a row, as a new value, or on the right of a test. */
function standsForValue({ statement }: Resolution, { node, context }: ColumnUse): boolean {
  return (
    context.clause === 'value' ||
    /^(Comparison|ValueList|Like)$/.test(pathBelow(statement.tree, node).at(-1)?.rule ?? '')
  );
}

/** A bare name that is really a misspelt keyword, or an alias used too soon. */
function misreadName(
  { statement }: Resolution,
  { node, name, context }: ColumnUse,
  isNearColumn: boolean,
): Finding | undefined {
  const first = child(context.scope.node, 'Results')?.children[0];
  const startsList = first?.children[0] === node && aliasOf(first)?.rule === 'BareAlias';
  const [near] = nearMisses(name, startsList ? ['distinct'] : ['null', 'true', 'false']);
  // `Hull` is one letter from `null`, and no slip.
  if (
    near?.startsWith(name.charAt(0).toLowerCase()) &&
    (startsList || !(isNearColumn || /^\p{Lu}\p{Ll}/u.test(name)))
  ) {
    const keyword = inCaseOf(name, near);
    return finding(node, say('message.syntax.misspelt_keyword', { word: name, keyword }), changeTo(node, keyword));
  }
  const alias = context.clause === 'result' && aliasNamed(context.scope, name);
  if (!alias || alias.expression.to > node.from) return undefined;
  const expression = textOf(statement, alias.expression);
  const repeat = { title: say('fix.repeat_expression'), edits: [replacing(node, `(${expression})`)] };
  return finding(node, say('message.name.unknown_column.alias', { name }), repeat);
}

const SIMPLE_TYPES: Partial<Record<ValueKind, string>> = { integer: 'int', number: 'real', boolean: 'bool' };

/** A column that another source has, or that simple mode can add for a relationship. */
function strayColumn(
  resolution: Resolution,
  { node, name, qualifier, context, within }: ColumnUse,
): Finding | undefined {
  const { statement } = resolution;
  if (node.rule === 'ChildColumn' && within && statement.form === 'add_relationship') {
    const table = within.relation.name;
    const near = suggestion(
      name,
      within.relation.columns.map((column) => column.name),
    );
    const kind = kindOf(resolution.columnAt(descendants(statement.tree, 'ParentColumn')[0])?.column) ?? 'integer';
    const command = `${cased(statement, 'add column to')} ${quoteName(table)}: ${textOf(statement, node)}(${SIMPLE_TYPES[kind] ?? kind})`;
    const add = { title: say('fix.run_first', { command }), edits: [inserting(statement.tree.from, `${command}; `)] };
    return finding(
      node,
      say('message.name.unknown_column.link', { table, name }),
      add,
      near !== undefined && changeTo(node, quoteName(near)),
    );
  }
  const other = qualifier && sourcesInView(context).find((source) => source.name && columnOf(source.relation, name));
  if (!qualifier || !other) return undefined;
  const message = say('message.name.unknown_column.elsewhere', { table: qualifier.name, name, other: other.name });
  return finding(node, message, {
    title: say('fix.replace', { text: `${other.name}.${name}` }),
    edits: [replacing(qualifier.node, quoteName(other.name))],
  });
}
