// Long programs, made of a grammar's samples: one after another, or else as the items of a bracketed list.

import { compileGrammars } from 'clausewise/author';
import { readerOf } from 'clausewise/toolkit';

const JOINS = [(parts) => parts.join('\n'), (parts) => `[\n${parts.join(',\n')}\n]`];
const linesIn = (text) => text.split('\n').length;

/** `partsOf` takes texts in turn until they have so many lines, and `fitting` keeps the programs that can be parts. */
export function joinerOf({ source, samples }) {
  const { parse } = readerOf({ grammar: Object.values(compileGrammars(source)).at(-1) });
  const longest = samples.reduce((most, text) => (text.length > most.length ? text : most));
  // A text that must come first, as one with imports, does not fit after the longest.
  const fittingIn = (join, texts) => texts.filter((text) => parse(join([longest, text, text])));
  const [join] = JOINS.toSorted((one, other) => fittingIn(other, samples).length - fittingIn(one, samples).length);
  const partsOf = (texts, lines) => {
    const usable = fittingIn(
      join,
      texts.map((text) => text.trimEnd()),
    ).filter((text) => linesIn(text) <= lines);
    const parts = [];
    for (let count = 0; count < lines && usable.length > 0; count += linesIn(parts.at(-1)))
      parts.push(usable[parts.length % usable.length]);
    return parts;
  };
  return { join, partsOf, fitting: (programs) => programs.filter(({ text }) => fittingIn(join, [text]).length > 0) };
}
