import { applyEdits, inCaseOf, pathTo, type Repair, type Stop } from '../../toolkit.js';
import { inserting, replacing, say } from '../say.js';

// Forms from other dialects that take more than a change of words.

/** `select top 3 ...` */
export function* top(stop: Stop): Generator<Repair> {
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
  const withoutTop = applyEdits(stop.text, [replacing(range, '')]);
  const rest = stop.driver.match(withoutTop);
  const hasEnd = rest.parse || rest.stop < withoutTop.length;
  if (hasEnd)
    yield {
      title: say('fix.use', { text: limit }),
      ...repair,
      edits: [replacing(range, ''), inserting(end, ` ${limit}`)],
    };
  yield { edits: [replacing(range, '')], ...repair };
}

/** `price::int` */
export function* doubleColonCast(stop: Stop): Generator<Repair> {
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
