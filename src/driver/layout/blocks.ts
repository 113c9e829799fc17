import { applyEdits } from '../draft.js';
import { excerpt, say } from '../finding.js';
import { closerOf } from '../lexer.js';
import { misspeltKeyword } from '../misspellings.js';
import { hasLetter } from '../spelling.js';
import { closing, fixedTexts, type Repair, repair, type Stop } from '../stop.js';
import { inserting, pathTo, type Range, replacing } from '../tree.js';

// The parser pairs a block that lacks one end with the end of another, and stops only later. Indentation shows which it is.

/** How many characters on each side of the stop are searched for a block. */
const FURTHEST_BLOCK = 4000;
const MOST_TRIED = 3;

interface Line extends Range {
  text: string;
  indent: string;
}

/** `head` is the line above a block, `last` is the block's own last line, and `next` comes after that. */
interface Block {
  head: Line;
  last: Line;
  next: Line;
}

/** Indented lines with a bracket at only one end, or with a keyword at an end that is missing or misspelt. */
export function unmatchedBlock(stop: Stop): Repair[] {
  const { text, at, token } = stop;
  const [only, other] = stop.isInFile ? fixedTexts(stop.probe.required) : [];
  const keyword = only && !other && hasLetter(only) ? only : undefined;
  const mayClose = stop.isInFile && token !== undefined && stop.driver.lexer.isKeyword(token.text);
  if (!keyword && !mayClose && !/[[{(][ \t\r]*\n|\n[ \t]*[\]}]/.test(text)) return [];
  const repairs: Repair[] = [];
  for (const block of blocksAround(stop).reverse()) {
    const found =
      unmatchedBracket(text, block) ??
      (keyword ? missingKeyword(stop, block, keyword) : undefined) ??
      (mayClose && block.next.from === token.from ? misspeltStart(stop, block.head) : undefined);
    if (found && found.from < at && repairs.push(found) === MOST_TRIED) break;
  }
  return repairs;
}

/** In the order in which they end. A line that leaves a brace open, with nothing indented under it, is a block by itself. */
function blocksAround({ text, at, driver, abridgement }: Stop): Block[] {
  const start = at > FURTHEST_BLOCK ? text.indexOf('\n', at - FURTHEST_BLOCK) + 1 : 0;
  const blocks: Block[] = [];
  const open: { head: Line; indent: string }[] = [];
  let previous: Line | undefined;
  let codeStart = 0;
  const visit = (next: Line) => {
    const last = previous;
    previous = next;
    if (!last) return;
    // Lines that only abridging has brought together say nothing about blocks.
    const isJoined = abridgement?.joins.some((join) => last.from <= join && join <= next.from);
    if (!isJoined && next.indent.length > last.indent.length) open.push({ head: last, indent: next.indent });
    else if (!isJoined && /\{ [^{}]*$/.test(last.text)) blocks.push({ head: last, last, next });
    for (let block = open.at(-1); block && next.indent.length < block.indent.length; block = open.at(-1)) {
      open.pop();
      if (!isJoined) blocks.push({ head: block.head, last, next });
    }
  };
  for (const { 1: indent = '', 2: own = '', index } of text.slice(start).matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm)) {
    const from = start + index + indent.length;
    if (from > at + FURTHEST_BLOCK) break;
    // A comment may have any indentation.
    if (from >= codeStart) codeStart = driver.lexer.skipSpaces(text, from);
    if (codeStart < from + own.length) visit({ from, to: from + own.length, text: own, indent });
  }
  if (at === text.length) visit({ from: at, to: at, text: '', indent: '' });
  return blocks;
}

/** The last word or symbol of a line. */
const endOf = ({ text, to }: Line): Range => ({ from: to - (/\w+$/.exec(text.slice(-40))?.[0].length ?? 1), to });

function unmatchedBracket(text: string, block: Block): Repair | undefined {
  const { head, last, next } = block;
  if (head === last) return unclosed(block, '}', closing('}', last.to, ' }'));
  const [opener, closer] = [head.text.slice(-1), next.text.charAt(0)];
  const isLevel = next.indent === head.indent;
  // A round bracket is often closed on the block's last line, so those inside are counted.
  const inner = opener === '(' ? unopenedBracket(text, head.to, last.to) : undefined;
  if (inner) return isLevel && closer === ')' ? strayBracket(inner) : undefined;
  const wanted = closerOf(opener);
  if (wanted && !(isLevel && closer === wanted)) {
    const isInLine = isLevel && /^[,;)]/.test(closer);
    return unclosed(block, wanted, isInLine ? closing(wanted, next.from) : closingBelow(text, block, wanted));
  }
  const missing = closer === '}' ? '{' : '[';
  if (!isLevel || closerOf(missing) !== closer || head.text.includes(missing)) return undefined;
  const message = say('message.syntax.missing.opener', { head: excerpt(head.text), opener: missing });
  const fix = { title: say('fix.insert', { text: missing }), edits: [inserting(head.to, ` ${missing}`)] };
  return repair(endOf(head), message, fix);
}

/** The first `)` in a range that has no `(` in it. */
function unopenedBracket(text: string, from: number, to: number): Range | undefined {
  let depth = 0;
  for (const { 0: bracket, index } of text.slice(from, to).matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth < 0) return { from: from + index, to: from + index + 1 };
  }
  return undefined;
}

/** Its opener could go in many places, so there is no fix. */
function strayBracket(range: Range): Repair {
  const edits = [{ ...replacing(range, ' '), guessed: true }];
  return repair(range, say('message.syntax.unopened', { closer: ')' }), { edits });
}

/** A misspelt keyword that passes for a name. */
function misspeltStart(stop: Stop, line: Line): Repair | undefined {
  const word = stop.lexemeAt(line.from);
  const [found] = word ? misspeltKeyword(stop, [word]) : [];
  return found;
}

function missingKeyword(stop: Stop, block: Block, keyword: string): Repair | undefined {
  const { head, last, next } = block;
  if (last.to > stop.at || (next.indent === head.indent && next.text.toLowerCase().startsWith(keyword.toLowerCase())))
    return undefined;
  const respelt = next.indent === head.indent && next.from < stop.at ? misspeltStart(stop, next) : undefined;
  if (respelt?.edits?.[0]?.insert.toLowerCase() === keyword.toLowerCase()) return respelt;
  const closer = stop.cased(keyword);
  const fix = closingBelow(stop.text, block, closer);
  // Lines are also indented to continue a statement, so the keyword must end a part that starts in the head.
  const closed = applyEdits(stop.text.slice(0, last.to), fix.edits);
  const part = pathTo(stop.driver.probe(closed).tree, closed.length).findLast(({ from }) => from <= last.from);
  const endsBlock = part?.to === closed.length && head.from <= part.from && part.from < head.to;
  return endsBlock ? unclosed(block, closer, fix) : undefined;
}

function closingBelow(text: string, { head, last }: Block, closer: string) {
  return closing(closer, last.to, (text[last.to] === '\r' ? '\r\n' : '\n') + head.indent + closer);
}

function unclosed({ head, last }: Block, closer: string, fix: ReturnType<typeof closing>): Repair {
  if (head !== last)
    return repair(endOf(last), say('message.syntax.unclosed.block', { head: excerpt(head.text), closer }), fix);
  return repair(endOf(last), say('message.syntax.unclosed.line', { closer }), fix);
}
