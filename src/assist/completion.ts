import type { Catalogue } from '../catalogue/catalogue.js';
import { inCaseOf } from '../driver/spelling.js';
import type { CompletionItem } from './answers.js';
import type { Candidate, LanguageDefinition } from './definition.js';
import type { OpenGap } from './gap.js';

/** The items for a gap, best first. `usualCase` is a word that shows how the user writes keywords. */
export function completionItems(
  definition: LanguageDefinition<unknown, unknown>,
  gap: OpenGap,
  catalogue: Catalogue,
  usualCase: string,
): CompletionItem[] {
  const typed = gap.typed.toLowerCase();
  const candidates = gap.quote ? [] : keywords(definition, gap, /\p{L}/u.test(typed) ? gap.typed : usualCase);
  for (const candidate of gap.hintModes.length > 0 ? (definition.candidates?.(gap) ?? []) : []) {
    if (typed === '' || candidate.label.toLowerCase().startsWith(typed)) candidates.push(candidate);
  }
  candidates.sort((one, other) => other.rank - one.rank);

  const touchesWord = gap.word.from === gap.word.to && /[\p{L}\p{N}_]/u.test(gap.source.text.charAt(gap.word.to));
  const items = new Map<string, CompletionItem>();
  for (const { label, insert = label, kind, detail } of candidates) {
    if (items.has(insert)) continue;
    const item: CompletionItem = { label, insert: touchesWord ? `${insert} ` : insert, kind };
    const note = detail && catalogue.words(detail, gap.mode);
    if (note) item.detail = note;
    items.set(insert, item);
  }
  return [...items.values()];
}

function keywords(definition: LanguageDefinition<unknown, unknown>, gap: OpenGap, model: string): Candidate[] {
  const typed = gap.typed.toLowerCase();
  const nextWord = gap.next?.text.toLowerCase();
  const rankOf = definition.rankKeywords?.(gap) ?? (() => ({ rank: 0 }));
  const required = new Set(gap.probe.required.map(({ token }) => token));
  const candidates = [];
  for (const { token, hintModes } of gap.probe.expected) {
    for (const { text, ignoreCase, isKeyword } of token.spellings) {
      if (!isKeyword || !text.toLowerCase().startsWith(typed)) continue;
      const words = [text, ...token.following];
      const phrase = words.join(' ');
      const ranked = rankOf({ phrase, rule: token.rule, hintModes, required: required.has(token) });
      if (!ranked) continue;

      // What is already written after the cursor is not written again, and is the best of clues.
      const written = nextWord === undefined ? -1 : words.indexOf(nextWord, 1);
      const cased = (phrase: string) => (ignoreCase ? inCaseOf(model, phrase) : phrase);
      const label = cased(phrase);
      const insert = written > 0 ? cased(words.slice(0, written).join(' ')) : label;
      candidates.push({
        ...ranked,
        label,
        insert,
        kind: 'keyword',
        rank: ranked.rank + (written > 0 ? COMPLETES_PHRASE : 0),
      });
    }
  }
  return candidates;
}

const COMPLETES_PHRASE = 100;
