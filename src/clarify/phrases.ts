const ANY_NUMBER = '#';
const CLAUSE_END = '.';
/** How many words ahead a negation still counts, as in "do not ship it by ground". */
const NEGATION_REACH = 6;

/** Numbers and runs of letters in lower case, with `.` for the end of each clause. `orderDate` is two words. */
function wordsOf(text: string): string[] {
  const spaced = text.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*|#(?!\d)|[.,;!?)]/gu) ?? [];
  return words.map((word) => (/^[,;!?)]$/.test(word) ? CLAUSE_END : word));
}

/** A text in which to look for phrases, by whole words. In a phrase, `#` is any number and `.` ends a clause. */
export class Phrases {
  private readonly words: string[];

  constructor(text: string) {
    this.words = [...wordsOf(text), CLAUSE_END];
  }

  /** Where the phrase occurs, counted in words. */
  find(phrase: string): { from: number; to: number }[] {
    const wanted = wordsOf(phrase);
    const fits = (word: string, found = '') => word === found || (word === ANY_NUMBER && /^\d/.test(found));
    if (wanted.length === 0) return [];
    return this.words.flatMap((_, from) =>
      wanted.every((word, index) => fits(word, this.words[from + index])) ? [{ from, to: from + wanted.length }] : [],
    );
  }

  hasAny(phrases: readonly string[] = []): boolean {
    return phrases.some((phrase) => this.find(phrase).length > 0);
  }

  /** The places of the words that come shortly after one of `negations` in their clause, or within an idiom. */
  negated(negations: readonly string[] = [], idioms: readonly string[] = []): Set<number> {
    const denied = new Set<number>();
    for (const { to } of negations.flatMap((negation) => this.find(negation)))
      for (let at = to; at < to + NEGATION_REACH && this.words[at] !== CLAUSE_END; at++) denied.add(at);
    for (const { from, to } of idioms.flatMap((idiom) => this.find(idiom)))
      for (let at = from; at < to; at++) denied.add(at);
    return denied;
  }
}
