import type { Catalogue } from '../catalogue/catalogue.js';
import { inCaseOf } from '../driver/spelling.js';
import { tokensBefore } from '../driver/tree.js';
import type { CompletionItem } from './answers.js';
import type { AnyDefinition, Candidate } from './definition.js';
import type { CursorGap } from './gap.js';

/** Added to the rank of a keyword with which the text after the gap makes sense. */
const FITS = 40;

/** The items for a gap, best first. `usualCase` gives a word that shows how the user writes keywords. */
export function completionItems(
  definition: AnyDefinition,
  gap: CursorGap,
  catalogue: Catalogue,
  usualCase: () => string,
  supplied: readonly Candidate[],
): CompletionItem[] {
  const candidates = gap.quote ? [] : keywords(definition, gap, usualCase);
  for (const candidate of supplied) candidates.push(candidate);
  if (!definition.candidates) for (const word of wordsInText(gap)) if (gap.matches(word.label)) candidates.push(word);
  if (candidates.length === 0 && !definition.candidates && gap.typed === '' && !gap.quote) return symbols(gap);

  const touchesWord = gap.range.from === gap.range.to && /^[\p{L}\p{N}_]/u.test(gap.after);
  const items: CompletionItem[] = [];
  const inserts = new Set<string>();
  for (const { label, insert = label, kind = 'name', detail: wording } of candidates.sort(
    (one, other) => (other.rank ?? 0) - (one.rank ?? 0),
  )) {
    if (inserts.size === inserts.add(insert).size) continue;
    const written = touchesWord ? `${insert} ` : insert;
    const detail = wording && catalogue.words(wording, gap.mode);
    items.push(detail ? { label, insert: written, kind, detail } : { label, insert: written, kind });
  }
  return items;
}

function keywords(definition: AnyDefinition, gap: CursorGap, usualCase: () => string): Candidate[] {
  const model = gap.typed.toLowerCase() === gap.typed.toUpperCase() ? usualCase() : gap.typed;
  const nextWord = gap.next?.text.toLowerCase();
  let rankOf: ReturnType<NonNullable<AnyDefinition['rankKeywords']>> | undefined;
  const candidates: Candidate[] = [];
  for (const { token, hintModes } of gap.probe.expected) {
    for (const { text, lowerCase, ignoreCase, phrase } of token.keywords) {
      if (!gap.matches(lowerCase)) continue;
      rankOf ??= definition.rankKeywords?.(gap) ?? (() => ({ rank: 0 }));
      const ranked = rankOf({ phrase, rule: token.rule, hintModes });
      if (!ranked) continue;

      // What is already written after the cursor is not written again.
      const written = nextWord === undefined ? -1 : token.following.indexOf(nextWord);
      const missing = written < 0 ? phrase : [text, ...token.following.slice(0, written)].join(' ');
      const fitting = gap.fits(missing) ? missing : gap.fits(text) ? text : undefined;
      const insert = fitting ?? missing;
      candidates.push({
        label: ignoreCase ? inCaseOf(model, phrase) : phrase,
        insert: ignoreCase ? inCaseOf(model, insert) : insert,
        kind: 'keyword',
        rank: (ranked.rank ?? 0) + (fitting ? FITS : 0),
        detail: ranked.detail,
      });
    }
  }
  return candidates;
}

/** For a language that supplies no names: once a word is begun, the words of its kind elsewhere in the statement. */
function* wordsInText(gap: CursorGap): Generator<Candidate> {
  const open = gap.probe.expected.filter(({ token }) => token.spellings.length === 0).map(({ token }) => token.rule);
  if (gap.typed === '' || gap.quote || open.length === 0 || gap.probe.expected.some(({ marker }) => marker)) return;
  const { statement, at } = gap;
  for (const { rule, from, to } of tokensBefore(statement.tree, Infinity)) {
    const label = from !== at && open.includes(rule) && statement.text.slice(from, to);
    // Nearer words come first. All rank below keywords, except the word that is exactly what is typed.
    if (label && !/\s/.test(label) && !statement.isGuessed(from))
      yield { label, kind: 'name', rank: label === gap.typed ? 2 * FITS : -1 - Math.abs(from - at) };
  }
}

/** For a language that supplies no names, where no word can come: the symbols that can. */
function symbols({ probe }: CursorGap): CompletionItem[] {
  const texts = [...probe.required, ...probe.expected].flatMap(({ token }) => token.spellings.map(({ text }) => text));
  return [...new Set(texts)]
    .filter((text) => /\S/.test(text))
    .map((label) => ({ label, insert: label, kind: 'symbol' }));
}
