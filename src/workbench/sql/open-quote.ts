import type { Document } from '../../index.js';
import type { Lexer } from '../../toolkit.js';

/** Whether the database would find a quote open at the end. To spare later statements, the grammar ends one at a `;`. */
export function endsInQuote(document: Document, lexer: Pick<Lexer, 'lexemes'>): boolean {
  const { text } = document;
  // A command of the sqlite3 shell, such as `.print it's`, ends with its line.
  const broken = document.statements().find(({ complete, from }) => !complete && text[from] !== '.');
  return !!broken && [...lexer.lexemes(text.slice(broken.from))].at(-1)?.kind === 'unclosed';
}
