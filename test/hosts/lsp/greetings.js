import { loadLanguage } from 'clausewise/author';
import { startLanguageServer } from 'clausewise/lsp';

const language = loadLanguage({
  grammar: 'Greetings { Greeting = "hello" name  name = letter+ }',
  check({ text }) {
    console.log('checking', text);
    if (text.includes('crash')) throw new Error('A fault in the language.');
    return [];
  },
});

startLanguageServer(language, { name: 'greetings' });
