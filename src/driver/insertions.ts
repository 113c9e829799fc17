import { applyEdits } from './draft.js';
import { WHOLE } from './driver.js';
import { excerpt, type ProposedFix, say } from './finding.js';
import { closerOf, isCloser, type Lexeme } from './lexer.js';
import { hasLetter } from './spelling.js';
import { distinctSpellings, fixedTexts, placeholderFor, type Repair, repair, type Stop } from './stop.js';
import { inserting } from './tree.js';
import type { Token } from './vocabulary.js';

/** A keyword or a symbol that could be missing. */
export interface Candidate {
  spelling: string;
  token: Token;
  /** How much the text nearby speaks for it. */
  support: number;
  /** The statement cannot do without it, or another in its place. */
  isRequired: boolean;
}

/** How many tokens before the stop, and after it, show how the text is usually written. */
const [READ_BEFORE, READ_AFTER] = [120, 60];
/** A token that the text has beside the very same word gets this much support. One between the same kinds gets 1. */
const SAME_WORD = 100;
/** A place that accepts this many of the keywords that start statements counts as the start of one. */
const MANY_STARTERS = 4;
/** Where more tokens than this could come, none is tried as a separator. */
const MOST_SEPARATORS = 16;

/** The tokens around a stop, in order. */
export function tokensAround(stop: Stop): Lexeme[] {
  const tokens = stop.taken(READ_BEFORE).reverse();
  const most = tokens.length + READ_AFTER;
  for (const next of stop.lexemes()) if (tokens.push(next) === most) break;
  return tokens;
}

/**
 * A statement that lacks its keyword, or has it misspelt, can pass for another for a while: `whle (a < b) {` stops
 * only at the brace. So these are the tokens that start the line and the brackets before the stop.
 */
export function heads({ text, at, before }: Stop, tokens: readonly Lexeme[]): Lexeme[] {
  const last = tokens.findLastIndex(({ to }) => to <= at);
  const lineStart = text.lastIndexOf('\n', before[0]?.from) + 1;
  let [opener, depth] = [last + 1, 0];
  do {
    const own = tokens[--opener]?.text ?? '';
    depth += Number(isCloser(own)) - Number(closerOf(own) !== undefined);
  } while (depth > 0 && opener > 0);
  const found = new Set(opener < last ? [tokens[opener], tokens[opener - 1]] : []);
  found.add(tokens.find(({ from }) => from >= lineStart));
  return [...found].filter((own) => own !== undefined);
}

/** For each token, how often the text has it between neighbours like those of the place before `tokens[place]`. */
function supportAt(tokens: readonly Lexeme[], place: number): Map<string, number> {
  const isAlike = (one?: Lexeme, other?: Lexeme) =>
    one?.kind === other?.kind && (one?.kind !== 'symbol' || one.text === other?.text);
  const isSameWord = (one?: Lexeme, other?: Lexeme) => one?.kind === 'word' && one.text === other?.text;
  const [left, right] = [tokens[place - 1], tokens[place]];
  const support = new Map<string, number>();
  tokens.forEach(({ text }, index) => {
    if (index === place || index === place - 1) return;
    const before = tokens[index - 1];
    const after = tokens[index + 1];
    const sameWords = Number(isSameWord(left, before)) + Number(isSameWord(right, after));
    const own = Number(isAlike(left, before) && isAlike(right, after)) + SAME_WORD * sameWords;
    if (own > 0) support.set(text.toLowerCase(), (support.get(text.toLowerCase()) ?? 0) + own);
  });
  return support;
}

/** What could be missing before `right`, the likeliest first. */
export function candidatesBefore(stop: Stop, tokens: readonly Lexeme[], right: Lexeme): Candidate[] {
  const supports = supportAt(tokens, tokens.findLastIndex(({ to }) => to <= right.from) + 1);
  const { required, expected } = stop.probeAt(right.from);
  const candidates: Candidate[] = [];
  const seen = new Set<string>();
  for (const expectation of expected) {
    const { token } = expectation;
    for (const { text, lowerCase } of distinctSpellings(token)) {
      if (seen.has(text)) continue;
      seen.add(text);
      const isRequired = required === expected || required.some((own) => own.token.rule === token.rule);
      candidates.push({ spelling: text, token, support: supports.get(lowerCase) ?? 0, isRequired });
    }
  }
  // An optional keyword starts a new idea, and so assumes more than a symbol that could stand in its place.
  const [first, second] = candidates.filter(({ spelling }) => !closerOf(spelling));
  if (first?.token.keywords[0] && !first.isRequired && second && !second.token.keywords[0])
    candidates.unshift(...candidates.splice(candidates.indexOf(second), 1));
  return supports.size > 0 ? candidates.sort((one, other) => other.support - one.support) : candidates;
}

/** Puts in a keyword or a symbol, with the spaces that are usual around it. */
export function missingToken(stop: Stop, spelling: string, left: Lexeme | undefined, right: Lexeme): Repair {
  const isWord = hasLetter(spelling);
  const text = isWord ? stop.cased(spelling) : spelling;
  const touches = right.from === left?.to;
  let edit = inserting(right.from, text);
  if (isWord) edit = inserting(right.from, `${touches ? ' ' : ''}${text} `);
  else if (closerOf(text) && /^[\r\n]/.test(right.text)) edit = inserting(right.from, touches ? ` ${text}` : text);
  else if (left && !/[([]/.test(text))
    edit = inserting(left.to, touches || /[\s,;:.)\]]/.test(text) ? text : ` ${text}`);
  const values = { text: excerpt(text), found: excerpt(right.text) };
  return repair(right, say('message.syntax.missing', values), { title: say('fix.insert', values), edits: [edit] });
}

/** Whether, after a repair, anything at all could stand at the stop. Such a repair explains nothing. */
export function makesFreeText(stop: Stop, { edits = [], from }: Pick<Repair, 'edits' | 'from'>): boolean {
  const head = `${applyEdits(stop.text.slice(0, stop.at), edits)}\x7f`;
  return stop.trial(head, from) >= head.length;
}

/** Whether just one token joins the rest of the line to what is before the stop, and could join it again. */
export function lacksSeparator(stop: Stop): boolean {
  const { text, at, probe, before } = stop;
  const texts = fixedTexts(probe.expected);
  if (texts.length > MOST_SEPARATORS || text.slice(before[0]?.to, at).includes('\n')) return false;
  const joins = (separator: string) => {
    const item = ` ${separator} ${text.slice(at)}\n`;
    return stop.trial(text.slice(0, at) + item + item, at) === WHOLE;
  };
  return texts.filter(joins).length === 1;
}

/** The symbols that could end an unfinished statement, unless a name or a value could come as well. */
export function finalSymbols({ probe, before: [last] }: Stop): ProposedFix[] {
  if (!last || placeholderFor(probe.expected)) return [];
  const symbols = fixedTexts(probe.required).filter((text) => /^[^\p{L}\s([{]+$/u.test(text));
  return symbols.map((text) => ({ title: say('fix.insert', { text }), edits: [inserting(last.to, text)] }));
}

/**
 * The keywords that, at `offset`, would say what a statement does. None is ever the only fix: `from book` parses after
 * `delete`, but was never meant to. Statements may also start inside a block, or after a prefix.
 */
export function statementStarters(stop: Stop, offset: number): string[] {
  const starters = fixedTexts(stop.probeAt(0).expected).filter((text) => hasLetter(text));
  const here = fixedTexts(stop.probeAt(offset).expected);
  const startsHere = starters.filter((text) => here.includes(text)).length >= Math.min(starters.length, MANY_STARTERS);
  return startsHere ? starters : [];
}
