// What a key and a mistake cost in long texts with no terminator, for a folder of grammars.
import { readGrammars } from './support/grammar-folder.js';
import { joinerOf } from './support/long-texts.js';
import { mistakesIn, programsOf, shuffled } from './support/programs.js';
import { interleaved, millisecondsOf, percentile, rounded } from './support/timing.js';

const [TYPED_LINES, MISTAKES] = [12, 30];

/** Empties each of the `lines` in turn and types it again, and gives the time of each key. */
function retyping(doc, lines, shift) {
  return lines.flatMap(({ 0: line, index }) => {
    const start = index + shift;
    doc.edit({ from: start, to: start + line.length, insert: '' });
    return line.split('').map((insert, count) =>
      millisecondsOf(() => {
        const from = start + count;
        doc.edit({ from, to: from, insert });
        doc.complete(from + 1);
        doc.diagnostics();
        doc.conceptAt(from + 1);
      }),
    );
  });
}

const rows = {};
for (const grammar of readGrammars()) {
  const { name, language, reference, samples } = grammar;
  const { join, partsOf, fitting } = joinerOf(grammar);
  const programs = programsOf(grammar);
  const texts = programs.map(({ text }) => text);
  const [core, half] = [partsOf(texts, 100), partsOf(samples, 4950)];
  const [short, long] = [join(core), join([...half, ...core, ...half])];
  const middle = short.slice(short.indexOf(core[0]), short.lastIndexOf(core.at(-1)));
  const lines = shuffled([...middle.matchAll(/\S.{0,80}$/gm)], 1).slice(0, TYPED_LINES);
  const keysIn = (text) => () => {
    const doc = language.open(text);
    doc.diagnostics();
    return retyping(doc, lines, text.indexOf(middle));
  };
  const keys = interleaved({ short: keysIn(short), long: keysIn(long) }, { rounds: 2, warmUp: 1 });

  const around = partsOf([...samples, ...texts], 490);
  const checks = { clean: [], broken: [] };
  for (const { original, text } of mistakesIn(fitting(programs), reference, 1)) {
    const checking = (own) => {
      const whole = join([...around, own.trimEnd(), ...around]);
      return () => millisecondsOf(() => language.open(whole).diagnostics());
    };
    const times = interleaved({ clean: checking(original), broken: checking(text) }, { rounds: 3 });
    for (const kind in checks) checks[kind].push(percentile(times[kind], 0.5));
    if (checks.clean.length === MISTAKES) break;
  }

  const [key, longKey] = [percentile(keys.short, 0.95), percentile(keys.long, 0.95)];
  const [clean, broken] = [checks.clean, checks.broken].map((all) => all.reduce((sum, own) => sum + own) / all.length);
  rows[name] = {
    'key in 100 lines, p95 ms': rounded(key),
    'in 10,000': rounded(longKey),
    times: rounded(longKey / key),
    'p50 in 10,000': rounded(percentile(keys.long, 0.5)),
    'check 1,000 lines, ms': rounded(clean),
    'with a mistake': rounded(broken),
    'times ': rounded(broken / clean),
  };
}
console.table(rows);
