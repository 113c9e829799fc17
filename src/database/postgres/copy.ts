import { reader } from '../../sql/dialects/postgres/syntax.js';
import type { Lexeme, Wording } from '../../toolkit.js';
import { say } from './messages.js';
import type { Statement } from './statement.js';

/** What psql's `\copy` asks for. */
interface ClientCopy {
  direction: 'from' | 'to';
  /** The statement that does it through `stdin` or `stdout`. */
  sql: string;
  /** There is none if the command names one of those itself. */
  file: string | undefined;
}

/** A file's name needs quotes only if it has spaces. */
const FILE = /^\s*(?:'((?:[^']|'')+)'(?!')|([^\s'"();]+)(?!['"]|[^\s();]))/;

/** Reads what follows `\copy`. There is no answer if it names no file, or names a program. */
export function clientCopyOf(words: string): ClientCopy | undefined {
  const tokens = [...reader.lexemes(words)];
  const index = indexOfDirection(tokens);
  const keyword = index > 0 ? tokens[index] : undefined;
  const [target, quoted, bare] = (keyword && FILE.exec(words.slice(keyword.to))) || [];
  if (!keyword || !target || /^(program|pstdin)$/i.test(bare ?? '')) return undefined;
  const direction = keyword.text.toLowerCase() === 'to' ? 'to' : 'from';
  const options = words.slice(keyword.to + target.length);
  return {
    direction,
    sql: `copy ${words.slice(0, keyword.to)} ${direction === 'to' ? 'stdout' : 'stdin'} ${options}`.trimEnd(),
    file: /^(stdin|p?stdout)$/i.test(bare ?? '') ? undefined : (bare ?? quoted?.replaceAll("''", "'")),
  };
}

/** Why PGlite, which has a file system of its own, is not sent a `copy` that names a file or a program. */
export function refusalOfFile(statement: Statement): Wording | undefined {
  const tokens = statement.command === 'copy' ? statement.tokens().filter(({ text }) => text !== ';') : [];
  const index = indexOfDirection(tokens);
  const target = index > 0 ? tokens[index + 1] : undefined;
  if (!target || !/^program$|['$]/i.test(target.text)) return undefined;
  if (!target.text.startsWith("'") || tokens.some(({ text }) => text.includes('\n')))
    return say('message.database.no_files');
  const spaced = tokens.map(({ from, text }, at) => (from > (tokens[at - 1]?.to ?? from) ? ` ${text}` : text));
  return say('message.database.no_files.instead', { command: `\\copy${spaced.slice(1).join('')}` });
}

/** Where the first `from` or `to` is that is in no brackets. */
function indexOfDirection(tokens: readonly Lexeme[]): number {
  let depth = 0;
  return tokens.findIndex(({ text }, index) => {
    depth += text === '(' ? 1 : text === ')' ? -1 : 0;
    return depth === 0 && /^(from|to)$/i.test(text) && tokens[index - 1]?.text !== '.';
  });
}
