import { applyEdits } from '../draft.js';
import { excerpt, say } from '../finding.js';
import { type Repair, repair, type Stop } from '../stop.js';
import { replacing } from '../tree.js';

// Slips with spaces and line ends, which only a grammar that does not skip them all can stop at.

export function* spaceSlips(stop: Stop): Generator<Repair> {
  yield* tabs(stop);
  const space = straySpace(stop);
  if (space) yield space;
  yield* spacesAtLineEdge(stop);
}

/** Where a grammar skips no spaces, the parser can stop at one. */
export function straySpace({ text, at, token, before: [last] }: Stop): Repair | undefined {
  const range = { from: at, to: token?.from ?? text.length };
  if (range.to === at || (!last && text.trim() !== '')) return undefined;
  const message = last
    ? say('message.syntax.unexpected.space', { last: excerpt(last.text) })
    : say('message.syntax.unexpected.space.at_edge');
  return repair(range, message, { title: say('fix.remove_space'), edits: [replacing(range, '')] });
}

/** Spaces at the start or the end of a line, where a grammar that skips none has no place for them. */
function spacesAtLineEdge({ text, at, token, tree, before: [last] }: Stop): Repair[] {
  if (!token || (token.from === at && tree.to <= (last?.to ?? 0))) return [];
  let from = token.from;
  while (text[from - 1] === ' ') from--;
  const range = { from, to: token.from };
  if (from === token.from || !(from === 0 || text[from - 1] === '\n' || /^[\r\n]/.test(token.text))) return [];
  const fix = { title: say('fix.remove_space'), edits: [replacing(range, '')] };
  return [repair(range, say('message.syntax.unexpected.space.at_edge'), fix)];
}

function tabs({ text, at }: Stop): Repair[] {
  let to = at;
  while (text[to] === '\t') to++;
  const range = { from: at, to };
  const fix = { title: say('fix.spaces'), edits: [replacing(range, ' '.repeat(to - at))] };
  return to > at ? [repair(range, say('message.syntax.unexpected.tab'), fix)] : [];
}

/** Whether the parser stopped at a Windows line end only because of its carriage return. */
export function stopsAtCarriageReturn(stop: Stop): boolean {
  const { text, at } = stop;
  return text.startsWith('\r\n', at) && stop.trial(applyEdits(text, [{ from: at, to: at + 1, insert: '' }]), at) > at;
}

/** One report for all the line ends of `text`, placed at the one that the parser refused. */
export function carriageReturns(text: string, at: number): Repair {
  const edits = Array.from(text.matchAll(/\r\n/g), ({ index }) => ({ from: index, to: index + 1, insert: '' }));
  const fix = { title: say('fix.line_ends'), edits };
  return repair({ from: at, to: at + 2 }, say('message.syntax.unexpected.carriage_return'), fix);
}
