import * as Kind from '../../../../generated/postgres-kinds.js';
import { type Candidate, once } from '../../../../toolkit.js';
import type { Focus } from '../../../analysis/complete/focus.js';
import { COMMON, functions as legal, tableFunctions } from '../../../analysis/complete/functions.js';
import { Rank } from '../../../analysis/complete/rank.js';
import { describeFunction } from '../../../analysis/describe.js';
import type { SqlFunction } from '../../../model/schema.js';
import type { BuiltInFunction } from '../../../model/version.js';
import { builtInFunctions, commonFunctionNames, KEYWORD_CALLS } from '../builtins.js';
import { nameBeforeDot } from './schemas.js';

const LIKELIEST = new Set([
  ...COMMON,
  'now',
  'extract',
  'trim',
  'date_trunc',
  'to_char',
  'nullif',
  'string_agg',
  'row_number',
]);

/** By first letter. Under no letter are those that are worth listing before anything is typed. */
const byFirstLetter = once(() => {
  const offered = new Map<string, BuiltInFunction>(builtInFunctions());
  for (const own of KEYWORD_CALLS) offered.set(own.name, own);
  const lists = new Map<string, SqlFunction[]>();
  const add = (key: string, own: SqlFunction) => lists.get(key)?.push(own) ?? lists.set(key, [own]);
  for (const own of offered.values()) {
    if (own.internal) continue;
    add(own.name.charAt(0).toLowerCase(), own);
    if (commonFunctionNames().has(own.name) || KEYWORD_CALLS.includes(own)) add('', own);
  }
  return lists;
});

/** A name with capitals or spaces needs quotes. One that is a keyword, such as `left`, does not. */
const needsQuotes = (name: string) => /[^a-z0-9_$]/.test(name);

/** The functions that the gap may mean. There are over a thousand, so the rare ones wait for a first letter. */
function inReach(focus: Focus, schema: string | undefined): Record<'own' | 'builtIn', readonly SqlFunction[]> {
  const { world, typed, next } = focus.gap;
  const listed = next?.text === '.' ? [] : (byFirstLetter().get(typed.charAt(0).toLowerCase()) ?? []);
  const own = world.declaredFunctions.values();
  return {
    own: schema === undefined ? own : own.filter((one) => (one.schema ?? world.semantics.mainDatabase) === schema),
    builtIn: schema === undefined || schema === 'pg_catalog' ? listed : [],
  };
}

export function functions(focus: Focus): Candidate[] {
  const { gap, context, parent } = focus;
  const qualifier = nameBeforeDot(focus);
  const { own, builtIn } = inReach(focus, qualifier);
  // A statement about a function, such as `drop function`, is about one of the user's own.
  const isAbout = parent?.rule === Kind.RoutineName;
  const isInFrom = !gap.hintModes.includes('column');
  const offered = (some: readonly SqlFunction[]) => [
    ...(isInFrom ? [] : legal(focus, some, LIKELIEST)),
    ...(isInFrom || context?.clause === 'result' ? tableFunctions(focus, some) : []),
  ];
  const found = isAbout ? [] : offered(builtIn);
  for (const definition of own) {
    const { name, schema } = definition;
    if (!focus.matches(name) || (!isAbout && !offered([definition])[0])) continue;
    const rank = isAbout || gap.next?.text === '(' ? Rank.certain / 2 + Rank.sourceName : Rank.commonFunction - 1;
    const written = gap.quote || needsQuotes(name) ? focus.written(name) : name;
    const isOffPath = schema !== undefined && !gap.world.searchPath?.includes(schema) && qualifier === undefined;
    const insert = isOffPath ? `${focus.model.names.quote(schema)}.${written}` : written;
    found.push({ label: name, insert, kind: 'function', rank, detail: describeFunction(definition) });
  }
  return found;
}
