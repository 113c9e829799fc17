import { closerOf } from '../driver/lexer.js';
import { firstIndex, pathTo, type Range, type TreeNode, touches } from '../driver/tree.js';
import type { Fold } from './answers.js';
import { type Placed, shifted } from './statement.js';

// What an editor takes from the shape of the trees, in any language.

const LONGEST_INDENT = 200;

/** The folds of a text, in order. No two start on the same line. */
export function foldsOf(text: string, statements: readonly Placed[], comments: readonly Range[]): Fold[] {
  const byLineEnd = new Map<number, Fold>();
  const lineEnds = Array.from(text.matchAll(/\r\n?|\n|$/g), ({ index }) => index);
  const lineEnd = (offset: number) => lineEnds[firstIndex(lineEnds, (end) => end >= offset)] ?? offset;
  const spansLines = ({ from, to }: Range) => lineEnd(from) < to;
  const add = ({ from, to }: Range, kind: Fold['kind']) => {
    const [end, isBrackets] = [lineEnd(from), kind === 'brackets'];
    const known = byLineEnd.get(end);
    const last = isBrackets ? to : from + text.slice(from, to).trimEnd().length;
    // Brackets win, so that `if a {` folds only up to its `else`. Otherwise the outermost does, which comes first.
    if (end < last && (!known || (isBrackets && known.kind !== kind)))
      byLineEnd.set(end, { from: isBrackets ? from : end, to: last, kind });
  };

  for (const [{ result, mode, range }, start] of statements) {
    if (!range || !spansLines(shifted(range, start))) continue;
    const { lexer } = mode.driver;
    const typed = (own: Range) => shifted(result.draft.toTyped(own), start);
    if (lexer.terminator) add(shifted(range, start), 'clause');
    const waiting = [result.tree];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const { children } = node;
      const whole = typed(node);
      if (!spansLines(whole)) continue;
      for (const inside of insideBrackets(node)) add(typed(inside), 'brackets');
      // A node that starts with another and ends with no keyword is a list or a chain, and has no heading to fold under.
      const [first, last] = [children[0], children.at(-1)];
      if (!first?.children.length || (last && lexer.fixedKind(last.rule) === 'keyword')) add(whole, 'clause');
      for (const child of children.toReversed()) waiting.push(child);
    }
  }

  let run: Range | undefined;
  for (const [index, { from, to }] of comments.entries()) {
    run = { from: run?.from ?? from, to };
    const end = from + text.slice(from, to).trimEnd().length;
    // A comment after code is a remark on that line, and does not join those below it.
    const startsLine = /(^|[\r\n])[ \t]*$/.test(text.slice(Math.max(run.from - LONGEST_INDENT, 0), run.from));
    if (startsLine && /^[ \t]*\r?\n[ \t]*$/.test(text.slice(end, comments[index + 1]?.from ?? end))) continue;
    add(run, 'comment');
    run = undefined;
  }
  return [...byLineEnd.values()].sort((one, other) => one.from - other.from);
}

/** The ranges around an offset of the document, from the innermost to the statement, each larger than the one before. */
export function selectionRangesOf([{ result, range }, start]: Placed, offset: number): Range[] {
  const { tree, draft } = result;
  const at = draft.fromTyped(offset - start);
  // Between a word and a symbol, as in `a‸)`, it is the word that the user means.
  const isAfterWord = /^[\p{L}\p{N}_][^\p{L}\p{N}_]?$/u.test(draft.text.slice(Math.max(at - 1, 0), at + 1)) && at > 0;
  const path = pathTo(tree, isAfterWord ? at - 1 : at);
  const drafted = path.flatMap((node) => [node, ...insideBrackets(node)]).map((own) => draft.toTyped(own));
  const ranges: Range[] = [];
  for (const { from, to } of [...drafted, ...(range ? [range] : [])].sort(
    (one, other) => one.to - one.from - other.to + other.from,
  )) {
    const own = { from: start + from, to: start + to };
    const inner = ranges.at(-1) ?? { from: offset, to: offset };
    if (touches(own, inner.from) && touches(own, inner.to) && to - from > inner.to - inner.from) ranges.push(own);
  }
  return ranges;
}

/** What lies between each pair of brackets among a node's own tokens, outermost first. */
function insideBrackets({ children }: TreeNode): Range[] {
  const [open, ranges]: [TreeNode[], Range[]] = [[], []];
  for (const child of children) {
    if (child.to - child.from !== 1) continue;
    const opener = open.at(-1);
    if (closerOf(child.text)) open.push(child);
    else if (opener && closerOf(opener.text) === child.text && open.pop())
      ranges.push({ from: opener.to, to: child.from });
  }
  return ranges.reverse();
}
