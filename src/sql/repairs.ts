import { inCaseOf, type Lexeme, pathTo, type Repair, type Stop } from '../toolkit.js';
import { inQuotes } from './names.js';
import { inserting, replacing, say } from './say.js';

// Ways past mistakes that are particular to SQL. Recovery keeps one only if the statement then parses further.

export function* repairs(stop: Stop): Generator<Repair> {
  yield* apostrophe(stop);
  yield* foreignPhrase(stop);
  yield* top(stop);
  yield* doubleColonCast(stop);
  yield* missingWhere(stop);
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
    kind === 'quoted' && quoted.startsWith("'") && /\p{L}/u.test(text.charAt(to));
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

/** In `from book price > 1` the column is read as an alias, and a second `where` is meant as `and`. */
function* missingWhere(stop: Stop): Generator<Repair> {
  const {
    token,
    before: [last],
  } = stop;
  if (
    token &&
    /^where$/i.test(token.text) &&
    pathTo(stop.tree, last?.from ?? 0).some(({ rule }) => rule === 'WhereClause')
  ) {
    const and = inCaseOf(token.text, 'and');
    yield {
      from: token.from,
      to: token.to,
      message: say('message.syntax.unexpected.where'),
      title: say('fix.replace', { text: and }),
      edits: [replacing(token, and)],
    };
  }
  const isTest = token && /^([=<>!.]|(like|in|is|between)$)/i.test(token.text);
  if (!last || !isTest || !stop.expects('where', last.from)) return;
  const follows = pathTo(stop.tree, last.from).at(-4)?.rule ?? '';
  const text = stop.cased(/^(Inner|Left|Right|Full)Join$/.test(follows) ? 'on' : 'where');
  const message = say('message.syntax.missing', { text, found: last.text });
  yield {
    from: last.from,
    to: last.to,
    message,
    title: say('fix.insert', { text }),
    edits: [inserting(last.from, `${text} `)],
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
