import { readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';

/** The source of one of the grammars in test/cases/grammars. */
export const exampleGrammar = (name) => readFileSync(`test/cases/grammars/${name}.ohm`, 'utf8');

export const loadExample = (name) => loadLanguage({ grammar: exampleGrammar(name) });
