import { pathTo, type Repair, rangeOf, type Stop } from '../../toolkit.js';
import { inserting, replacing, say } from '../say.js';
import { child } from '../tree.js';

// Parts of a query that are out of order, in ways that the engine cannot see for itself.

/** `from book select title` */
export function* fromFirst(stop: Stop): Generator<Repair> {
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
    { movedFrom: moved, ...inserting(token.from, `${text.slice(moved.from, moved.to)} `) },
    replacing({ from: before.to, to: last.to }, ''),
  ];
  yield {
    message: say('message.syntax.clause_order', values),
    ...rangeOf(select),
    title: say('fix.move', values),
    edits,
  };
}

/** `order by` or `limit` in front of `union`, where it would have to cover the whole result. */
export function* earlyOrderBy({ token, tree, before: [last], text }: Stop): Generator<Repair> {
  if (!token || !last || !/^(union|intersect|except)$/i.test(token.text)) return;
  const early = child(
    pathTo(tree, last.from).findLast(({ rule }) => rule === 'Select'),
    'OrderByClause',
    'LimitClause',
  );
  if (!early) return;
  const values = { clause: token.text, other: early.rule === 'LimitClause' ? 'limit' : 'order by' };
  const moved = { from: token.from, to: text.trimEnd().length };
  const edits = [
    { movedFrom: moved, ...inserting(early.from, `${text.slice(moved.from, moved.to)} `) },
    replacing({ from: last.to, to: moved.to }, ''),
  ];
  const report = { message: say('message.syntax.clause_order', values), ...rangeOf(token) };
  yield { title: say('fix.move', values), ...report, edits };
  yield { edits: [replacing({ from: early.from, to: token.from }, '')], ...report };
}

/** `select name, distinct city` */
export function* lateDistinct(stop: Stop): Generator<Repair> {
  const {
    token,
    tree,
    before: [comma],
  } = stop;
  const results = comma?.text === ',' && pathTo(tree, comma.from).findLast(({ rule }) => rule === 'Results');
  const [, next] = results && /^distinct$/i.test(token?.text ?? '') ? stop.lexemes() : [];
  if (!token || !results || !next) return;
  const edits = [inserting(results.from, `${token.text} `), replacing({ from: token.from, to: next.from }, '')];
  yield {
    message: say('message.syntax.clause_order.distinct'),
    ...rangeOf(token),
    title: say('fix.distinct_first'),
    edits,
  };
}
