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

/** Added to the rank of a keyword with which the text after the gap makes sense. */
const FITS = 40;
/** In a longer statement, walking it once for each keyword would take too long. */
const LONGEST_TRIAL = 2000;

function keywords(definition: LanguageDefinition<unknown, unknown>, gap: OpenGap, model: string): Candidate[] {
  const typed = gap.typed.toLowerCase();
  const nextWord = gap.next?.text.toLowerCase();
  const rankOf = definition.rankKeywords?.(gap) ?? (() => ({ rank: 0 }));
  const fits = fitTest(gap);
  const candidates = [];
  for (const { token, hintModes } of gap.probe.expected) {
    for (const { text, lowerCase, ignoreCase, isKeyword } of token.spellings) {
      if (!isKeyword || !lowerCase.startsWith(typed)) continue;
      const words = [text, ...token.following];
      const ranked = rankOf({ phrase: words.join(' '), rule: token.rule, hintModes });
      if (!ranked) continue;

      // What is already written after the cursor is not written again.
      const written = nextWord === undefined ? -1 : words.indexOf(nextWord, 1);
      const missing = (written > 0 ? words.slice(0, written) : words).join(' ');
      const fitting = [missing, text].find(fits);
      const cased = (phrase: string) => (ignoreCase ? inCaseOf(model, phrase) : phrase);
      const rank = ranked.rank + (fitting ? FITS : 0);
      candidates.push({
        ...ranked,
        label: cased(words.join(' ')),
        insert: cased(fitting ?? missing),
        kind: 'keyword',
        rank,
      });
    }
  }
  return candidates;
}

/** Makes the test of whether the statement is whole, or walks further than it does now, with a phrase in the gap. */
function fitTest({ source, word, next, probe }: OpenGap): (phrase: string) => boolean {
  const { text, mode, walk } = source;
  const followsError = walk.stops.some(({ at }) => at < word.from);
  if (!next || followsError || text.length > LONGEST_TRIAL) return () => false;
  const leftOver = new Map<string, number>();
  const leftOverWith = (phrase: string) => {
    let left = leftOver.get(phrase);
    if (left === undefined) {
      const trial = `${text.slice(0, word.from)}${phrase} ${text.slice(word.to)}`;
      left = trial.length - mode.driver.trial(trial, probe);
      leftOver.set(phrase, left);
    }
    return left;
  };
  return (phrase) => {
    const left = leftOverWith(phrase);
    return left < 0 || (left < text.length - next.to && left < leftOverWith(''));
  };
}
