import * as Kind from '../../../generated/core-sql-kinds.js';
import { listed, type Wording } from '../../../toolkit.js';
import { isNumber, literalOf } from '../../model/expressions.js';
import { asCore, coresOf, expressionOf, onOf, usingOf, whereOf, wordsOf } from '../../model/syntax.js';
import { say } from '../say.js';
import { type Clause, type Describer, namesOf, type Topics, textOf, textsOf } from './clause.js';

const joinOf = (clause: Clause) =>
  clause.find(Kind.InnerJoin, Kind.LeftJoin, Kind.RightJoin, Kind.FullJoin, Kind.CrossJoin);

/** The names on the two sides of a join. */
function sidesOf({ scope, node: join }: Clause): { left: Wording; right: Wording } | undefined {
  const sources = scope?.sources ?? [];
  // In a self-join, only the aliases tell the sides apart.
  const byAlias = new Set(sources.map(({ relation }) => relation.name)).size < sources.length;
  const left = namesOf(
    sources.filter(({ node }) => node.to <= join.from),
    byAlias,
  );
  const right = namesOf(
    sources.filter((source) => source.join === join),
    byAlias,
  );
  return left && right && { left, right };
}

const joining =
  (describe: (sides: { left: Wording; right: Wording }, clause: Clause) => ReturnType<Describer>): Describer =>
  (clause) => {
    const sides = sidesOf(clause);
    return sides && describe(sides, clause);
  };

/** What a test such as `like` or `between` is applied to. */
const subjectOf = (clause: Clause) => textOf(clause.find(Kind.Predicate)?.subject);

function patternMeaning(pattern: string): Wording | undefined {
  const [, before, text, after] = /^(%?)([^%_]+)(%?)$/.exec(pattern) ?? [];
  if (!text) return undefined;
  return say(`phrase.pattern.${before && after ? 'contains' : before ? 'ends' : after ? 'starts' : 'is'}`, { text });
}

export const AGGREGATES = { count: 'count', sum: 'sum', avg: 'avg', min: 'min', max: 'max' } as const;

/** `meanings` says, by an aggregate's name, which of the usual ones it works like. */
export function aggregateTopic(meanings: Readonly<Record<string, keyof typeof AGGREGATES>>): Describer {
  return (clause) => {
    const [node, { tables, scope }] = [clause.find(Kind.Call), clause];
    const { name = '', role, args: [argument] = [] } = (node && clause.model.calls.get(node)) ?? {};
    const meaning = meanings[name.toLowerCase()];
    if (!meaning || role !== 'aggregate' || node?.filter || !tables || !scope || (argument && !textOf(argument)))
      return undefined;
    const over = asCore(scope.node)?.groupBy
      ? say('phrase.over.groups')
      : say(whereOf(scope.node) ? 'phrase.over.picked' : 'phrase.over.all', { tables });
    const value = meaning === 'count' && isNumber(argument) ? undefined : textOf(argument);
    if (!value) return meaning === 'count' && say('here.aggregate.rows', { over });
    if (node?.arguments?.quantifier?.distinct)
      return meaning === 'count' && say('here.aggregate.different', { value, over });
    return say(`here.aggregate.${meaning}`, { value, over });
  };
}

export const QUERY_TOPICS: Topics = {
  where(clause) {
    const [tables, condition] = [clause.tables, textOf(clause.find(Kind.WhereClause)?.condition)];
    const rule = clause.path[1]?.rule;
    const effect = rule === Kind.DeleteCore ? 'delete' : rule === Kind.UpdateCore ? 'update' : 'select';
    return (
      tables &&
      condition &&
      say(`here.where.${effect}`, { tables: effect === 'select' ? tables : (clause.target ?? tables), condition })
    );
  },

  null_logic(clause) {
    const [subject, words] = [subjectOf(clause), wordsOf(clause.node)];
    return (
      subject &&
      /^(is ?|(is )?not ?)null$/.test(words) &&
      say(words.includes('not') ? 'here.not_null_test' : 'here.null_test', { subject })
    );
  },

  like(clause) {
    const [subject, like] = [subjectOf(clause), clause.find(Kind.Like)];
    const pattern = literalOf(like?.pattern);
    const meaning = typeof pattern === 'string' && !like?.escape && patternMeaning(pattern);
    return subject && meaning && say(like?.not ? 'here.like.negated' : 'here.like', { subject, meaning });
  },

  between(clause) {
    const test = clause.find(Kind.Between);
    const [subject, low, high] = [subjectOf(clause), textOf(test?.low), textOf(test?.high)];
    const key = test?.not ? 'here.between.negated' : 'here.between';
    return clause.model.statement.sound && subject && low && high && say(key, { subject, low, high });
  },

  inner_join: joining((sides, clause) => {
    const condition = textOf(onOf(joinOf(clause))?.condition);
    return condition && say('here.inner_join', { ...sides, condition });
  }),
  left_join: joining(({ left, right }) => say('here.outer_join', { kept: left, other: right })),
  right_join: joining(({ left, right }) => say('here.outer_join', { kept: right, other: left })),
  full_join: joining((sides) => say('here.full_join', sides)),
  cross_join: joining(
    (sides, clause) => !onOf(joinOf(clause)) && !usingOf(joinOf(clause)) && say('here.cross_join', sides),
  ),

  natural_join({ scope, node }) {
    const columns = scope?.sources.find(({ join }) => join === node)?.merged;
    const isKnown = scope?.sources.every(({ relation }) => !relation.open);
    return isKnown && !!columns?.length && say('here.shared_columns', { columns: listed(columns, 'and') });
  },

  join_using(clause) {
    const columns = clause.names(clause.find(Kind.Using)?.sharedColumns);
    return columns.length > 0 && say('here.shared_columns', { columns: listed(columns, 'and') });
  },

  group_by(clause) {
    const [tables, keys] = [clause.tables, clause.find(Kind.GroupByClause)?.keys];
    const columns = !keys?.some(isNumber) && textsOf(keys);
    return tables && columns && say('here.group_by', { tables, columns });
  },

  having(clause) {
    const condition = textOf(clause.find(Kind.HavingClause)?.condition);
    return condition && say('here.having', { condition });
  },

  aggregate: aggregateTopic(AGGREGATES),

  distinct({ path: [, , holder] }) {
    const columns = textsOf(asCore(holder)?.results?.items.map(expressionOf));
    return columns && say('here.distinct', { columns });
  },

  order_by(clause) {
    const [first, ...ties] = (clause.find(Kind.OrderByClause)?.sortKeys ?? []).map(({ expr, desc }) => {
      const column = isNumber(expr)
        ? say('phrase.position', { position: textOf(expr) ?? '' })
        : (textOf(expr) ?? say('phrase.expression'));
      return say(desc ? 'phrase.sort.down' : 'phrase.sort.up', { column });
    });
    return (
      first &&
      (ties.length > 0
        ? say('here.order_by.ties', { first, ties: listed(ties, 'and') })
        : say('here.order_by', { first }))
    );
  },

  limit(clause) {
    const limit = clause.find(Kind.LimitClause);
    const [count, skipped] = [textOf(limit?.count), textOf(limit?.skipped)];
    if (!count || !/^\d+$/.test(count)) return undefined;
    return skipped ? say('here.limit.offset', { count, skipped }) : say('here.limit', { count });
  },

  alias(clause) {
    const [node, holder] = clause.path;
    const subject =
      holder?.rule === Kind.ResultColumn ? holder.expr : holder && 'table' in holder ? holder.table : undefined;
    const [original, alias] = [textOf(subject), node.rule === Kind.AsAlias && node.name && clause.model.names.of(node)];
    return original && alias && say('here.alias', { original, alias });
  },

  cte(clause) {
    const names = clause.find(Kind.PlainWith)?.ctes.flatMap(({ cteName }) => clause.name(cteName) ?? []);
    return !!names?.length && say('here.cte', { names: listed(names, 'and') });
  },

  exists(clause) {
    const [core] = coresOf(clause.find(Kind.Exists)?.query?.select);
    const [scope, parent] = [clause.model.scopeOf(core), clause.path[1]];
    const isPlain = !core?.having && !scope?.calls.some(({ role }) => role === 'aggregate');
    const [tables, condition] = [isPlain && namesOf(scope?.sources ?? []), textOf(core?.where?.condition)];
    const isNegated = parent?.rule === Kind.Not && parent.nots.length === 1;
    return tables && condition && say(isNegated ? 'here.exists.negated' : 'here.exists', { tables, condition });
  },

  upsert(clause) {
    const [table, { conflictTarget, doNothing, doUpdate } = {}] = [clause.target, clause.find(Kind.UpsertClause)];
    const columns = textsOf(conflictTarget?.sortKeys) ?? say('phrase.any_key');
    const key = doNothing?.nothing ? 'nothing' : doUpdate && (doUpdate.whereClause ? 'conditional' : 'update');
    return table && key && say(`here.upsert.${key}`, { table, columns });
  },
};
