import leven from 'leven';

/** A Unicode class is slow to compile, and the first completion seldom needs one. */
export const hasLetter = (text: string) => /[a-z]/i.test(text) || (/[^ -~]/.test(text) && /\p{L}/u.test(text));
export const hasWordCharacter = (text: string) => /[\p{L}\p{N}_]/u.test(text);

/** Edits between two words, without regard to case. Swapping two neighbours counts as one. */
function distance(typed: string, word: string): number {
  const edits = leven(typed, word, { maxDistance: 3 });
  if (edits !== 2 || typed.length !== word.length) return edits;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return swapped === word ? 1 : 2;
}

/** How many edits a slip may be from a word of this length. */
export const mostEdits = (typed: string, length: number) =>
  Math.min(Math.min(length, typed.length + 1) > 5 ? 2 : 1, typed.length - 1);

/** Those of `words` that `typed` could be a slip for, nearest first. */
export function nearMisses(typed: string, words: Iterable<string>): string[] {
  const lower = typed.toLowerCase();
  const near: { word: string; edits: number }[] = [];
  for (const word of words) {
    const most = mostEdits(typed, word.length);
    const edits = Math.abs(word.length - typed.length) > most ? Infinity : distance(lower, word.toLowerCase());
    if (edits <= most && !near.some((other) => other.word === word)) near.push({ word, edits });
  }
  // People seldom get the first letter wrong: `dsc` is `desc`, not `asc`.
  const startsAlike = (word: string) => Number(word.charAt(0).toLowerCase() === lower.charAt(0));
  return near
    .sort((one, other) => one.edits - other.edits || startsAlike(other.word) - startsAlike(one.word))
    .map(({ word }) => word);
}

/** Whether `typed` is as likely a slip for one word as for the other. */
export function isAsNear(typed: string, one: string, other: string): boolean {
  const [lower, first, second] = [typed.toLowerCase(), one.toLowerCase(), other.toLowerCase()];
  return (first[0] === lower[0]) === (second[0] === lower[0]) && distance(lower, first) === distance(lower, second);
}

/** Writes a keyword the way that `model` is written: in capitals, with one capital, or with none. */
export function inCaseOf(model: string, keyword: string): string {
  if (model === model.toLowerCase()) return keyword;
  if (model === model.toUpperCase()) return keyword.toUpperCase();
  return /^\p{Lu}/u.test(model) ? keyword.charAt(0).toUpperCase() + keyword.slice(1) : keyword;
}
