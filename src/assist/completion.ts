import type { Catalogue } from '../catalogue/catalogue.js';
import { inCaseOf } from '../driver/spelling.js';
import type { CompletionItem } from './answers.js';
import type { AnyDefinition, Candidate } from './definition.js';
import type { CursorGap } from './gap.js';
import { textAround } from './word.js';

/** Added to the rank of a keyword with which the text after the gap makes sense. */
const FITS = 40;
/** Symbols come last, and before them the words of another kind than is expected. */
const [OTHER_KIND, SYMBOL] = [-1e9, -2e9];
const PUNCTUATION = /^[()[\]{},;.'"`]$/;

/** The items for a gap, best first. `usualCase` gives a word that shows how the user writes keywords. */
export function completionItems(
  definition: AnyDefinition,
  gap: CursorGap,
  catalogue: Catalogue,
  usualCase: () => string,
  supplied: readonly Candidate[],
): CompletionItem[] {
  const { lexer } = gap.prefix.mode.driver;
  // In unfinished text, free text may be only one of the readings.
  const around = gap.probe.complete && textAround(gap.prefix);
  let candidates = gap.quote ? [] : keywords(definition, gap, usualCase);
  // Free text would take in most of the keywords that can follow it.
  if (around) candidates = candidates.filter(({ label }) => !lexer.accepts(around.rule, around.text + label));
  for (const candidate of supplied) candidates.push(candidate);
  if (!definition.onlyCandidates && !gap.quote) {
    for (const name of namesAt(gap, supplied.length > 0 || gap.isHeld)) candidates.push(name);
    // Brackets and commas would only be noise in a list of words.
    const hasWords = candidates.length > 0 && gap.typed === '';
    for (const symbol of symbolsAt(gap)) if (!hasWords || !PUNCTUATION.test(symbol.label)) candidates.push(symbol);
  }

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

/** Once a word is begun, the words elsewhere in the text that could stand where the language has supplied none. */
function* namesAt(gap: CursorGap, isSupplied: boolean): Generator<Candidate> {
  const { probe, prefix, typed } = gap;
  const { lexer } = prefix.mode.driver;
  const open = probe.expected
    .filter(({ token, hintModes }) => token.spellings.length === 0 && !(isSupplied && hintModes.length > 0))
    .map(({ token }) => token);
  // A sigil may be a token of its own, and then the word is begun though none of it is typed.
  if (typed === '' && !/(?<![\p{L}\p{N}])[$@#]$/u.test(prefix.text)) return;
  // A name that the grammar marks is completed from its scope.
  if (probe.expected.some(({ marker }) => marker)) return;
  const isInText = textAround(prefix) !== undefined || open.some(({ rule }) => lexer.takesText(rule));
  if (open.length === 0 && !isInText) return;
  for (const { rule, text, distance } of gap.words(isInText)) {
    const isOwnKind = open.some((token) => token.rule === rule);
    for (const label of (isInText && text.match(/[\p{L}_][\p{L}\p{N}_]*/gu)) || [text]) {
      if (!gap.matches(label) || /\s/.test(label)) continue;
      if (!isOwnKind && !isInText && !open.some((token) => token.accepts(label))) continue;
      // Nearer words come first. All rank below keywords, except the word that is exactly what is typed.
      yield { label, kind: 'name', rank: label === typed ? 2 * FITS : (isOwnKind ? -1 : OTHER_KIND) - distance };
    }
  }
}

/** The symbols that could come, those that are required first. */
function symbolsAt(gap: CursorGap): Candidate[] {
  const { required, expected } = gap.probe;
  const candidates: Candidate[] = [];
  for (const { token } of [...required, ...expected])
    for (const { text, isKeyword } of token.spellings) {
      const label = text.trim();
      if (!isKeyword && label !== '' && gap.matches(label)) candidates.push({ label, kind: 'symbol', rank: SYMBOL });
    }
  return candidates;
}
