import { listed, type Wording } from '../../toolkit.js';
import { say } from '../say.js';
import { child, children, itemsOf, literalOf, nameOf, wordsOf } from '../tree.js';
import { type Clause, namesOf, type Teller } from './clause.js';

const joining =
  (tell: (sides: { left: Wording; right: Wording }, condition: string | undefined) => ReturnType<Teller>): Teller =>
  (clause) => {
    const sources = clause.scope?.sources ?? [];
    // In a self-join, only the aliases tell the sides apart.
    const byAlias = new Set(sources.map(({ relation }) => relation.name)).size < sources.length;
    const left = namesOf(
      sources.filter(({ node }) => node.to <= clause.node.from),
      byAlias,
    );
    const right = namesOf(
      sources.filter(({ join }) => join === clause.node),
      byAlias,
    );
    return left && right && tell({ left, right }, clause.text(child(clause.node, 'On')?.children[1]));
  };

/** What a test such as `like` or `between` is applied to. */
function subjectOf(clause: Clause): string | undefined {
  return clause.text(clause.around.find(({ rule }) => rule === 'Predicate')?.children[0]);
}

function patternMeaning(pattern: string): Wording | undefined {
  const [, before, text, after] = /^(%?)([^%_]+)(%?)$/.exec(pattern) ?? [];
  if (!text) return undefined;
  return say(`phrase.pattern.${before && after ? 'contains' : before ? 'ends' : after ? 'starts' : 'is'}`, { text });
}

const AGGREGATES = { count: 'count', sum: 'sum', total: 'sum', avg: 'avg', min: 'min', max: 'max' } as const;

export const QUERIES: Record<string, Teller> = {
  where(clause) {
    const [tables, condition] = [clause.tables, clause.text(clause.node.children[1])];
    const rule = clause.around[0]?.rule ?? '';
    const effect = rule.startsWith('Delete') ? 'delete' : rule.startsWith('Update') ? 'update' : 'select';
    return (
      tables &&
      condition &&
      say(`here.where.${effect}`, { tables: effect === 'select' ? tables : (clause.target ?? tables), condition })
    );
  },

  null_logic(clause) {
    const subject = subjectOf(clause);
    const words = wordsOf(clause.statement, clause.node);
    return (
      subject &&
      /^(is ?|(is )?not ?)null$/.test(words) &&
      say(words.includes('not') ? 'here.not_null_test' : 'here.null_test', { subject })
    );
  },

  like(clause) {
    const [subject, pattern] = [subjectOf(clause), literalOf(clause.statement, clause.node.children.at(-1))];
    const meaning = typeof pattern === 'string' && !child(clause.node, 'escape') && patternMeaning(pattern);
    return (
      subject && meaning && say(child(clause.node, 'not') ? 'here.like.negated' : 'here.like', { subject, meaning })
    );
  },

  between(clause) {
    const [words, ...parts] = clause.around.find(({ rule }) => rule === 'Between')?.children ?? [];
    const [subject, low, high] = [subjectOf(clause), clause.text(parts[0]), clause.text(parts[2])];
    const key = child(words, 'not') ? 'here.between.negated' : 'here.between';
    return clause.statement.sound && subject && low && high && say(key, { subject, low, high });
  },

  inner_join: joining((sides, condition) => (condition ? say('here.inner_join', { ...sides, condition }) : undefined)),
  left_join: joining(({ left, right }) => say('here.outer_join', { kept: left, other: right })),
  right_join: joining(({ left, right }) => say('here.outer_join', { kept: right, other: left })),
  full_join: joining((sides) => say('here.full_join', sides)),
  cross_join: (clause) =>
    !child(clause.node, 'On', 'Using') && joining((sides) => say('here.cross_join', sides))(clause),

  natural_join(clause) {
    const columns = clause.scope?.sources.find(({ join }) => join === clause.node)?.merged;
    const isKnown = clause.scope?.sources.every(({ relation }) => !relation.open);
    return isKnown && !!columns?.length && say('here.shared_columns', { columns: listed(columns, 'and') });
  },

  join_using(clause) {
    const columns = clause.names('SharedColumn');
    return columns.length > 0 && say('here.shared_columns', { columns: listed(columns, 'and') });
  },

  group_by(clause) {
    const [tables, keys] = [clause.tables, itemsOf(clause.node, 2)];
    const columns = keys.every(({ rule }) => rule !== 'number') && clause.texts(keys);
    return tables && columns && say('here.group_by', { tables, columns });
  },

  having(clause) {
    const condition = clause.text(clause.node.children[1]);
    return condition && say('here.having', { condition });
  },

  aggregate(clause) {
    const call = clause.resolution.calls.find(({ nameNode }) => nameNode.from === clause.node.from);
    const name = call?.name.toLowerCase() ?? '';
    const { tables, scope } = clause;
    const isPlain = call?.role === 'aggregate' && !child(call.node, 'FilterClause') && Object.hasOwn(AGGREGATES, name);
    if (!isPlain || !tables) return undefined;
    const over = child(scope?.node, 'GroupByClause')
      ? say('phrase.over.groups')
      : say(child(scope?.node, 'WhereClause') ? 'phrase.over.picked' : 'phrase.over.all', { tables });
    if (call.args[0] && !clause.text(call.args[0])) return undefined;
    const value = name === 'count' && call.args[0]?.rule === 'number' ? undefined : clause.text(call.args[0]);
    if (!value) return name === 'count' && say('here.aggregate.rows', { over });
    const isDistinct = /\( distinct/.test(wordsOf(clause.statement, clause.node).slice(0, name.length + 12));
    if (isDistinct) return name === 'count' && say('here.aggregate.different', { value, over });
    return say(`here.aggregate.${AGGREGATES[name as keyof typeof AGGREGATES]}`, { value, over });
  },

  distinct(clause) {
    const results = clause.around[0]?.rule === 'Quantifier' && child(clause.around[1], 'Results');
    const columns =
      results &&
      !child(results, 'Result_star', 'Result_tableStar') &&
      clause.texts(itemsOf(results).flatMap(({ children: [value] }) => value ?? []));
    return columns && say('here.distinct', { columns });
  },

  order_by(clause) {
    const keys = children(clause.node, 'SortKey').map((key) => {
      const [value] = key.children;
      const column =
        value?.rule === 'number'
          ? say('phrase.position', { position: clause.text(value) ?? '' })
          : (clause.text(value) ?? say('phrase.expression'));
      return say(child(key, 'desc') ? 'phrase.sort.down' : 'phrase.sort.up', { column });
    });
    const [first, ...ties] = keys;
    return (
      first &&
      (ties.length > 0
        ? say('here.order_by.ties', { first, ties: listed(ties, 'and') })
        : say('here.order_by', { first }))
    );
  },

  limit(clause) {
    const [first, joiner, second] = child(clause.node, 'RowRange')?.children ?? [];
    const [count, skipped] = (joiner?.rule === ',' ? [second, first] : [first, second]).map((node) =>
      clause.text(node),
    );
    if (!count || !/^\d+$/.test(count) || (joiner && !second)) return undefined;
    return skipped ? say('here.limit.offset', { count, skipped }) : say('here.limit', { count });
  },

  alias(clause) {
    const [holder, result] = clause.around;
    const subject = holder?.rule === 'ResultAlias' ? result?.children[0] : child(holder, 'Table');
    const original = clause.text(subject);
    return (
      original &&
      clause.node.children.length > 1 &&
      say('here.alias', { original, alias: nameOf(clause.statement, clause.node) })
    );
  },

  cte(clause) {
    const names = children(clause.node, 'Cte').flatMap((cte) => clause.name('CteName', cte) ?? []);
    return names.length > 0 && say('here.cte', { names: listed(names, 'and') });
  },

  exists(clause) {
    const core = child(child(child(clause.node, 'Query'), 'Select'), 'SelectCore');
    const isPlain =
      !child(core, 'HavingClause') &&
      !clause.resolution.calls.some(({ role, context }) => role === 'aggregate' && context.scope.node === core);
    const tables = isPlain && namesOf(clause.resolution.scopeOf(core)?.sources ?? []);
    const condition = clause.text(child(core, 'WhereClause')?.children[1]);
    const isNegated = clause.around[0]?.rule === 'Negation' && clause.around[0].children.length === 2;
    return tables && condition && say(isNegated ? 'here.exists.negated' : 'here.exists', { tables, condition });
  },

  upsert(clause) {
    const table = clause.target;
    const columns = clause.texts(children(child(clause.node, 'ConflictTarget'), 'SortKey')) ?? say('phrase.any_key');
    if (table && child(child(clause.node, 'UpsertAction_nothing'), 'nothing'))
      return say('here.upsert.nothing', { table, columns });
    const update = child(clause.node, 'UpsertAction_update');
    return (
      table &&
      update &&
      say(child(update, 'WhereClause') ? 'here.upsert.conditional' : 'here.upsert.update', { table, columns })
    );
  },
};
