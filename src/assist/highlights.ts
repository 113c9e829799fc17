import { codeOf } from '../driver/finding.js';
import { type Lexeme, type Lexer, lexemeOf } from '../driver/lexer.js';
import type { Range, TreeNode } from '../driver/tree.js';
import type { Highlight } from './answers.js';
import type { Statement } from './statement.js';

const MARGIN = 4000;
const PUNCTUATION = /^[()[\]{},;.:]$/;

/**
 * A statement's highlights, in order and not overlapping: those in `wanted`, and perhaps more.
 * A token gets its kind from the tree, or from its shape if the parser passed over it.
 */
export function highlightsOf(
  statement: Statement,
  wanted: Range,
  kinds: Readonly<Record<string, string | undefined>> = {},
): Highlight[] {
  const { text, result } = statement;
  // A repair may have moved a clause, so the part of the draft that is looked at has a wide margin.
  const first = result.draft.fromTyped(Math.min(Math.max(wanted.from, 0), text.length)) - MARGIN;
  const last = result.draft.fromTyped(Math.min(Math.max(wanted.to, 0), text.length)) + MARGIN;
  // The text is read from the last parsed token that starts at or before `wanted`.
  let start = 0;
  const { lexer } = statement.mode.driver;
  const kindOf = (rule: string) => (Object.hasOwn(kinds, rule) ? kinds[rule] : undefined);

  // A quote that is never closed is coloured to its end, over any tokens that recovery found inside it.
  const unclosed = statement.errors.find((error) => codeOf(error) === 'syntax.unclosed');
  const latestStart = Math.min(wanted.from, unclosed?.from ?? Infinity);
  const parsed = new Map<number, Highlight>();
  const waiting: TreeNode[] = [result.tree];
  for (let parent = waiting.pop(); parent; parent = waiting.pop()) {
    for (const node of parent.children) {
      if (node.to < first || node.from > last) continue;
      if (node.children.length > 0) {
        waiting.push(node);
        continue;
      }
      const { from, to: end } = result.draft.toTyped(node);
      if (!result.draft.isAsTyped && text.slice(from, end) !== result.draft.text.slice(node.from, node.to)) continue;
      const token = text.slice(from, end).trimEnd();
      if (token === '') continue;
      const to = from + token.length;
      if (from <= latestStart && from > start) start = from;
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
  for (let at = start; at < wanted.to; ) {
    const from = lexer.skipSpaces(text, at);
    if (from > at + 1)
      for (const own of lexer.comments(text, at)) highlights.push({ from: own.from, to: own.to, kind: 'comment' });
    const lexeme = parsed.has(from) ? undefined : lexer.next(text, from);
    const highlight = lexeme ? byShape(lexeme) : parsed.get(from);
    if (!highlight) break;
    if (!lexeme || /\S/.test(lexeme.text)) highlights.push(highlight);
    at = highlight.to;
  }
  return highlights;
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
