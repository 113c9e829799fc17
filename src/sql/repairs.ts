import { inCaseOf, type Lexeme, nearMisses, pathTo, type Repair, rangeOf, type Stop } from '../toolkit.js';
import { inQuotes } from './names.js';
import { changeTo, inserting, replacing, say } from './say.js';

// Ways past mistakes that are particular to SQL. Recovery keeps one only if the statement then parses further.

export function* repairs(stop: Stop): Generator<Repair> {
  yield* apostrophe(stop);
  yield* foreignPhrase(stop);
  yield* top(stop);
  yield* doubleColonCast(stop);
  yield* secondWhere(stop);
  yield* missingWhere(stop);
  yield* missingFrom(stop);
  yield* fromFirst(stop);
  yield* unquotedText(stop);
}

/** Other dialects' words, each with what this one has in its place. With nothing, there is no simple fix. */
const FOREIGN_PHRASES: [pattern: RegExp, plain?: string][] = [
  [/&\s*&/y, 'and'],
  [/===/y, '='],
  [/!==|\^=/y, '<>'],
  [/<=>/y, 'is'],
  [/=>/y, '>='],
  [/=</y, '<='],
  [/!(?=\s*[\w(])/y, 'not'],
  [/#|\/\//y, '--'],
  [/ilike\b/iy, 'like'],
  [/rlike\b/iy, 'regexp'],
  [/minus\b/iy, 'except'],
  [/mod\b/iy, '%'],
  [/div\b/iy, '/'],
  [/auto_increment\b/iy, 'autoincrement'],
  [/auto_increment\b/iy, ''],
  [/outer\s+join\b/iy, 'full outer join'],
  [/insert\s+ignore\b/iy, 'insert or ignore'],
  [/start\s+transaction\b/iy, 'begin'],
  [/truncate(\s+table)?\b/iy, 'delete from'],
  [/delete\s+\*\s*from\b/iy, 'delete from'],
  [/on\s+duplicate\s+key\s+update\b/iy, 'on conflict do update set'],
  [/fetch\s+(?:first|next)\s+(\d+)\s+rows?\s+only\b/iy, 'limit $1'],
  [/offset\s+(\d+)\s+rows?\s+fetch\s+(?:first|next)\s+(\d+)\s+rows?\s+only\b/iy, 'limit $2 offset $1'],
  [/isnull(?=\s*\()/iy, 'ifnull'],
  [/(?:date|timestamp)\s*('[^']*')/iy, '$1'],
  [/n('[^']*')/iy, '$1'],
  [/show\s+tables\b/iy, "select name from sqlite_schema where type = 'table'"],
  [/(?:describe|desc)\s+(\w+)\s*$/iy, 'pragma table_info($1)'],
  [/(?:engine|(?:default\s+)?charset)\s*=\s*\w+/iy, ''],
  [
    /(?:declare|use|grant|revoke|merge|exec|execute|print)\b|create\s+(?:database|schema|procedure|function|user|sequence|or\s+replace)\b/iy,
  ],
  [
    /(?:extract\s*\(|interval\s+['\d]|(?:cross|outer)\s+apply\b|modify\b|distinct\s+on\b|(?:any|all|some)\s*\(\s*select\b)/iy,
  ],
];

function* foreignPhrase(stop: Stop): Generator<Repair> {
  const { text, token, before } = stop;
  for (const start of [token, ...before]) {
    for (const [pattern, plain] of start ? FOREIGN_PHRASES : []) {
      pattern.lastIndex = start?.from ?? 0;
      const match = pattern.exec(text);
      if (!match || (plain === undefined && !isRightBehind(stop, match))) continue;
      const range = { from: match.index, to: match.index + match[0].length };
      const foreign = match[0].replace(/\s*(\(.*|['\d])$/is, '').replace(/\s+/g, ' ');
      if (plain === undefined) {
        yield { ...range, message: say('message.syntax.foreign_dialect.absent', { foreign }) };
        continue;
      }
      const written = plain.includes("'")
        ? plain
        : /\w/.test(match[0])
          ? inCaseOf(match[0].slice(0, 2), plain)
          : stop.cased(plain);
      const local = written.replace(/\$(\d)/g, (_, group) => match[group] ?? '');
      if (local === '') {
        const edits = [replacing({ from: text.slice(0, range.from).trimEnd().length, to: range.to }, '')];
        yield {
          ...range,
          message: say('message.syntax.foreign_dialect.absent', { foreign }),
          title: say('fix.remove', { text: foreign }),
          edits,
        };
        continue;
      }
      const space = (offset: number) => (/^\w/.test(local) && /[\w'"]/.test(text.charAt(offset)) ? ' ' : '');
      const edits = [replacing(range, space(range.from - 1) + local + space(range.to))];
      yield {
        ...range,
        message: say('message.syntax.foreign_dialect', { foreign: match[0], local }),
        title: say('fix.replace', { text: local }),
        edits,
      };
    }
  }
}

/** With no fix to prove it, a phrase is blamed only if it starts the statement or runs up to the stop. */
function isRightBehind({ before, at, tree }: Stop, match: RegExpExecArray): boolean {
  const isOneWord = /^\w+$/.test(match[0]);
  if (isOneWord) return match.index === at && (before.length === 0 || /^modify$/i.test(match[0]));
  return match.index + match[0].length >= (before[0]?.from ?? tree.from);
}

/** `select top 3 ...` */
function* top(stop: Stop): Generator<Repair> {
  const word = stop.before.find(({ text }) => /^top$/i.test(text));
  const match =
    word && /^top\s*(?:\(\s*([^\s()]+)\s*\)|([^\s(),]+))\s*/i.exec(stop.text.slice(word.from, word.from + 80));
  const count = match?.[1] ?? match?.[2];
  if (!word || !match || !count || !/^[\d:@?$]/.test(count)) return;
  const range = { from: word.from, to: word.from + match[0].length };
  const limit = `${inCaseOf(word.text, 'limit')} ${count}`;
  const repair = {
    from: range.from,
    to: word.from + match[0].trimEnd().length,
    message: say('message.syntax.foreign_dialect.top', { limit }),
  };

  // The limit goes at the end of this query, which is the statement's end or an unmatched bracket.
  let [end, depth] = [range.to, 0];
  for (const { text, to } of stop.lexemes(range.to)) {
    depth += text === '(' ? 1 : text === ')' ? -1 : 0;
    if (depth < 0) break;
    end = to;
  }
  yield {
    ...repair,
    title: say('fix.use', { text: limit }),
    edits: [replacing(range, ''), inserting(end, ` ${limit}`)],
  };
  yield { ...repair, edits: [replacing(range, '')] };
}

/** `price::int` */
function* doubleColonCast(stop: Stop): Generator<Repair> {
  const match = /^::\s*(\w+(?:\(\d+(?:,\s*\d+)?\))?)/.exec(stop.text.slice(stop.at, stop.at + 80));
  const [last] = stop.before;
  if (!match || !last) return;
  const isOperand = ({ rule }: { rule: string }) =>
    /^(Column|PlainCall|Aggregate_.*|Parenthesised|Query|string|number)$/.test(rule);
  const operand = pathTo(stop.tree, last.from).findLast(isOperand) ?? last;
  const range = { from: operand.from, to: stop.at + match[0].length };
  const local = `${stop.cased('cast')}(${stop.text.slice(operand.from, last.to)} ${stop.cased('as')} ${match[1]})`;
  const message = say('message.syntax.foreign_dialect', { foreign: '::', local: 'cast' });
  yield {
    from: stop.at,
    to: range.to,
    message,
    title: say('fix.replace', { text: local }),
    edits: [replacing(range, local)],
  };
}

/** `'O'Brien'`, or `'O\'Brien'` */
function* apostrophe({ text, token, before }: Stop): Generator<Repair> {
  const isCutShort = ({ kind, text: quoted, to }: Lexeme) =>
    kind === 'quoted' && /^'.*[\p{L}\\]'$/su.test(quoted) && /\p{L}/u.test(text.charAt(to));
  const string = before.find(isCutShort);
  if (!string || !token || !text.includes("'", string.to)) return;
  const quote = { from: string.to - (text.charAt(string.to - 2) === '\\' ? 2 : 1), to: string.to };
  yield {
    ...quote,
    message: say('message.syntax.apostrophe'),
    title: say('fix.replace', { text: "''" }),
    edits: [replacing(quote, "''")],
  };
}

function* secondWhere({ token, before, tree }: Stop): Generator<Repair> {
  const isInWhere =
    pathTo(tree, before[0]?.from ?? 0).findLast(({ rule }) => rule === 'WhereClause' || rule === 'Select')?.rule ===
    'WhereClause';
  if (!token || !/^where$/i.test(token.text) || !isInWhere) return;
  const and = changeTo(token, inCaseOf(token.text, 'and'));
  yield { ...rangeOf(token), message: say('message.syntax.unexpected.where'), ...and };
}

/** A condition with no `where` or `on`. In `from book price > 1`, its first word is read as an alias. */
function* missingWhere(stop: Stop): Generator<Repair> {
  const isMisspelt = nearMisses(stop.before[0]?.text ?? '', ['where', 'having', 'on']).length > 0;
  if (isMisspelt) return;
  for (const word of [stop.before[0], stop.token]) {
    const [next] = word?.kind === 'word' ? stop.lexemes(word.to) : [];
    if (!word || !/^([=<>!.]|(like|in|is|between)$)/i.test(next?.text ?? '') || !stop.expects('where', word.from))
      continue;
    const isJoined =
      stop.expects('using', word.from) && pathTo(stop.tree, word.from - 1).every(({ rule }) => rule !== 'CommaJoin');
    yield missingKeyword(stop, word, isJoined ? 'on' : 'where');
  }
}

/** In `select b.title book b`, the table is read as an alias. */
function* missingFrom(stop: Stop): Generator<Repair> {
  const [table] = stop.before;
  const qualifies = (alias: string) => stop.text.slice(0, stop.at).includes(`${alias}.`);
  if (table?.kind !== 'word' || !stop.token || !stop.expects('from', table.from)) return;
  if (/^(join|left|inner)$/i.test(stop.token.text) || qualifies(stop.token.text))
    yield missingKeyword(stop, table, 'from');
}

function missingKeyword(stop: Stop, next: Lexeme, keyword: string): Repair {
  const text = stop.cased(keyword);
  const fix = { title: say('fix.insert', { text }), edits: [inserting(next.from, `${text} `)] };
  return { ...rangeOf(next), message: say('message.syntax.missing', { text, found: next.text }), ...fix };
}

/** `from book select title` */
function* fromFirst(stop: Stop): Generator<Repair> {
  const { token, text } = stop;
  if (stop.before.length > 0 || !token || !/^from$/i.test(token.text)) return;
  const words = [...stop.lexemes()];
  const start = words.findIndex((word) => /^select$/i.test(word.text));
  const end = words.findIndex((word, index) => index > start && /^(where|group|order|limit)$/i.test(word.text));
  const [before, select, last] = [words[start - 1], words[start], words.at(end < 0 ? -1 : end - 1)];
  if (!before || !select || !last) return;
  const moved = { from: select.from, to: last.to };
  const values = { clause: select.text, other: token.text };
  const edits = [
    { ...inserting(token.from, `${text.slice(moved.from, moved.to)} `), movedFrom: moved },
    replacing({ from: before.to, to: last.to }, ''),
  ];
  yield {
    ...rangeOf(select),
    message: say('message.syntax.clause_order', values),
    title: say('fix.move', values),
    edits,
  };
}

/** `city = New York` */
function* unquotedText({ token, before: [first, operator], text }: Stop): Generator<Repair> {
  const isCapitalised = (word: Lexeme | undefined): word is Lexeme =>
    word?.kind === 'word' && /^\p{Lu}\p{Ll}+$/u.test(word.text);
  if (!isCapitalised(first) || !isCapitalised(token) || operator?.text !== '=') return;
  const range = { from: first.from, to: token.to };
  const quoted = inQuotes(text.slice(range.from, range.to), "'");
  yield {
    ...range,
    message: say('message.syntax.missing.quotes', { quoted }),
    title: say('fix.replace', { text: quoted }),
    edits: [replacing(range, quoted)],
  };
}
