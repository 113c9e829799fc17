import { loadLanguage } from 'clausewise/author';
import { startRepl } from 'clausewise/repl';

const language = loadLanguage({
  grammar: `Sums {
    Line = "double"? Sum
    Sum = Term ("+" Term)*
    Term = "(" Sum ")"  -- group
         | number
    number = digit+
  }`,
});

await startRepl({
  language,
  evaluate({ text }) {
    const sum = text.match(/\d+/g).reduce((total, number) => total + Number(number), 0);
    return text.startsWith('double') ? 2 * sum : sum;
  },
});
