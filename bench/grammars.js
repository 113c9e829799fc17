// The driver against Ohm's matcher on unmodified grammars. Both make a tree of each text.
import { readFileSync } from 'node:fs';
import { compileGrammars } from 'clausewise/author';
import { readerOf } from 'clausewise/toolkit';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { tsImport } from 'tsx/esm/api';
import { interleaved, millisecondsOf, percentile, rounded } from './support/timing.js';

const read = (path) => readFileSync(path, 'utf8');
const example = (name) => read(`test/cases/grammars/${name}.ohm`);
const sum = '(price + 12.5) * count - 3 ^ (n - 1) / -rate';
const record =
  '{"id": 17, "name": "Widget \\"A\\"", "tags": ["new", "sale"], "size": {"w": 1.5, "h": -2}, "sold": false}';
const program =
  'function area(w, h) { if w < 0 { return 0; } return w * h; } // in metres\nlet total = area(2, 3) + 1;\n';

/** Each grammar has a short text and a long one. */
const CASES = {
  'the tutorial': [/```ohm\n(.*?)```/s.exec(read('docs/tutorial.md'))[1], 'dim kitchen to 40 over 3 seconds'],
  'arithmetic, left-recursive': [example('arithmetic'), sum, Array(200).fill(sum).join(' + ')],
  JSON: [example('json'), record, `[${Array(100).fill(record)}]`],
  'a scripting language': [example('script'), program, program.repeat(100)],
  'lexical rules only': [example('moves'), 'walk north 3\nwait', Array(500).fill('walk east 12\nwait').join('\n')],
  "Ohm's own": [ohm.ohmGrammar.source.sourceString, example('moves'), read('grammar/sql/sqlite.ohm')],
};

/** Microseconds for one text, for each of `runners` in turn. Each run reads at least its `size` in characters. */
function timesOf(texts, runners) {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const timed = ([size, run]) => {
    const count = Math.ceil(size / length);
    const all = () => {
      for (let round = 0; round < count; round++) for (const text of texts) run(text);
    };
    return () => (1000 * millisecondsOf(all)) / count / texts.length;
  };
  return Object.values(interleaved({ ...runners.map(timed) }, { rounds: 9, warmUp: 4 })).map((own) =>
    percentile(own, 0.5),
  );
}

function compare(source, reference, texts) {
  const { parse } = readerOf({ grammar: compileGrammars(source)[reference.name] });
  const [theirs, ours] = timesOf(texts, [
    [2000, (text) => reference.match(text)],
    [50_000, parse],
  ]);
  return { 'Ohm, µs': rounded(theirs), 'driver, µs': rounded(ours), 'times as fast': Math.round(theirs / ours) };
}

const rows = {};
for (const [name, [source, ...texts]] of Object.entries(CASES)) {
  const reference = ohm.grammar(source);
  for (const text of texts) {
    if (reference.match(text).failed()) throw new Error(`A text does not match ${name}.`);
    rows[`${name}, ${text.length} characters`] = compare(source, reference, [text]);
  }
}

const { randomGrammars, randomTexts } = await tsImport('../test/support/grammars.ts', import.meta.url);
const texts = fc.sample(randomTexts, { numRuns: 50, seed: 1 });
const isSafe = ({ reference }) => {
  try {
    return texts.every((text) => reference.match(text));
  } catch {
    return false;
  }
};
const random = fc
  .sample(randomGrammars.filter(isSafe), { numRuns: 11, seed: 1 })
  .map(({ source, reference }) => compare(source, reference, texts))
  .sort((one, other) => one['times as fast'] - other['times as fast']);
rows['the median of 11 random grammars, on texts of a few characters'] = random[5];
console.table(rows);
