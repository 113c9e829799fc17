// Nearly every phrase that is tried fails within two letters. Knowing those lets it be passed over, and spares most
// patterns from ever being compiled.

/** A set of the letters a to z, one bit each, with one more bit for anything else. */
type Letters = number;

/** At least the characters that a phrase can start with. */
export interface Opening {
  first: Letters;
  second: Letters;
}

const OTHER: Letters = 1 << 26;
const ANY: Letters = 2 * OTHER - 1;
export const ANY_OPENING: Opening = { first: ANY, second: ANY };

function letterAt(lowered: string, at: number): Letters {
  const letter = at < lowered.length ? lowered.charCodeAt(at) - 0x61 : -1;
  return letter >= 0 && letter < 26 ? 1 << letter : OTHER;
}

export function openingAt(lowered: string, at: number): Opening {
  return { first: letterAt(lowered, at), second: letterAt(lowered, at + 1) };
}

export function overlap(one: Opening, other: Opening): boolean {
  return (one.first & other.first) !== 0 && (one.second & other.second) !== 0;
}

export function either(one: Opening, other: Opening): Opening {
  return { first: one.first | other.first, second: one.second | other.second };
}

/** How many characters a match may have so far, as bits. Longer ones are of no interest. */
const [NONE_YET, ONE_SO_FAR] = [1, 2];
const TOKEN = /(\(\?<?[:=!]|\[(?:\\.|[^\]])*\]|\\.|.)([?*+]|\{[\d,]+\})?/y;
const PLAIN_RUN = /[^()[|\\]*/y;
const MAY_BE_LETTER = /^\.|^\[\^|\\[wSD]|(?<!\\)[a-z]/;

/** Works it out from a pattern for whole words in small letters, whose groups do not capture. */
export function openingOf(source: string): Opening {
  const opening = { first: 0, second: 0 };
  const groups = [];
  let group = { before: NONE_YET, ends: 0, isLook: false };
  let lengths = NONE_YET;
  for (let at = 0; at < source.length; ) {
    TOKEN.lastIndex = at;
    const { 1: token = '', 2: repeat = '' } = TOKEN.exec(source) as RegExpExecArray;
    at = TOKEN.lastIndex;
    let before = lengths;
    if (token === '|') {
      group.ends |= lengths;
      lengths = group.before;
    } else if (token[0] === '(') {
      groups.push(group);
      group = { before, ends: 0, isLook: token !== '(?:' };
    } else if (token === ')') {
      before = group.before;
      lengths = group.isLook ? before : lengths | group.ends;
      group = groups.pop() ?? group;
    } else if (token !== '^' && token !== '$' && token !== '\\b') {
      const letters = (token.length > 1 || token === '.') && MAY_BE_LETTER.test(token) ? ANY : letterAt(token, 0);
      if (lengths & NONE_YET) opening.first |= letters;
      if (lengths & ONE_SO_FAR) opening.second |= letters;
      lengths = lengths & NONE_YET ? ONE_SO_FAR : 0;
    }
    if (lengths & ONE_SO_FAR && repeat && repeat !== '?') opening.second = ANY;
    if (repeat && repeat !== '+') lengths |= before;
    if (lengths !== 0) continue;
    PLAIN_RUN.lastIndex = at;
    PLAIN_RUN.test(source);
    at = PLAIN_RUN.lastIndex;
  }
  lengths |= group.ends;
  if (lengths & NONE_YET) return ANY_OPENING;
  if (lengths & ONE_SO_FAR) opening.second |= opening.first & OTHER ? ANY : OTHER;
  return opening;
}
