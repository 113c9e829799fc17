import * as Kind from '../../../generated/core-sql-kinds.js';
import { type Finding, inCaseOf, nearMisses } from '../../../toolkit.js';
import type { Model, Qualifier } from '../../model/model.js';
import { type Context, type Scope, type Source, sourcesInView } from '../../model/scope.js';
import { changeTo, finding, fixOf, inserting, replacing, say } from '../say.js';
import type { Found } from './check.js';
import { suggestion } from './suggestion.js';

/** A qualifier that no source goes by. */
export interface UnknownQualifier extends Qualifier {
  column?: string;
  context: Context;
}

type Group = [UnknownQualifier, ...UnknownQualifier[]];

const KEYWORDS_AFTER_TABLE = ['inner', 'left', 'right', 'full', 'cross', 'natural'];

/** All the uses of one wrong name in one query have one cause, so they get one finding, whose fixes mend them all. */
export function checkQualifiers(unknown: UnknownQualifier[], model: Model): Found {
  if (unknown.length === 0 && model.declarations.length === 0) return undefined;
  const keyOf = ({ node }: Scope, name: string) => `${node.from} ${model.names.fold(name)}`;
  const groups = new Map<string, Group>();
  for (const qualifier of unknown.sort((one, other) => one.node.from - other.node.from)) {
    const key = keyOf(qualifier.context.scope, qualifier.name);
    groups.get(key)?.push(qualifier) ?? groups.set(key, [qualifier]);
  }

  const found: Found[] = [];
  for (const context of model.scopes.values()) {
    const { sources } = context.scope;
    for (let index = 1; index < sources.length; index++) {
      const source = sources[index - 1] as Source;
      const keyword = keywordMeant(source, sources[index] as Source, model);
      if (!source.alias || !keyword) continue;
      const hidesTable = groups.delete(keyOf(context.scope, source.relation.name));
      const message = say(hidesTable ? 'message.syntax.misspelt_keyword' : 'message.likely.misspelt_keyword', {
        word: source.name,
        keyword,
      });
      found.push({ context, ...finding(source.alias, message, changeTo(source.alias, keyword)) });
    }
  }
  for (const group of groups.values()) found.push({ context: group[0].context, ...unknownQualifier(group, model) });
  return found;
}

/** In `from book letf join author`, the word before `join` is read as an alias. */
function keywordMeant({ alias, name }: Source, { join }: Source, { columns, names }: Model): string | undefined {
  if (alias?.rule !== Kind.BareAlias || name.length < 3 || join?.rule !== Kind.InnerJoin || join.inner)
    return undefined;
  const [keyword] = nearMisses(name, KEYWORDS_AFTER_TABLE);
  const isUsed = () => columns.values().some(({ qualifier }) => qualifier && names.same(qualifier.name, name));
  return keyword && !isUsed() ? inCaseOf(name, keyword) : undefined;
}

function unknownQualifier(uses: Group, { statement, names }: Model): Finding {
  const [{ node, name, context }] = uses;
  const renameTo = ({ name: other }: Source) =>
    fixOf(
      say('fix.replace', { text: names.quote(other) }),
      ...uses.map((use) => replacing(use.node, names.quote(other))),
    );
  const sources = sourcesInView(context).filter((source) => source.name);
  const aliased = sources.filter(({ alias, relation }) => alias && names.same(relation.name, name));
  if (aliased[0])
    return finding(
      node,
      say('message.name.hidden_by_alias', { name, alias: aliased[0].name }),
      ...aliased.map(renameTo),
    );

  const near = suggestion(name, sources);
  const hasColumns = ({ relation }: Source) =>
    relation.open || uses.every(({ column }) => column === undefined || names.columnOf(relation, column));
  const [fitting, other] = sources.filter((source) => hasColumns(source) && !source.qualifiedOnly);
  const meant = sources.find((source) => source.name === near) ?? (other ? undefined : fitting);
  // A short name, for a table that has no alias and is not otherwise named, is an alias that was never given.
  const table =
    meant &&
    (meant.node.rule === Kind.NamedTable || meant.node.rule === Kind.TableFunction) &&
    near === undefined &&
    !meant.alias &&
    name.length <= 3 &&
    meant.node.table;
  const addAlias =
    table &&
    !statement.text.toLowerCase().includes(`${meant.name.toLowerCase()}.`) &&
    fixOf(say('fix.add_alias', { table: meant.name, alias: node.text }), inserting(table.to, ` ${node.text}`));
  return finding(node, say('message.name.unknown_column.qualifier', { name }), addAlias, meant && renameTo(meant));
}
