import type { Gap, Keyword } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';

// How likely each keyword is where it is legal, on the scale of `Rank`. In a tier, the earlier is the likelier.
const TIERS: [rank: number, phrases: string][] = [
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
  [4, 'all, isnull, notnull, is, glob, regexp, match, not glob'],
  [3, 'not regexp, not match, not indexed, indexed by, window, natural join, raise, not deferrable, deferrable'],
  [1, 'true, false, current_date, current_time, current_timestamp'],
];
const ORDINARY = 16;
const AFTER_IS = 70;

const RANKS = new Map(
  TIERS.flatMap(([rank, phrases]) => phrases.split(', ').map((phrase, index) => [phrase, rank - index / 100] as const)),
);

/** Where a keyword is far more or less likely than usual. */
function exceptionsAt({ form, hintModes, mode, next }: Gap<Catalog>): Record<string, number> {
  if (hintModes.includes('statement')) return { end: 5, values: 5 };
  if (form === 'insert')
    return { values: hintModes.length > 0 ? 10 : 57, null: next && !/^[,)]$/.test(next.text) ? 5 : 33, 'not null': 5 };
  const definesColumns =
    mode === 'simple' ? !/^(update|delete|show_)/.test(form ?? '') : form === 'create_table' || form === 'alter_table';
  return definesColumns ? { as: 15 } : { 'not null': 5, values: 10 };
}

export function rankKeywords(gap: Gap<Catalog>) {
  const exceptions = exceptionsAt(gap);
  return ({ phrase, rule, hintModes }: Keyword) => {
    // Aggregates are offered with the other functions, and `on insert` is accepted but does nothing.
    const isHidden = rule === 'aggregateName' || rule === 'extremeName' || phrase === 'on insert';
    if (isHidden || (phrase === 'raise' && gap.form !== 'create_trigger')) return undefined;
    // Simple mode's grammar lists its statements in the order in which a learner needs them.
    if (gap.mode === 'simple' && hintModes.includes('statement')) return { rank: ORDINARY };
    // Only after `is` can `null` be something other than a value, where a value could stand too.
    if (phrase.endsWith('null') && hintModes.length === 0 && gap.hintModes.includes('value')) return { rank: AFTER_IS };
    if (phrase === 'distinct' && gap.next?.text === ')') return { rank: 0 };
    return { rank: exceptions[phrase] ?? RANKS.get(phrase) ?? ORDINARY };
  };
}
