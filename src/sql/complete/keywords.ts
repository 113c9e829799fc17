import type { Gap, Keyword } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';

// How likely each keyword is where it is legal, on the scale of `Rank`. In a tier, the earlier is the likelier.
const TIERS: [rank: number, phrases: string][] = [
  [56, 'select'],
  [48, 'from, where, on, desc, then, end, when, and, values, set, join, order by, group by, else, as, limit'],
  [42, 'insert into, update, delete from, create table, table, primary key, not null, references, cascade, having'],
  [36, 'distinct, or, asc, left join, like, in, is null, is not null, between, not in, union, union all, with'],
  [30, 'not, case, exists, unique, default, check, foreign key, on delete, on update, over, using, drop table'],
  [24, 'alter table, create index, create view, begin, commit, rollback, intersect, except, not like, offset, cast'],
  [9, 'null, true, false'],
  [5, 'all, isnull, notnull, current_date, current_time, current_timestamp, is, glob, regexp, match, not glob'],
  [4, 'not regexp, not match, not indexed, indexed by, window, natural join, raise, not deferrable, deferrable'],
];
const ORDINARY = 16;

const RANKS = new Map(
  TIERS.flatMap(([rank, phrases]) => phrases.split(', ').map((phrase, index) => [phrase, rank - index / 100] as const)),
);

export function rankKeywords(gap: Gap<Catalog>) {
  return ({ phrase, rule, hintModes }: Keyword) => {
    // Aggregates are offered with the other functions, and `on insert` is accepted but does nothing.
    const isHidden = rule === 'aggregateName' || rule === 'extremeName' || phrase === 'on insert';
    if (isHidden || (phrase === 'raise' && gap.form !== 'create_trigger')) return undefined;
    const startsStatement = hintModes.includes('statement');
    // Simple mode's grammar lists its statements in the order in which a learner needs them.
    if (gap.mode === 'simple' && startsStatement) return { rank: ORDINARY };
    const isRareHere =
      phrase === 'not null'
        ? gap.form !== 'create_table' && gap.form !== 'alter_table' && gap.mode !== 'simple'
        : startsStatement && /^(end|values)$/.test(phrase);
    return { rank: isRareHere ? 5 : (RANKS.get(phrase) ?? ORDINARY) };
  };
}
