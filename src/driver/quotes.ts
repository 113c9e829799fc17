import { choicesIn, type Expression, type RuleTable } from './rule-table.js';
import type { Vocabulary } from './vocabulary.js';

/** The marks around quoted text. */
export interface Quotes {
  opener: string;
  closer: string;
}

/** The quotes that start with `character`, longest first: the two ends of a token that can hold words and spaces. */
export function quotesOf(
  table: RuleTable,
  vocabulary: Vocabulary,
  tokens: readonly Expression[],
  character: string,
): Quotes[] {
  const symbolsOf = (part?: Expression) =>
    part ? vocabulary.spellings(part).filter(({ text }) => /^[^\p{L}\p{N}\s]+$/u.test(text)) : [];
  const all: Quotes[] = [];
  for (const token of choicesIn(table, tokens)) {
    const [first, ...rest] = token.op === 'sequence' ? token.items : [];
    for (const { text: opener } of symbolsOf(first).filter(({ text }) => text.startsWith(character))) {
      const closers = rest.slice(1).flatMap((part) => symbolsOf(part).map(({ text }) => text));
      const closer = [opener, ...closers].find((own) => vocabulary.accepts(token, `${opener}a a${own}`));
      // What runs on without a closer, as a comment to the end of its line does, is not quoted.
      if (closer && !vocabulary.accepts(token, `${opener}a a`)) all.push({ opener, closer });
    }
  }
  return all.sort((one, other) => other.opener.length - one.opener.length);
}
