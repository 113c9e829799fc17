import { Draft } from '../draft.js';
import { isCloser } from '../lexer.js';
import type { Chunks } from '../machine/chunks.js';
import type { Abridgement } from '../stop.js';
import { type Range, replacing } from '../tree.js';
import { listsOutside } from './chunked-parse.js';
import type { LongDriver } from './driver.js';

// Recovery and completion try many texts that differ at one place. For a long text they work on a short one that
// reads alike there: the far items of its lists are left out, and so is its end.

/** How much text is kept before the place, and after it. A lost bracket shows only later, so more is kept for one. */
const [BEFORE, BEFORE_BRACKET, AFTER] = [300, 1200, 600];
/** A shorter run of items stays. The end is cut where a line ends, if one does this soon. */
const [SHORTEST_LEFT_OUT, LONGEST_LINE] = [100, 200];

const isLong = ({ from, to }: Range) => to - from >= SHORTEST_LEFT_OUT;

/** The text up to the last list item that is left out before `at`, and that item's end. The parser must reach `at`. */
export function abridgedStart(
  driver: LongDriver,
  text: string,
  at: number,
  chunks: Chunks,
): { start: string; end: number } {
  let [start, end] = ['', 0];
  const kept = [{ from: at - BEFORE, to: Infinity }];
  for (const { from, to } of listsOutside(driver.spansBefore(text, at, chunks), kept).filter(isLong))
    [start, end] = [start + text.slice(end, from), to];
  return { start, end };
}

export interface Abridged extends Abridgement {
  /** Its typed text is the long one. */
  draft: Draft;
}

/** The text around a stop. */
export function abridged(driver: LongDriver, text: string, at: number, chunks: Chunks): Abridged {
  const spans = driver.spansBefore(text, at, chunks);
  const mayLackBracket = at === text.length || isCloser(text.charAt(at));
  const near = { from: at - (mayLackBracket ? BEFORE_BRACKET : BEFORE), to: Infinity };
  let far = listsOutside(spans, [near]).filter(isLong);
  const step = mayLackBracket ? lastStep(text, far) : undefined;
  if (step) far = listsOutside(spans, [{ from: step - BEFORE_BRACKET, to: step + BEFORE }, near]).filter(isLong);
  const cut = cutAfter(text, at);
  const isCut = cut < text.length;
  const removed = isCut ? [...far, { from: cut, to: text.length }] : far;
  const draft = new Draft(text).edited(removed.map((range) => replacing(range, '')));
  return { draft, isCut, joins: far.map(({ from }) => draft.fromTyped(from)) };
}

/**
 * Where a block seems to end or start among the last run of items that has such a place: at the first line that is
 * indented less than they start, or else at the last such line, if the one after them is indented more.
 */
function lastStep(text: string, runs: readonly Range[]): number | undefined {
  const depthAt = (offset: number) => /\n([ \t]*)\S/.exec(text.slice(offset, offset + LONGEST_LINE))?.[1]?.length ?? 0;
  for (const { from, to } of runs.toReversed()) {
    // Where line ends are tokens, an item starts just after one.
    const start = text[from - 1] === '\n' ? from - 1 : from;
    const [own, depth] = [text.slice(from, to), /\s/.test(text.charAt(start)) ? depthAt(start) : 0];
    const outdent = depth > 0 ? own.search(new RegExp(`\\n[ \\t]{0,${depth - 1}}\\S`)) : -1;
    if (outdent >= 0) return from + outdent;
    if (depthAt(to) > depth) return from + (new RegExp(`^.*\\n[ \\t]{0,${depth}}\\S`, 's').exec(own)?.[0].length ?? 1);
  }
  return undefined;
}

/** Where the text is cut after `at`. */
export function cutAfter(text: string, at: number): number {
  const start = at + AFTER;
  if (start + LONGEST_LINE >= text.length) return text.length;
  const rest = text.slice(start, start + LONGEST_LINE);
  return start + ([/\r?\n/, /\s/, /[,;]/].map((pattern) => rest.search(pattern)).find((index) => index >= 0) ?? 0);
}
