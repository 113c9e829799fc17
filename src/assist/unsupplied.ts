import type { TextWord } from '../driver/long/words.js';
import { tokensBefore } from '../driver/tree.js';
import { FITS, type Unsupplied } from './completion.js';
import type { Candidate } from './definition.js';
import type { CursorGap } from './gap.js';
import { textAround } from './word.js';

/** Symbols come last, and before them the words of another kind than is expected. */
const [OTHER_KIND, SYMBOL] = [-1e9, -2e9];
const PUNCTUATION = /^[()[\]{},;.'"`]$/;

export const wordsAndSymbols: Unsupplied = (gap, isSupplied, hasCandidates) => {
  const names = [...namesAt(gap, isSupplied || gap.isHeld)];
  // Brackets and commas would only be noise in a list of words.
  const hasWords = (hasCandidates || names.length > 0) && gap.typed === '';
  return names.concat(symbolsAt(gap).filter(({ label }) => !hasWords || !PUNCTUATION.test(label)));
};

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
  for (const { rule, text, distance } of otherWords(gap, isInText)) {
    const isOwnKind = open.some((token) => token.rule === rule);
    for (const label of (isInText && text.match(/[\p{L}_][\p{L}\p{N}_]*/gu)) || [text]) {
      if (!gap.matches(label) || /\s/.test(label)) continue;
      if (!isOwnKind && !isInText && !open.some((token) => token.accepts(label))) continue;
      // Nearer words come first. All rank below keywords, except the word that is exactly what is typed.
      yield { label, kind: 'name', rank: label === typed ? 2 * FITS : (isOwnKind ? -1 : OTHER_KIND) - distance };
    }
  }
}

/** The other words of the statement. With `splits`, those inside free text are wanted too. */
function* otherWords(gap: CursorGap, splits: boolean): Generator<TextWord> {
  if (gap.long) return yield* gap.long.result.words(gap.range, gap.typed.charAt(0), splits);
  const [{ statement, at }, { lexer }] = [gap, gap.prefix.mode.driver];
  for (const { rule, from, text } of tokensBefore(statement.tree, Infinity))
    if (from !== at && !lexer.fixedKind(rule) && !statement.isGuessed(from))
      yield { rule, text, distance: Math.abs(from - at) };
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
