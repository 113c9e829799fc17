import { closerOf } from '../driver/lexer.js';
import { pathTo, type Range, type TreeNode, touches } from '../driver/tree.js';
import type { Fold } from './answers.js';
import { highlightsOf } from './highlights.js';
import { type Placed, type Statement, shifted } from './statement.js';

// What an editor takes from the shape of a tree, in any language.

const LINE_END = /[\r\n]|$/g;
const NEXT_LINE = /^[ \t]*\r?\n[ \t]*$/;
const ONE_LINE = /^[ \t]*\S.*$/;
const endsWord = (pair: string) => /^[\p{L}\p{N}_][^\p{L}\p{N}_]?$/u.test(pair);

/** The folds that start in a range of the document, in order. No two start on the same line. */
export function foldsOf([statement, start]: Placed, { from, to }: Range): Fold[] {
  const wanted = { from: from - start, to: to - start };
  const { text, range, mode } = statement;
  let line = { from: 0, to: -1 };
  const lineEnd = (offset: number) => {
    LINE_END.lastIndex = offset;
    if (!touches(line, offset)) line = { from: offset, to: LINE_END.exec(text)?.index ?? offset };
    return line.to;
  };
  const byLineEnd = new Map<number, Fold>();
  const addRest = ({ from, to }: Range, kind: Fold['kind']) => {
    const own = text.slice(from, to);
    const [end, last] = [lineEnd(to - own.trimStart().length), from + own.trimEnd().length];
    if (end < last && !byLineEnd.has(end)) byLineEnd.set(end, { from: end, to: last, kind });
  };
  // Brackets win, so that `if a {` folds only up to its `else`. Of those that close on one line, the innermost do.
  const addBrackets = ({ from, to }: Range) => {
    const end = lineEnd(from);
    const outer = byLineEnd.get(end);
    if (end < to && (outer?.kind !== 'brackets' || outer.to <= lineEnd(to)))
      byLineEnd.set(end, { from, to, kind: 'brackets' });
  };

  if (range && lineEnd(range.from) < range.to) {
    const { lexer } = mode.driver;
    const { draft } = statement.result;
    if (lexer.terminator) addRest(range, 'clause');
    const last = lineEnd(Math.min(Math.max(wanted.to, 0), text.length));
    const tree = statement.treeAround({
      from: draft.fromTyped(Math.max(wanted.from, 0)),
      to: draft.fromTyped(last, 'after'),
    });
    const waiting = [tree];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const { children } = node;
      const whole = draft.toTyped(node);
      if (whole.to < wanted.from || last < whole.from || whole.to <= lineEnd(whole.from)) continue;
      for (const inside of insideBrackets(node)) addBrackets(draft.toTyped(inside));
      // A node that neither starts with a token nor ends with a keyword is a list or a chain, and has nothing to fold under.
      const [head, tail] = [children[0], children.at(-1)];
      const hasHeading = !head || (node !== tree && head.children.length === 0 && ONE_LINE.test(head.text.trimEnd()));
      const hasEnd = tail?.children.length === 0 && lexer.fixedKind(tail.rule) === 'keyword';
      if (hasHeading || hasEnd) addRest(whole, 'clause');
      for (const child of children.toReversed()) waiting.push(child);
    }
  }
  for (const run of commentRuns(statement, wanted, start === 0)) addRest(run, 'comment');
  return [...byLineEnd.values()]
    .filter(({ from }) => touches(wanted, from))
    .sort((one, other) => one.from - other.from)
    .map((fold) => shifted(fold, start));
}

/** Comments on lines that follow one another make one run. */
function* commentRuns(statement: Statement, wanted: Range, isFirst: boolean): Generator<Range> {
  const { text, mode } = statement;
  let [run, codeEnd] = [{ from: 0, to: 0 }, isFirst ? -1 : 0];
  for (const { from, to, kind } of highlightsOf(statement, wanted)) {
    if (kind !== 'comment') codeEnd = to;
    if (kind !== 'comment' || from < run.to) continue;
    run = { from, to: from };
    // A comment after code is a remark on that line, and does not join those below it.
    const isRemark = codeEnd >= 0 && !/[\r\n]/.test(text.slice(codeEnd, from));
    for (const next of mode.driver.lexer.comments(text, from)) {
      if (next.from > from && (isRemark || !NEXT_LINE.test(text.slice(run.to, next.from)))) break;
      run.to = next.from + text.slice(next.from, next.to).trimEnd().length;
    }
    yield run;
  }
}

/** The ranges around an offset of a statement, from the innermost to the statement, each larger than the one before. */
export function selectionRangesOf(statement: Statement, offset: number): Range[] {
  const [{ draft }, { range }] = [statement.result, statement];
  const at = draft.fromTyped(offset);
  const tree = statement.treeAround({ from: at - 1, to: at });
  // Between a word and a symbol, as in `a‸)`, it is the word that the user means.
  const path = pathTo(tree, at > 0 && endsWord(draft.text.slice(at - 1, at + 1)) ? at - 1 : at);
  const all = path.flatMap((node) => [node, ...insideBrackets(node)]).map((own) => draft.toTyped(own));
  const lengthOf = ({ from, to }: Range) => to - from;
  const ranges: Range[] = [];
  for (const own of all.concat(range ?? []).sort((one, other) => lengthOf(one) - lengthOf(other))) {
    const inner = ranges.at(-1) ?? { from: offset, to: offset };
    if (touches(own, inner.from) && touches(own, inner.to) && lengthOf(own) > lengthOf(inner)) ranges.push(own);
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
