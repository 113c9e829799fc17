import * as Kind from '../../../../generated/postgres-kinds.js';
import { tokensBefore } from '../../../../toolkit.js';
import type { SqlGap } from '../../../analysis/complete/focus.js';
import {
  type KeywordRanker,
  keywordRanker,
  ORDINARY,
  ranksOf,
  type Tier,
} from '../../../analysis/complete/keywords.js';
import { Rank } from '../../../analysis/complete/rank.js';
import type { Node } from '../../../model/syntax.js';
import { CALL_LIKE, KEYWORD_CALLS } from '../builtins.js';

/** Most keywords are legal names too, and so seem to fit anywhere. Even with the points for that, this is below any name. */
const RARE = -40;

const TIERS: Tier[] = [
  [60, 'unbounded preceding, unbounded following, current row, preceding, following'],
  [41, 'returning, on conflict, do update, do nothing, insert, add, column, nulls last'],
  [35, 'ilike, inner join, filter, partition by, nulls first, drop, alter, rename, rename to, type, to, generated'],
  [30, 'distinct on, any, explain, show, generated always as, constraint, drop constraint, or replace, unique index'],
  [23, 'create, merge into, truncate, copy, grant, create type, create schema, create extension, with recursive'],
  [
    22,
    'function, materialized view, sequence, schema, trigger, extension, role, policy, domain, if exists, if not exists',
  ],
  [21, 'right join, full join, cross join, is distinct from, analyze, all privileges, identity, stored'],
  [20, 'rows, lateral'],
  [8, 'at, for, fetch, into, collate, similar to, not between, within group, escape'],
  [2, 'interval, array, isnull, notnull, tablesample, analyse'],
  [-5, 'rollup, cube, grouping sets, both, leading, trailing'],
  [RARE, 'operator'],
];

/** Completion offers these with the other functions. */
const FUNCTIONS = new Set([...CALL_LIKE, ...KEYWORD_CALLS.map(({ name }) => name), 'substring']);
const AFTER_SELECT = new Set(['distinct', 'distinct on', 'all']);
const TYPES_OF_LITERALS = new Set(['interval', 'timestamp', 'time']);

const takesName = ({ hintModes }: SqlGap) => hintModes.includes('function') || hintModes.includes('type');

/** Where a name can stand, so can dozens of rare keywords. They wait until their first letter is typed. */
const whenTyped = (gap: SqlGap) => (gap.typed ? RARE : undefined);

const usual = keywordRanker(
  TIERS,
  (form) => form === 'create_table' || form === 'alter_table',
  (_, gap) => (takesName(gap) ? whenTyped(gap) : ORDINARY),
);

function followsIs({ statement, at }: SqlGap): boolean {
  const [last, earlier] = tokensBefore<Node>(statement.tree, at);
  return last?.rule === Kind.is || (last?.rule === Kind.not && earlier?.rule === Kind.is);
}

const AT_START = ranksOf({ set: 23, table: 8, with: 40, drop: 23, alter: 22 });
const IN_INSERT = ranksOf({ returning: 49, 'on conflict': 48 });
const BEFORE_COLUMNS = ranksOf({ select: 10, table: 5, with: 5, 'with recursive': 5, values: 5 });
/** Where a name cannot stand, these are not the `set` of an update or the `cast` of a value. */
const IN_DEFINITIONS = ranksOf({ set: 20, cast: 10, as: 40, like: 10 });
const IN_ROUTINE = ranksOf({ returns: 42, language: 41, as: 40, set: 10, rows: 10 });
const NONE = ranksOf({});

/** Where a keyword is far more or less likely than usual. */
function exceptionsAt(gap: SqlGap): ReadonlyMap<string, number> {
  const { form = '', hintModes } = gap;
  if (hintModes.includes('statement')) return AT_START;
  if (form === 'insert') return hintModes.includes('own_column') ? BEFORE_COLUMNS : IN_INSERT;
  if (form === 'create_function' && !takesName(gap)) return IN_ROUTINE;
  return /^(alter_|create_(object|table))/.test(form) && !takesName(gap) ? IN_DEFINITIONS : NONE;
}

export const rankKeywords: KeywordRanker = (gap) => {
  const [rankOf, exceptions] = [usual(gap), exceptionsAt(gap)];
  const isResult = gap.hintModes.includes('result');
  const next = gap.next?.text ?? '';
  return (keyword) => {
    const { phrase, hintModes } = keyword;
    // `u&` only starts a quoted name or a string, and functions and types have lists of their own.
    if (phrase === 'u&' || FUNCTIONS.has(phrase) || hintModes.at(-1) === 'type') return undefined;
    // A value such as `current_date` is hardly ever read as a table, and a select list is hardly ever empty.
    if (hintModes.at(-1) === 'table' || (isResult && !hintModes[0] && !AFTER_SELECT.has(phrase))) return whenTyped(gap);
    if (TYPES_OF_LITERALS.has(phrase) && next.startsWith("'")) return Rank.certain;
    if (phrase === 'cast' && next === '(') return Rank.name;
    if (phrase === 'exists' && next && next !== '(') return -10;
    // Where a value can stand, the only `between` is that of a frame, and a test for null misreads a keyword as a name.
    if (phrase === 'between' && takesName(gap)) return Rank.name + 9;
    if (phrase.endsWith('null') && !hintModes[0] && gap.hintModes.includes('value')) return whenTyped(gap);
    if (phrase.endsWith('null') && !gap.hintModes[0] && followsIs(gap)) return Rank.certain;
    return exceptions.get(phrase) ?? rankOf(keyword);
  };
};
