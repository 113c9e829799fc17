import { codeOf, type Finding, type Message } from '../../../toolkit.js';
import { finding, say } from '../say.js';

const INSERTING = new Set(['syntax.missing', 'syntax.missing_comma']);
const UNKNOWN = /^(name|likely)\.unknown_(column|function)$/;
/** How far from a gap the words beside it are looked for. */
const NEAR = 100;

/**
 * A comma or an `and` between two words makes almost any text parse, as in `where binary and name = 'a'`. If one of the
 * words then means nothing, and is no slip either, that reading is given up, and no fix is offered.
 */
export function withoutUnfoundedFixes(text: string, findings: readonly Finding<Message>[]) {
  const unknown = findings.filter((own) => UNKNOWN.test(codeOf(own)) && !own.fixes?.[0]);
  if (!unknown[0]) return findings;
  return findings.map((own) => {
    const at = INSERTING.has(codeOf(own)) && own.fixes?.length === 1 ? own.fixes[0]?.edits[0]?.from : undefined;
    if (at === undefined) return own;
    const [before = '', last] = /([\p{L}\p{N}_]+)\s*$/u.exec(text.slice(Math.max(at - NEAR, 0), at)) ?? [];
    const [after = '', found] = /^\s*([\p{L}\p{N}_]+)/u.exec(text.slice(at, at + NEAR)) ?? [];
    const [from, to] = [at - before.length, at + after.length];
    const isUnfounded = unknown.some((name) => from <= name.from && name.to <= to);
    if (!last || !found || !isUnfounded) return own;
    return finding({ from: to - found.length, to }, say('message.syntax.unexpected', { found, last }));
  });
}
