import type { TreeNode } from '../../../index.js';
import { startRepl } from '../../repl/index.js';
import { checkMode, type LanguageOptions } from '../options.js';
import { strings, text } from '../text.js';
import { readLanguage } from './read.js';

/** A grammar alone gives a statement no meaning, so this REPL shows how each one parses. */
export async function grammarRepl(options: LanguageOptions): Promise<void> {
  const { grammar = [], mode, encoding } = options;
  const language = await readLanguage(options);
  checkMode(mode, language.modes);
  await startRepl({
    language,
    mode,
    encoding,
    strings,
    greeting: text('cli.grammar.repl.greeting', { files: grammar }),
    evaluate: ({ tree }) => outline(tree),
  });
}

/** Beyond this depth lines move no further in, so that a long left-recursive chain prints in linear space. */
const DEEPEST_INDENT = 40;

function outline(root: TreeNode): string {
  const lines = [];
  const waiting = [{ node: root, depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { rule, children } = next.node;
    const token = children.length === 0 ? next.node.text : undefined;
    const label = [token === rule ? [] : rule, token === undefined ? [] : JSON.stringify(token)].flat().join(' ');
    lines.push('  '.repeat(Math.min(next.depth, DEEPEST_INDENT)) + label);
    for (const node of children.toReversed()) waiting.push({ node, depth: next.depth + 1 });
  }
  return lines.join('\n');
}
