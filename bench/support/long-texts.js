// Long programs, made of a grammar's samples: one after another, or else as the items of a bracketed list.

import { compileGrammars } from 'clausewise/author';
import { readerOf } from 'clausewise/toolkit';

const JOINS = [(parts) => parts.join('\n'), (parts) => `[\n${parts.join(',\n')}\n]`];
const linesIn = (text) => text.split('\n').length;

/** Gives `join(parts)`, and `partsOf(texts, lines)`, which takes texts in turn until they have that many lines. */
export function joinerOf({ source, samples }) {
  const { parse } = readerOf({ grammar: Object.values(compileGrammars(source)).at(-1) });
  const fitting = (join, texts) => texts.filter((text) => parse(join([text, text, text])));
  const [join] = JOINS.toSorted((one, other) => fitting(other, samples).length - fitting(one, samples).length);
  const partsOf = (texts, lines) => {
    const usable = fitting(
      join,
      texts.map((text) => text.trimEnd()),
    ).filter((text) => linesIn(text) <= lines);
    const parts = [];
    for (let count = 0; count < lines && usable.length > 0; count += linesIn(parts.at(-1)))
      parts.push(usable[parts.length % usable.length]);
    return parts;
  };
  return { join, partsOf };
}
