import { excerpt, say } from './finding.js';
import type { Lexeme } from './lexer.js';
import { type Repair, repair, type Stop } from './stop.js';
import { tokensBefore } from './tree.js';

// The parser stops at the start of a token. These look at what happens inside one.

/** Points at the character where an expected token goes wrong, such as an unknown escape in a string. */
export function flawInToken(stop: Stop, token: Lexeme): Repair | undefined {
  const { text, driver } = stop;
  const [last] = stop.before;
  // Of `2024-01-x`, the parser may have taken `2024` for a number.
  for (const from of last?.to === token.from ? [token.from, last.from] : [token.from]) {
    const open = stop.probeAt(from).expected.filter((own) => own.token.spellings.length === 0);
    const at = from + Math.max(...open.map((own) => driver.lexer.reachOf(own.token, text.slice(from))));
    const isInQuotes = token.kind === 'quoted' && from === token.from && from < at && at < token.to;
    const [found] = /^\S/u.exec(text.slice(at, at + 2)) ?? [];
    if (!found || !(isInQuotes || (at > token.to && !/\s/.test(text.slice(from, at))))) continue;
    const taken = isInQuotes ? text.charAt(at - 1) : excerpt(text.slice(from, at));
    return repair({ from: at, to: at + found.length }, say('message.syntax.unexpected', { found, last: taken }));
  }
  return undefined;
}

/** Whether putting in a token earlier gets past the stop only by making it part of a greedy token, such as a path. */
export function hidesStop(stop: Stop, { edits = [] }: Repair): boolean {
  const [edit] = edits;
  if (!edit) return false;
  const repaired = stop.text.slice(0, edit.from) + edit.insert + stop.text.slice(edit.to, stop.at + 1);
  const [last] = tokensBefore(stop.driver.probe(repaired, stop.startBefore(edit.from)).tree, Infinity);
  return last !== undefined && last.from < repaired.length - 1 && stop.driver.lexer.isGreedy(last.rule);
}
