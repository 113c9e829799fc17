import { listsOutside } from './chunked-parse.js';
import { Draft } from './draft.js';
import type { Driver } from './driver.js';
import { isCloser } from './lexer.js';
import type { Chunks } from './machine/chunks.js';
import { type Range, replacing } from './tree.js';

// Recovery and completion try many texts that differ at one place. For a long text they work on a short one that
// reads alike there: the far items of its lists are left out, and so is its end.

/** How much text is kept before the place, and after it. A lost bracket shows only later, so more is kept for one. */
const [BEFORE, BEFORE_BRACKET, AFTER] = [300, 1200, 600];
/** A shorter run of items stays. The end is cut where a line ends, if one does this soon. */
const [SHORTEST_LEFT_OUT, LONGEST_LINE] = [100, 200];

const isLong = ({ from, to }: Range) => to - from >= SHORTEST_LEFT_OUT;

/** The text up to the last list item that is left out before `at`, and that item's end. The parser must reach `at`. */
export function abridgedStart(
  driver: Driver,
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

/** The text around a stop, as a draft whose typed text is `text`. */
export function abridged(driver: Driver, text: string, at: number, chunks: Chunks): Draft {
  const spans = driver.spansBefore(text, at, chunks);
  const mayLackBracket = at === text.length || isCloser(text.charAt(at));
  const near = { from: at - (mayLackBracket ? BEFORE_BRACKET : BEFORE), to: Infinity };
  let far = listsOutside(spans, [near]).filter(isLong);
  const step = mayLackBracket ? lastStep(text, far) : undefined;
  if (step) far = listsOutside(spans, [{ from: step - BEFORE_BRACKET, to: step + BEFORE }, near]).filter(isLong);
  const cut = cutAfter(text, at);
  if (cut < text.length) far.push({ from: cut, to: text.length });
  return new Draft(text).edited(far.map((range) => replacing(range, '')));
}

/**
 * Where a block seems to end or start among the last run of items that has such a place: at the first line that is
 * indented less than they start, or else at the last such line, if the one after them is indented more.
 */
function lastStep(text: string, runs: readonly Range[]): number | undefined {
  const depthAt = (offset: number) => /\n([ \t]*)\S/.exec(text.slice(offset, offset + LONGEST_LINE))?.[1]?.length ?? 0;
  for (const { from, to } of runs.toReversed()) {
    const [own, depth] = [text.slice(from, to), /\s/.test(text.charAt(from)) ? depthAt(from) : 0];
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
