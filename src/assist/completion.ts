import type { Catalogue } from '../catalogue/catalogue.js';
import { inCaseOf } from '../driver/spelling.js';
import type { CompletionItem } from './answers.js';
import type { AnyDefinition, Candidate } from './definition.js';
import type { CursorGap } from './gap.js';
import { textAround } from './word.js';

/** Added to the rank of a keyword with which the text after the gap makes sense. */
export const FITS = 40;

/** Gives what the text and the grammar have for a gap, beside the candidates that are supplied and the keywords. */
export type Unsupplied = (gap: CursorGap, isSupplied: boolean, hasCandidates: boolean) => Candidate[];

/** The items for a gap, best first. `usualCase` gives a word that shows how the user writes keywords. */
export function completionItems(
  definition: AnyDefinition,
  gap: CursorGap,
  catalogue: Catalogue,
  usualCase: () => string,
  supplied: readonly Candidate[],
  unsupplied: Unsupplied | undefined,
): CompletionItem[] {
  const { lexer } = gap.prefix.mode.driver;
  // In unfinished text, free text may be only one of the readings.
  const around = gap.probe.complete && textAround(gap.prefix);
  let candidates = gap.quote ? [] : keywords(definition, gap, usualCase);
  // Free text would take in most of the keywords that can follow it.
  if (around) candidates = candidates.filter(({ label }) => !lexer.accepts(around.rule, around.text + label));
  for (const candidate of supplied) candidates.push(candidate);
  if (unsupplied && !definition.onlyCandidates && !gap.quote)
    for (const other of unsupplied(gap, supplied.length > 0, candidates.length > 0)) candidates.push(other);

  const touchesWord = gap.range.from === gap.range.to && /^[\p{L}\p{N}_]/u.test(gap.after);
  const items: CompletionItem[] = [];
  const inserts = new Set<string>();
  for (const { label, insert = label, kind = 'name', detail: wording } of candidates.sort(
    (one, other) => (other.rank ?? 0) - (one.rank ?? 0),
  )) {
    if (inserts.size === inserts.add(insert).size) continue;
    const written = touchesWord && kind !== 'symbol' ? `${insert} ` : insert;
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
