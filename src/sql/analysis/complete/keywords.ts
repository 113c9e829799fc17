import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Names } from '../../../generated/sql-nodes.js';
import { type Keyword, pathTo } from '../../../toolkit.js';
import type { Node } from '../../model/syntax.js';
import type { SqlGap } from './focus.js';

/** Ranks the keywords at a gap, on the scale of `Rank`. One that gets no rank is not offered. */
export type KeywordRanker = (gap: SqlGap) => (keyword: Keyword<Names>) => number | undefined;

/** Phrases with commas between them, and the rank of the first. Each is a little less likely than the one before. */
export type Tier = [rank: number, phrases: string];

/** How likely each keyword is where it is legal. */
const TIERS: Tier[] = [
  [56, 'select'],
  [48, 'from, where, on, desc, asc, then, end, when, and, values, set, join, order by, group by, else, as, limit'],
  [
    42,
    'insert into, update, delete from, create table, table, index, view, primary key, not null, references, cascade, having',
  ],
  [36, 'distinct, or, left join, like, in, is null, is not null, between, not in, union, union all, with'],
  [30, 'not, case, exists, unique, default, check, foreign key, on delete, on update, over, using, drop table'],
  [24, 'alter table, create index, create view, begin, commit, rollback, intersect, except, not like, offset, cast'],
  [5, 'null'],
  [4, 'all, is'],
  [3, 'window, natural join, not deferrable, deferrable'],
  [1, 'true, false, current_date, current_time, current_timestamp'],
];
export const ORDINARY = 16;
const AFTER_IS = 70;

/**
 * `tiers` are laid over the usual ones. `definesColumns` says whether a form of statement does,
 * and `rankOfOther` ranks a keyword that is in no tier.
 */
export function keywordRanker(
  tiers: Tier[],
  definesColumns: (form: SqlGap['form']) => boolean,
  rankOfOther: (keyword: Keyword<Names>, gap: SqlGap) => number | undefined = () => ORDINARY,
): KeywordRanker {
  const ranks = new Map(
    [...TIERS, ...tiers].flatMap(([rank, phrases]) =>
      phrases.split(', ').map((phrase, index) => [phrase, rank - index / 100] as const),
    ),
  );
  return (gap) => {
    const exceptions = exceptionsAt(gap, definesColumns(gap.form));
    return (keyword) => {
      const { phrase, rule, hintModes } = keyword;
      // Aggregates are offered with the other functions.
      if (rule === Kind.aggregateName || rule === Kind.extremeName) return undefined;
      if ((rule === Kind.true || rule === Kind.false) && followsSignOfDefault(gap)) return undefined;
      // Only after `is` can `null` be something other than a value, where a value could stand too.
      if (phrase.endsWith('null') && hintModes.length === 0 && gap.hintModes.includes('value')) return AFTER_IS;
      if (phrase === 'distinct' && gap.next?.text === ')') return 0;
      return exceptions.get(phrase) ?? ranks.get(phrase) ?? rankOfOther(keyword, gap);
    };
  };
}

/** The grammar rules out `default -true` by a lookahead, which the expected tokens do not show. */
function followsSignOfDefault(gap: SqlGap): boolean {
  if (gap.form === 'select') return false;
  return pathTo<Node>(gap.statement.tree, gap.at).some(
    ({ rule, from }) => rule === Kind.SignedLiteral && from < gap.at,
  );
}

export const ranksOf = (ranks: Record<string, number>) => new Map(Object.entries(ranks));
const [AT_START, IN_COLUMNS] = [ranksOf({ end: 5, values: 5 }), ranksOf({ as: 15 })];
const ELSEWHERE = ranksOf({ 'not null': 5, values: 10 });

/** Where a keyword is far more or less likely than usual. */
function exceptionsAt({ form, hintModes, next }: SqlGap, definesColumns: boolean): ReadonlyMap<string, number> {
  if (hintModes.includes('statement')) return AT_START;
  if (form !== 'insert') return definesColumns ? IN_COLUMNS : ELSEWHERE;
  const isValue = !next || /^[,)]$/.test(next.text);
  return ranksOf({ values: hintModes.length > 0 ? 10 : 57, null: isValue ? 33 : 5, 'not null': 5 });
}
