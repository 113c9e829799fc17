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
  evaluate({ text, tree }) {
    const total = ({ rule, text, children }) =>
      rule === 'number' ? Number(text) : children.reduce((sum, child) => sum + total(child), 0);
    return text.startsWith('double') ? 2 * total(tree) : total(tree);
  },
});
