// The first set of a phrase is the pairs of letters that it can start with. Nearly every phrase that is tried fails
// within two letters, so this lets it be skipped, and most patterns are never compiled.

/** A set of the letters a to z, one bit each, with one more bit for anything else. */
type Letters = number;

/** For each first letter, the second letters that can follow it. It may allow too many, but never too few. */
export type FirstSet = readonly Letters[];

/** The first two characters at some place, as one small number. */
export type Pair = number;

const OTHER = 26;
const ANY: Letters = (2 << OTHER) - 1;
export const ANY_START: FirstSet = Array.from({ length: OTHER + 1 }, () => ANY);

function letterAt(lowered: string, at: number): number {
  const letter = at < lowered.length ? lowered.charCodeAt(at) - 0x61 : -1;
  return letter >= 0 && letter < OTHER ? letter : OTHER;
}

export const pairAt = (lowered: string, at: number): Pair => (letterAt(lowered, at) << 5) | letterAt(lowered, at + 1);

export const allows = (firstSet: FirstSet, pair: Pair) => (((firstSet[pair >> 5] as number) >> (pair & 31)) & 1) === 1;

export function either(one: FirstSet, other: FirstSet): FirstSet {
  return one === ANY_START || other === ANY_START ? ANY_START : one.map((next, at) => next | (other[at] as number));
}

/** Beside the letters, this bit says that a match can still be empty at some point in a pattern. */
const NONE_YET = 2 << OTHER;
const TOKEN = /(\(\?<?[:=!]|\[(?:\\.|[^\]])*\]|\\.|.)([?*+]|\{[\d,]+\})?/g;
const MAY_BE_LETTER = /^\.|^\[\^|\\[wSD]|(?<!\\)[a-z]/;

/** The first set of a regular expression for whole lower-case words, whose groups do not capture. */
export function firstSetOf(source: string): FirstSet {
  const firstSet = ANY_START.map(() => 0);
  const allow = (firsts: Letters, next: Letters) => {
    for (let left = firsts & ANY; left !== 0; left &= left - 1)
      (firstSet[31 - Math.clz32(left & -left)] as number) |= next;
  };
  const groups = [];
  let group = { before: NONE_YET, ends: 0, isLookaround: false };
  // What a match of at most one letter can be at this point.
  let soFar = NONE_YET;
  for (const [, token = '', repeat = ''] of source.matchAll(TOKEN)) {
    let before = soFar;
    if (token === '|') {
      group.ends |= soFar;
      soFar = group.before;
    } else if (token[0] === '(') {
      groups.push(group);
      group = { before, ends: 0, isLookaround: token !== '(?:' };
    } else if (token === ')') {
      before = group.before;
      soFar = group.isLookaround ? before : soFar | group.ends;
      group = groups.pop() ?? group;
    } else if (token !== '^' && token !== '$' && token !== '\\b') {
      const letters = (token.length > 1 || token === '.') && MAY_BE_LETTER.test(token) ? ANY : 1 << letterAt(token, 0);
      allow(soFar, letters);
      soFar = soFar & NONE_YET ? letters : 0;
    }
    if (repeat && repeat !== '?') allow(soFar, ANY);
    if (repeat && repeat !== '+') soFar |= before;
  }
  soFar |= group.ends;
  if (soFar & NONE_YET) return ANY_START;
  allow(soFar, 1 << OTHER);
  allow(soFar & (1 << OTHER), ANY);
  return firstSet;
}
