import { WHOLE } from './driver.js';
import { excerpt, say } from './finding.js';
import { missingToken } from './insertions.js';
import { closerOf, isCloser } from './lexer.js';
import { closing, FAR_BACK, fixedTexts, type Repair, removing, repair, type Stop, wrongSymbol } from './stop.js';
import { inserting, pathTo, type Range, type TreeNode } from './tree.js';

/** How many characters on each side of the stop are searched for a block. */
const FURTHEST_BLOCK = 4000;

/** The brackets that are open at the stop, innermost first. */
export function openBrackets({ tree, text }: Stop): Range[] {
  const open: Range[] = [];
  // A finished node holds both brackets of a pair or neither, so only each node's last child is searched.
  for (let node: TreeNode | undefined = tree; node; node = node.children.at(-1)) {
    for (const child of node.children) {
      const isLast = child === node.children.at(-1) && child.children.length > 0;
      const symbol = !isLast && child.to - child.from === 1 ? text.charAt(child.from) : '';
      if (closerOf(symbol)) open.push(child);
      else if (isCloser(symbol)) open.pop();
    }
  }
  return open.reverse();
}

export function closeBrackets(stop: Stop, brackets: Range[], last = stop.before[0]): Repair | undefined {
  const [innermost] = brackets;
  if (!innermost || !last) return undefined;
  const opener = stop.text.charAt(innermost.from);
  const closer = brackets.map(({ from }) => closerOf(stop.text.charAt(from))).join('');
  // A token such as a path would take in a closer that touched it.
  const runsOn = stop.driver.lexer.accepts(pathTo(stop.tree, last.from).at(-1)?.rule ?? '', last.text + closer);
  const fix = closing(closer, last.to, runsOn ? ` ${closer}` : closer);
  return repair(innermost, say('message.syntax.unclosed.bracket', { opener }), fix);
}

export function* unbalancedBracket(stop: Stop): Generator<Repair> {
  const open = openBrackets(stop);
  const found = stop.token && isCloser(stop.token.text) ? stop.token : undefined;
  if (found && open.length === 0)
    yield repair(found, say('message.syntax.unopened', { closer: found.text }), removing(found.text, found));
  const closings = open.slice(0, 3).map((_, index) => closeBrackets(stop, open.slice(0, index + 1)));
  // In `(a varchar(20, b int)` the comma is taken as part of the inner list.
  const [last, lastButOne] = stop.before;
  if (last?.text === ',' && lastButOne) closings.push(closeBrackets(stop, open.slice(0, 1), lastButOne));
  yield* closings.filter((own) => own !== undefined);

  const closer = open[0] && closerOf(stop.text.charAt(open[0].from));
  if (found && closer && closer !== found.text) yield wrongSymbol(found, closer);
}

/** Text that is right, but for the brackets around it. */
export function missingBrackets(stop: Stop): Repair[] {
  const { token, text, at } = stop;
  if (!token || isCloser(token.text) || !fixedTexts(stop.probe.required).includes('(')) return [];
  // After a name, a bracket would make a call of it.
  if (stop.probe.complete || stop.expects(',')) return [];
  const opened = `${text.slice(0, at)}(${text.slice(at)}`;
  const reached = stop.trial(opened, at);
  const lacksOnlyOpener = reached === WHOLE || (stop.abridgement?.isCut && reached === opened.length);
  const to = lacksOnlyOpener ? at : text.slice(0, reached - 1).trimEnd().length;
  if (to < token.to) return [];
  const fix = { title: say('fix.bracket'), edits: [inserting(at, '('), inserting(to, ')')] };
  return [repair({ from: at, to }, say('message.syntax.missing.brackets', { text: excerpt(text.slice(at, to)) }), fix)];
}

/** In `f(g(a, b);` the inner bracket may be the open one, and in `a[i = 0;` the index may end at any symbol. */
export function* earlierClosers(stop: Stop): Generator<Repair> {
  const [open] = openBrackets(stop);
  if (!open) return;
  const opener = stop.text.charAt(open.from);
  const text = closerOf(opener) ?? '';
  const tokens = stop.taken(FAR_BACK);
  let depth = 0;
  for (const [index, right] of tokens.entries()) {
    const left = tokens[index + 1];
    if (!left || left.from < open.from) return;
    depth += Number(right.text === text) - Number(right.text === opener);
    if ((depth > 0 || opener !== '(') && right.kind === 'symbol' && !closerOf(right.text))
      yield missingToken(stop, text, left, right);
  }
}

/** In `max age)` the bracket may lack its opener, after a word. In a file, that may be anywhere on the line. */
export function* callOpeners(stop: Stop): Generator<Repair> {
  const tokens = stop.token?.text === ')' ? stop.taken(stop.isInFile ? FAR_BACK : 2) : [];
  for (const [index, right] of tokens.entries()) {
    const left = tokens[index + 1];
    if (!left || stop.text.slice(left.to, right.from).includes('\n')) return;
    if (left.kind === 'word' && (index === 0 || left.to < right.from)) yield missingToken(stop, '(', left, right);
  }
}

interface Line extends Range {
  text: string;
  indent: string;
}

/** Indented lines with a brace or a square bracket at only one end. The parser pairs that with another, and stops later. */
export function unmatchedBlock({ text, at, driver, abridgement }: Stop): Repair[] {
  if (!/[[{][ \t\r]*\n|\n[ \t]*[\]}]/.test(text)) return [];
  const start = at > FURTHEST_BLOCK ? text.indexOf('\n', at - FURTHEST_BLOCK) + 1 : 0;
  const repairs: Repair[] = [];
  const blocks: { head: Line; indent: string }[] = [];
  let previous: Line | undefined;
  let codeStart = 0;
  const visit = (line: Line) => {
    // Lines that only abridging has brought together say nothing about blocks.
    const isJoined = abridgement?.joins.some((join) => (previous?.from ?? 0) <= join && join <= line.from);
    if (previous && !isJoined && line.indent.length > previous.indent.length)
      blocks.push({ head: previous, indent: line.indent });
    for (
      let block = blocks.at(-1);
      block && previous && line.indent.length < block.indent.length;
      block = blocks.at(-1)
    ) {
      blocks.pop();
      const found = unmatchedEnd(text, block.head, previous, line);
      if (found && !isJoined && found.from < at) repairs.unshift(found);
    }
    previous = line;
  };
  for (const { 1: indent = '', 2: own = '', index } of text.slice(start).matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm)) {
    const from = start + index + indent.length;
    if (from > at + FURTHEST_BLOCK) break;
    // A comment may have any indentation.
    if (from >= codeStart) codeStart = driver.lexer.skipSpaces(text, from);
    if (codeStart < from + own.length) visit({ from, to: from + own.length, text: own, indent });
  }
  if (at === text.length) visit({ from: at, to: at, text: '', indent: '' });
  return repairs.slice(0, 3);
}

/** The last word or symbol of a line. */
const endOf = ({ text, to }: Line): Range => ({ from: to - (/\w+$/.exec(text.slice(-40))?.[0].length ?? 1), to });

/** `head` is the line above a block, `last` is the block's own last line, and `next` comes after that. */
function unmatchedEnd(text: string, head: Line, last: Line, next: Line): Repair | undefined {
  const [opener, closer] = [head.text.slice(-1), next.text.charAt(0)];
  const isLevel = next.indent === head.indent;
  const wanted = opener !== '(' && closerOf(opener);
  if (wanted && !(isLevel && closer === wanted)) {
    const lineEnd = text[last.to] === '\r' ? '\r\n' : '\n';
    const isInLine = isLevel && /^[,;)]/.test(closer);
    const fix = isInLine ? closing(wanted, next.from) : closing(wanted, last.to, lineEnd + head.indent + wanted);
    const message = say('message.syntax.unclosed.block', { head: excerpt(head.text), closer: wanted });
    return repair(endOf(last), message, fix);
  }
  const missing = closer === '}' ? '{' : '[';
  if (!isLevel || closerOf(missing) !== closer || head.text.includes(missing)) return undefined;
  const message = say('message.syntax.missing.opener', { head: excerpt(head.text), opener: missing });
  const fix = { title: say('fix.insert', { text: missing }), edits: [inserting(head.to, ` ${missing}`)] };
  return repair(endOf(head), message, fix);
}
