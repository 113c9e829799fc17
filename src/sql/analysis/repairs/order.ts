import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Repair, Stop } from '../../../toolkit.js';
import { inserting, replacing, say } from '../say.js';
import { isOneOf, nodeAround } from './pattern.js';

// Parts of a query that are out of order, in ways that the engine cannot see for itself.

/** `from book select title` */
export function fromFirst(stop: Stop): Repair[] {
  const { token, text } = stop;
  if (stop.before.length > 0 || !isOneOf(token, 'from')) return [];
  const tokens = [...stop.lexemes()];
  const index = tokens.findIndex((own) => isOneOf(own, 'select'));
  const [before, select] = [tokens[index - 1], tokens[index]];
  if (!before || !select) return [];
  // The grammar says where the results end, and what may come after them.
  const { tree } = stop.parse(text.slice(select.from));
  const { results, fromClause } = nodeAround({ tree }, 0, Kind.SelectCore) ?? {};
  const next = results && stop.lexemeAt(select.from + results.to);
  if (!results || fromClause || (next && tree.to === results.to)) return [];
  const moved = { from: select.from, to: select.from + results.to };
  return [
    {
      ...select,
      ...stop.moving(moved, token.from, before.to, { clause: select.text, other: token.text }),
    },
  ];
}

/** `order by` or `limit` in front of `union`, where it would have to cover the whole result. */
export function earlyOrderBy(stop: Stop): Repair[] {
  const { token, text } = stop;
  const [last] = stop.before;
  if (!token || !last || !stop.canStart(Kind.SetOperator, token)) return [];
  const query = nodeAround(stop, last.from, Kind.Select);
  // The first clause that is too early is at the last place where the grammar took the operator.
  const early = query?.children.findLast(({ from }) => stop.expects(token.text.toLowerCase(), from));
  const keyword = early && stop.lexemeAt(early.from);
  if (!keyword || stop.canStart(Kind.SetOperator, keyword)) return [];
  const names = { clause: token.text, other: stop.phraseAt(keyword.from, keyword) };
  const move = stop.moving({ from: token.from, to: text.trimEnd().length }, keyword.from, last.to, names);
  const removal = replacing({ from: keyword.from, to: token.from }, '');
  return [
    { ...token, ...move },
    { ...token, message: move.message, edits: [removal] },
  ];
}

/** `select name, distinct city` */
export function lateDistinct(stop: Stop): Repair[] {
  const { token } = stop;
  const [comma] = stop.before;
  if (!isOneOf(token, 'distinct') || !isOneOf(comma, ',')) return [];
  const results = nodeAround(stop, comma.from, Kind.Results);
  const next = stop.lexemeAt(token.to);
  if (!results || !next) return [];
  return [
    {
      message: say('message.syntax.clause_order.distinct'),
      ...token,
      title: say('fix.distinct_first'),
      edits: [inserting(results.from, `${token.text} `), replacing({ from: token.from, to: next.from }, '')],
    },
  ];
}
