import type { Range, Strings } from '../../index.js';
import { DIALECT_TITLES, DIALECTS, type DialectName } from '../dialects.js';
import { textWith } from '../text.js';

// Tells a file's dialect from its spelling alone, so that no second grammar is loaded.

export const OTHER_DIALECT = 'syntax.other_dialect';

export type DialectOption = 'flag' | 'setting' | 'input';

interface Signs {
  /** Only a file for this database has one. */
  sure: RegExp[];
  /** One may be a habit, so it takes two of different kinds, or one in several statements. */
  likely: RegExp[];
}

/** Matches at the start of a statement or a line. */
const opening = ({ source }: RegExp) => new RegExp(`(?<=(?:^|;)[ \\t]{0,8})(?:${source})`, 'gim');

const SIGNS: Readonly<Record<DialectName, Signs>> = {
  sqlite: {
    sure: [
      opening(/pragma +[\w.]+/),
      opening(/create virtual table\b/),
      opening(/attach database\b/),
      /\bwithout rowid\b|\bsqlite_(?:master|schema|sequence)\b|\braise ?\( ?(?:abort|fail|ignore|rollback)\b/gi,
    ],
    likely: [
      /\bautoincrement\b/gi,
      /\b(?:insert|update) or (?:replace|ignore|abort|fail|rollback)\b/gi,
      /\bcollate nocase\b/gi,
      /\b(?:strftime|julianday|unixepoch|datetime) ?\(/gi,
      /\bglob '/gi,
      /(?<=\) ?)strict(?= ?;)/gi,
      /\bcreate table (?:if not exists )?(?:`\w+`|\[\w+\])/gi,
    ],
  },
  postgres: {
    sure: [
      opening(/create (?:extension|domain|policy)\b/),
      opening(/set (?:search_path|statement_timeout|client_encoding|standard_conforming_strings)\b/),
      opening(/\\(?:c|connect|restrict|set|echo|copy|i|ir|timing)\b/),
      /\b(?:as|do)\s{1,9}\$\w{0,63}\$|\blanguage plpgsql\b|\bfrom stdin\b|\bas enum\b|\bowner to\b|\bpg_catalog\./gi,
    ],
    likely: [
      /(?<=[\w)'"\]])::[a-z]\w*/gi,
      /\b(?:big|small)?serial(?= (?:primary|not|unique)\b)/gi,
      /\b(?:timestamptz|bytea|tsvector|jsonb)\b(?! ?\()|\bwith(?:out)? time zone\b|\btimestamp\(\d\)/gi,
      /\b(?:now|gen_random_uuid|nextval|date_trunc|to_char|array_agg|unnest) ?\(/gi,
      /\bilike\b|\bdistinct on\b|\bjoin lateral\b/gi,
      /\barray ?\[|\b(?:text|int|integer)\[\]|= ?any ?\(/gi,
      /\binterval '/gi,
      /\bgenerated (?:always|by default) as identity\b/gi,
      /\busing (?:btree|gin|gist)\b|\bindex concurrently\b|\balter table only\b/gi,
      /\bpublic"?\./gi,
      opening(/comment on\b|create (?:or replace|schema|sequence|materialized view)\b/),
    ],
  },
};

/** Signs of MySQL, SQL Server and Oracle, whose files are in neither dialect. */
const NEITHER = /\bengine ?=|\bauto_increment\b|\bon duplicate key\b|\bdbo\]?\.|\bvarchar2\b|^(?:go\s*$|delimiter\b)/im;
/** The inside of a comment or a string says nothing. A string is sought only within a line. */
const PROSE = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'/g;
const SEVERAL = 3;
/** How many characters are looked at. */
const SAMPLE = 200_000;

interface Options {
  dialectOption?: DialectOption | undefined;
  strings?: Strings | undefined;
}

/**
 * If a text is plainly written in another dialect, the first sign of that and what to say. Many signs are legal in both,
 * so unless one is sure, one must be in the parts that are `broken`.
 */
export function otherDialectIn(
  text: string,
  broken: readonly Range[],
  dialect: DialectName = 'sqlite',
  { dialectOption = 'flag', strings }: Options = {},
): (Range & { message: string }) | undefined {
  const sample = text.slice(0, SAMPLE);
  if (last?.sample !== sample) last = { sample, found: dialectOf(sample) };
  const { found } = last;
  if (!found || found.name === dialect) return undefined;
  const { name, isSure, places } = found;
  const isBroken = ({ from }: Range) => broken.some((part) => part.from <= from && from < part.to);
  if (!isSure && !places.some(isBroken)) return undefined;
  const values = { name, other: DIALECT_TITLES[name], own: DIALECT_TITLES[dialect] };
  const first = places.reduce((one, other) => (other.from < one.from ? other : one));
  return { ...first, message: textWith(strings)(`cli.dialect.other.${dialectOption}`, values) };
}

/** An editor asks at each key, and the start of a long text is seldom what has changed. */
let last: { sample: string; found: ReturnType<typeof dialectOf> } | undefined;

function dialectOf(sample: string) {
  const code = sample.replace(PROSE, blank);
  if (NEITHER.test(code)) return undefined;
  const [found, rival] = DIALECTS.map((name) => ({ name, ...signsIn(code, SIGNS[name]) })).filter(
    ({ areEnough }) => areEnough,
  );
  return rival ? undefined : found;
}

function blank(prose: string): string {
  return prose.startsWith("'") ? `'${' '.repeat(prose.length - 2)}'` : ' '.repeat(prose.length);
}

function signsIn(code: string, { sure, likely }: Signs) {
  const placesOf = (sign: RegExp) =>
    Array.from(code.matchAll(sign), (own) => ({ from: own.index, to: own.index + own[0].length }));
  const [sureOnes, likelyOnes] = [sure.flatMap(placesOf), likely.map(placesOf).filter(({ length }) => length > 0)];
  const [one = [], second] = likelyOnes;
  const statements = one.filter(({ from }, index) => code.slice(from, one[index + 1]?.from).includes(';'));
  const isSure = sureOnes.length > 0;
  return {
    isSure,
    areEnough: isSure || !!second || statements.length >= SEVERAL,
    places: sureOnes.concat(likelyOnes.flat()),
  };
}
