// What the engine says of each cut-out word and each mistake in a grammar's programs.
import { edited, mistakesIn, shuffled } from './programs.js';

/** Cuts out words of a `kind`, but for their first `typed` letters, and asks whether completion lists each. */
export function cutOutWords({ language }, programs, { kind, typed, count, seed }) {
  const words = programs.flatMap(({ text, tokens }) => {
    const own = tokens.filter((token) => token.kind === kind && token.text.length > typed);
    const isUsedElsewhere = (token) => own.some((other) => other !== token && other.text === token.text);
    return own.filter((token) => kind === 'keyword' || isUsedElsewhere(token)).map((token) => ({ text, token }));
  });
  return shuffled(words, seed)
    .slice(0, count)
    .map(({ text: original, token: { from, to, text: word } }) => {
      const at = from + typed;
      const text = original.slice(0, at) + original.slice(to);
      const { items } = language.open(text).complete(at);
      return { text, at, word, isListed: items.some(({ label }) => `${label} `.startsWith(`${word} `)) };
    });
}

const withoutLayout = (text) => text.match(/\w+|\S/g)?.join(' ');

/** A fix restores a text if it gives the same words and symbols, in a layout that Ohm accepts. Each program stands between `head` and `tail`. */
export function diagnosedMistakes({ language, reference }, programs, { count, seed, head = '', tail = '' }) {
  const results = [];
  for (const mistake of mistakesIn(programs, reference, seed)) {
    const { original, text, near } = mistake;
    const diagnostics = language.open(head + text + tail).diagnostics();
    const [first] = diagnostics;
    const fixed = (first?.fixes ?? []).map(({ edits }) => {
      const whole = edited(head + text + tail, edits);
      return whole.slice(head.length, whole.length - tail.length);
    });
    const isRestored = fixed.some(
      (own) => own === original || (withoutLayout(own) === withoutLayout(original) && reference.match(own).succeeded()),
    );
    const isPlaced =
      diagnostics.length === 1 && first.from - head.length <= near.to && first.to - head.length >= near.from;
    const isMisled = fixed.length === 1 && !isRestored;
    if (results.push({ ...mistake, diagnostics, isPlaced, isRestored, isMisled }) === count) break;
  }
  return results;
}
