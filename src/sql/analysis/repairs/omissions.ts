import * as Kind from '../../../generated/core-sql-kinds.js';
import { excerpt, inCaseOf, type Lexeme, nearMisses, pathTo, type Repair, type Stop } from '../../../toolkit.js';
import { aliasOf, descendants, type Node, type Syntax } from '../../model/syntax.js';
import { changeTo, insertAt, inserting, say } from '../say.js';
import { isOneOf, nodeAround } from './pattern.js';

// Words and brackets left out where several would parse, but only one is likely.

/** The rules around the last token that was taken, from its own query inwards. */
function rulesAt({ tree, before }: Stop): string[] {
  const rules = pathTo(tree, before[0]?.from ?? 0).map(({ rule }) => rule);
  return rules.slice(Math.max(rules.lastIndexOf(Kind.Select), 0));
}

/** Whether a word is followed by one of the commonest tests, or by the dot of a qualified column. */
function startsCondition(stop: Stop, word: Lexeme | undefined): word is Lexeme {
  const next = word?.kind === 'word' ? stop.lexemeAt(word.to) : undefined;
  return stop.canStart(Kind.comparator, next) || isOneOf(next, '.', '!', 'like', 'in', 'is', 'between');
}

function missingKeyword(stop: Stop, next: Lexeme, keyword: string): Repair {
  const text = stop.cased(keyword);
  const fix = { title: say('fix.insert', { text }), edits: [inserting(next.from, `${text} `)] };
  return { message: say('message.syntax.missing', { text, found: next.text }), ...next, ...fix };
}

export function secondWhere(stop: Stop): Repair[] {
  const { token } = stop;
  if (!isOneOf(token, 'where') || !rulesAt(stop).includes(Kind.WhereClause)) return [];
  return [
    {
      message: say('message.syntax.unexpected.where'),
      ...token,
      ...changeTo(token, inCaseOf(token.text, 'and')),
    },
  ];
}

/** A condition with no `where` or `on`. In `from book price > 1`, its first word is read as an alias. */
export function* missingWhere(stop: Stop): Generator<Repair> {
  for (const word of [stop.before[0], stop.token]) {
    if (!startsCondition(stop, word) || !stop.expects('where', word.from) || stop.expects('=', word.from)) continue;
    if (nearMisses(stop.before[0]?.text ?? '', ['where', 'having', 'on']).length > 0) return;
    yield missingKeyword(
      stop,
      word,
      stop.expects('using', word.from) && !rulesAt(stop).includes(Kind.CommaJoin) ? 'on' : 'where',
    );
  }
}

/** `where b price > 1`, in a statement that has a table by the name `b`. */
export function missingDot(stop: Stop): Repair[] {
  const [{ token }, [last]] = [stop, stop.before];
  if (token?.kind !== 'word' || last?.kind !== 'word' || nodeAround(stop, last.from, Kind.Column)?.text !== last.text)
    return [];
  const isNamed = (source: Syntax.NamedTable) =>
    (aliasOf(source) ?? source.table)?.name?.text.toLowerCase() === last.text.toLowerCase();
  if (!descendants(stop.tree as Node, Kind.NamedTable).some(isNamed)) return [];
  const message = say('message.syntax.missing', { text: '.', found: token.text });
  const edits = [{ from: last.to, to: token.from, insert: '.' }];
  const isPlainGap = /^ +$/.test(stop.text.slice(last.to, token.from));
  return isPlainGap ? [{ message, ...token, title: say('fix.insert', { text: '.' }), edits }] : [];
}

/** Two conditions with nothing between them, or only a comma. */
export function* missingAnd(stop: Stop): Generator<Repair> {
  const { token } = stop;
  if (!token || !rulesAt(stop).some((rule) => rule === Kind.WhereClause || rule === Kind.HavingClause)) return;
  if (startsCondition(stop, token)) yield missingKeyword(stop, token, 'and');
  const [, next] = token.text === ',' ? stop.lexemes() : [];
  if (!startsCondition(stop, next)) return;
  const edits = changeTo({ from: token.from, to: next.from }, ` ${stop.cased('and')} `).edits;
  yield {
    message: say('message.syntax.unexpected.comma'),
    ...token,
    title: say('fix.use', { text: 'and' }),
    edits,
  };
}

/** `case price > 5 then ...` */
export function missingWhen(stop: Stop): Repair[] {
  if (!isOneOf(stop.token, 'then')) return [];
  const subject = nodeAround(stop, stop.at, Kind.Case)?.subject;
  const first = subject && stop.lexemeAt(subject.from);
  return first ? [missingKeyword(stop, first, 'when')] : [];
}

/** An aggregate after the group keys, a number after the sort keys, or an alias of the table to change. */
export function* missingKeywordBefore(stop: Stop): Generator<Repair> {
  const { token } = stop;
  const rules = rulesAt(stop);
  if (
    !token ||
    !rules.some((rule) => rule === Kind.GroupByClause || rule === Kind.OrderByClause || rule === Kind.Target)
  )
    return;
  const [, next, , , after] = stop.lexemes();
  if (rules.includes(Kind.GroupByClause) && next?.text === '(' && stop.canStart(Kind.comparator, after))
    yield missingKeyword(stop, token, 'having');
  if (rules.includes(Kind.OrderByClause) && isOneOf(stop.before[0], 'asc', 'desc') && /^\d+$/.test(token.text) && !next)
    yield missingKeyword(stop, token, 'limit');
  if (rules.includes(Kind.Target) && isOneOf(next, 'set', 'where')) yield missingKeyword(stop, token, 'as');
}

/** In `select b.title book b`, the table is read as an alias. */
export function missingFrom(stop: Stop): Repair[] {
  const [table] = stop.before;
  const qualifies = (alias: string) => stop.text.slice(0, stop.at).includes(`${alias}.`);
  if (table?.kind !== 'word' || !stop.token) return [];
  const isLikely = qualifies(stop.token.text) || isOneOf(stop.token, 'join', 'left', 'inner');
  return isLikely && stop.expects('from', table.from) ? [missingKeyword(stop, table, 'from')] : [];
}

/** `in 'a', 'b'`. The engine misses this one, as the first text parses as the name of a table. */
export function missingBrackets(stop: Stop): Repair[] {
  const keyword = stop.before.find((own) => isOneOf(own, 'in'));
  const isValue = (own: Lexeme | undefined): own is Lexeme =>
    own?.kind === 'value' || (own?.kind === 'quoted' && own.text.startsWith("'"));
  const first = keyword && stop.lexemeAt(keyword.to);
  if (first?.kind !== 'quoted' || !isValue(first)) return [];
  let last = first;
  let next = stop.lexemeAt(last.to);
  while (next?.text === ',') {
    const value = stop.lexemeAt(next.to);
    if (!isValue(value)) return [];
    [last, next] = [value, stop.lexemeAt(value.to)];
  }
  // Anything else after the last value may belong in the brackets.
  if (last === first || (next && next.kind !== 'word' && next.text !== ';')) return [];
  const range = { from: first.from, to: last.to };
  const message = say('message.syntax.missing.brackets', { text: excerpt(stop.text.slice(range.from, range.to)) });
  return [
    { message, ...range, title: say('fix.bracket'), edits: [inserting(range.from, '('), inserting(range.to, ')')] },
  ];
}

/** `weight > 5 and < 10` */
export function missingSubject(stop: Stop): Repair[] {
  const {
    token,
    before: [joiner, last],
  } = stop;
  if (
    !last ||
    !isOneOf(joiner, 'and', 'or') ||
    !token ||
    !/^[<>](?![<>])/.test(stop.text.slice(token.from, token.from + 2))
  )
    return [];
  // Some dialects give all comparisons one precedence.
  const { subject, tests, to } =
    nodeAround(stop, last.from, Kind.Inequality) ?? nodeAround(stop, last.from, Kind.Predicate) ?? {};
  if (
    !subject ||
    subject.rule === Kind.Literal ||
    tests?.length !== 1 ||
    tests[0]?.rule !== Kind.Ordering ||
    to !== last.to ||
    subject.text.includes('?')
  )
    return [];
  const message = say('message.syntax.missing', { text: subject.text, found: token.text });
  const space = joiner.to === token.from ? ' ' : '';
  return [{ message, ...token, ...insertAt(token.from, subject.text, `${space}${subject.text} `) }];
}
