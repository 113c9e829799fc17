import { type Lexeme, type Lexer, lexemeOf } from '../driver/lexer.js';
import type { TreeNode } from '../driver/tree.js';
import type { Highlight } from './answers.js';
import type { Statement } from './statement.js';

const PUNCTUATION = /^[()[\]{},;.:]$/;

/** In order and not overlapping. Tokens get their kind from the tree; text that the walk passed over, from its shape. */
export function highlightsOf(statement: Statement, kinds: Readonly<Record<string, string>> = {}): Highlight[] {
  const { text, walk } = statement;
  const { lexer } = statement.mode.driver;
  const kindOf = (rule: string) => (Object.hasOwn(kinds, rule) ? kinds[rule] : undefined);

  const parsed = new Map<number, Highlight>();
  const waiting: TreeNode[] = [walk.tree];
  for (let parent = waiting.pop(); parent; parent = waiting.pop()) {
    for (const node of parent.children) {
      if (node.children.length > 0) {
        waiting.push(node);
        continue;
      }
      const { from, to: end } = walk.draft.toTyped(node);
      if (!walk.draft.isAsTyped && text.slice(from, end) !== walk.draft.text.slice(node.from, node.to)) continue;
      const token = text.slice(from, end).trimEnd();
      if (token === '') continue;
      const to = from + token.length;
      const kind =
        kindOf(node.rule) ?? lexer.fixedKind(node.rule) ?? kindOf(parent.rule) ?? plainKind(lexer, node.rule, token);
      parsed.set(from, { from, to, kind: kind === 'symbol' ? symbolKind(token) : kind });
    }
  }

  const byShape = ({ from, to, kind, text: token }: Lexeme): Highlight => {
    if (kind === 'word') return { from, to, kind: lexer.isKeyword(token) ? 'keyword' : 'name' };
    if (kind === 'quoted' || kind === 'unclosed') return { from, to, kind: 'string' };
    return { from, to, kind: kind === 'value' ? 'number' : symbolKind(token) };
  };

  const highlights: Highlight[] = [];
  for (let at = 0; ; ) {
    const from = lexer.skipSpaces(text, at);
    if (from > at + 1)
      for (const own of lexer.comments(text, at)) highlights.push({ from: own.from, to: own.to, kind: 'comment' });
    const lexeme = parsed.has(from) ? undefined : lexer.next(text, from);
    const highlight = lexeme ? byShape(lexeme) : parsed.get(from);
    if (!highlight) return highlights;
    highlights.push(highlight);
    at = highlight.to;
  }
}

/** The kind of a token that the language says nothing about. */
function plainKind(lexer: Lexer, rule: string, token: string): string {
  if (/^[-+]?\.?\d/.test(token)) return 'number';
  const { kind } = lexemeOf(token, 0, token.length);
  if (kind === 'symbol') return kind;
  if (lexer.takesNames(rule)) return 'name';
  return kind === 'quoted' ? 'string' : lexer.isKeyword(token) ? 'keyword' : 'name';
}

export function symbolKind(text: string): string {
  return PUNCTUATION.test(text) ? 'punctuation' : 'operator';
}
