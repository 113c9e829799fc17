import { WHOLE } from './driver.js';
import { excerpt, say } from './finding.js';
import { missingToken } from './insertions.js';
import { closerOf, isCloser } from './lexer.js';
import { closing, FAR_BACK, fixedTexts, type Repair, removing, repair, type Stop, wrongSymbol } from './stop.js';
import { inserting, pathTo, type Range, type TreeNode } from './tree.js';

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
