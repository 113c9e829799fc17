import { type Finding, inCaseOf, nearMisses, type TreeNode } from '../../toolkit.js';
import { columnOf } from '../catalog/relation.js';
import { fold, quoteName, sameName } from '../names.js';
import { changeTo, finding, inserting, replacing, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { type Context, type Source, sourcesInView } from '../scope/scope.js';
import { child, textOf } from '../tree.js';
import type { Report } from './report.js';
import { suggestion } from './suggestion.js';

/** The `t` of `t.column` or `t.*`, where no source goes by that name. */
export interface StrayQualifier {
  node: TreeNode;
  name: string;
  column?: string;
  context: Context;
}

const KEYWORDS_AFTER_TABLE = ['inner', 'left', 'right', 'full', 'cross', 'natural'];

/** All the uses of one wrong name in one query have one cause, so they get one finding, whose fixes mend them all. */
export function checkQualifiers(resolution: Resolution, strays: StrayQualifier[], report: Report): void {
  const groups = new Map<string, [StrayQualifier, ...StrayQualifier[]]>();
  for (const stray of strays.toSorted((one, other) => one.node.from - other.node.from)) {
    const key = `${stray.context.scope.node.from} ${fold(stray.name)}`;
    groups.get(key)?.push(stray) ?? groups.set(key, [stray]);
  }

  for (const context of resolution.scopes) {
    for (const [index, source] of context.scope.sources.entries()) {
      const keyword = keywordMeant(resolution, source, context.scope.sources[index + 1]);
      if (!source.alias || !keyword) continue;
      const hidesTable = groups.delete(`${context.scope.node.from} ${fold(source.relation.name)}`);
      const message = say(hidesTable ? 'message.syntax.misspelt_keyword' : 'message.likely.misspelt_keyword', {
        word: source.name,
        keyword,
      });
      report(finding(source.alias, message, changeTo(source.alias, keyword)), context);
    }
  }
  for (const group of groups.values()) report(strayQualifier(resolution, group), group[0].context);
}

/** In `from book letf join author`, the word before `join` is read as an alias. */
function keywordMeant({ columns }: Resolution, { alias, name }: Source, next: Source | undefined): string | undefined {
  if (alias?.rule !== 'BareAlias' || name.length < 3 || next?.join?.children[0]?.rule !== 'join') return undefined;
  const [keyword] = nearMisses(name, KEYWORDS_AFTER_TABLE);
  const isUsed = () => [...columns.values()].some(({ qualifier }) => qualifier && sameName(qualifier.name, name));
  return keyword && !isUsed() ? inCaseOf(name, keyword) : undefined;
}

function strayQualifier({ statement }: Resolution, uses: [StrayQualifier, ...StrayQualifier[]]): Finding {
  const [{ node, name, context }] = uses;
  const renameTo = ({ name: other }: Source) => ({
    title: say('fix.replace', { text: quoteName(other) }),
    edits: uses.map((use) => replacing(use.node, quoteName(other))),
  });
  const sources = sourcesInView(context).filter((source) => source.name);
  const aliased = sources.filter(({ alias, relation }) => alias && sameName(relation.name, name));
  if (aliased[0])
    return finding(
      node,
      say('message.name.hidden_by_alias', { name, alias: aliased[0].name }),
      ...aliased.map(renameTo),
    );

  const near = suggestion(
    name,
    sources.map((source) => source.name),
  );
  const hasColumns = ({ relation }: Source) =>
    relation.open || uses.every(({ column }) => column === undefined || columnOf(relation, column));
  const [fitting, other] = sources.filter((source) => hasColumns(source) && !source.qualifiedOnly);
  const meant = sources.find((source) => source.name === near) ?? (other ? undefined : fitting);
  // A short name, for a table that has no alias and is not otherwise named, is an alias that was never given.
  const table = meant && near === undefined && !meant.alias && name.length <= 3 && child(meant.node, 'Table');
  const isNamed = () => statement.text.toLowerCase().includes(`${fold(meant?.name ?? '')}.`);
  const alias = textOf(statement, node);
  const addAlias = table &&
    !isNamed() && {
      title: say('fix.add_alias', { table: meant.name, alias }),
      edits: [inserting(table.to, ` ${alias}`)],
    };
  return finding(node, say('message.name.unknown_column.qualifier', { name }), addAlias, meant && renameTo(meant));
}
