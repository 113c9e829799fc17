import { loadLanguage } from 'clausewise/author';
import { startRepl } from 'clausewise/repl';

const [variant] = process.argv.slice(2);
let total = 0;

// Its names come from markers, and its world, which counts the `tick` statements, from `effect`.
const language = loadLanguage({
  grammar: `Counters {
    Line = "let" Declares<"variable", name> Use*  -- let
         | "def" Declares<"rule", name> Use*      -- def
         | "show" Use                             -- show
         | "tick"                                 -- tick
    Use = Refers<"variable|rule", name>
    name = letter+
    statementText = (~terminator any)*
    terminator = ";" | "\\n"
    Declares<kind, body> = body
    Refers<kind, body> = body
  }`,
  modes: { default: variant === 'whole' ? {} : { statementText: 'statementText', terminator: 'terminator' } },
  names: { rule: { hoisted: true } },
  world: ({ ticks = 0 }) => ({ ticks }),
  effect: ({ text }) => (text.includes('tick') ? ({ ticks }) => ({ ticks: ticks + 1 }) : undefined),
  *check({ text }, { ticks }) {
    if (text.includes('tick') && ticks >= 2) yield { from: 0, to: 1, message: 'Two ticks are enough.' };
  },
});

await startRepl({
  language,
  remembers: variant !== 'forgets',
  ...(variant === 'tracks' && { documentOptions: () => ({ ticks: total }) }),
  ...(variant === 'constant' && { documentOptions: () => ({ ticks: 0 }) }),
  evaluate({ text }) {
    if (text.includes('boom')) throw new Error('It blew up.');
    if (text === 'tick') total++;
    return `ran ${text}`;
  },
});
