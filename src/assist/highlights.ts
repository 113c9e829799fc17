import { codeOf } from '../driver/finding.js';
import type { Lexeme, Lexer } from '../driver/lexer.js';
import type { Range, TreeNode } from '../driver/tree.js';
import type { Highlight } from './answers.js';
import type { Statement } from './statement.js';

const MARGIN = 4000;
/** The kinds of single characters that make one highlight where they touch. */
const RUNS = ['name', 'number', 'string'];
const PUNCTUATION = '()[]{},;.:';
const QUOTES = '\'"`“”‘’';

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
  let start = statement.long?.unparsedLineAt(Math.min(wanted.from, text.length)) ?? 0;
  const { lexer } = statement.mode.driver;
  const kindOf = (rule: string) => (Object.hasOwn(kinds, rule) ? kinds[rule] : undefined);

  // A quote that is never closed is coloured to its end, over any tokens that recovery found inside it.
  const unclosed = statement.errors.find((error) => codeOf(error) === 'syntax.unclosed');
  const latestStart = Math.min(wanted.from, unclosed?.from ?? Infinity);
  const parsed = new Map<number, Highlight>();
  const waiting: TreeNode[] = [statement.treeAround({ from: first, to: last })];
  for (let parent = waiting.pop(); parent; parent = waiting.pop()) {
    let run: { rule: string; highlight: Highlight } | undefined;
    for (const node of parent.children) {
      if (node.to < first || node.from > last) continue;
      // A lexical rule that the language gives a kind has it as a whole, whether it is a token or a phrase.
      if (node.children.length > 0 && !(node.rule >= 'a' && kindOf(node.rule))) {
        waiting.push(node);
        continue;
      }
      const typed = result.draft.toTyped(node);
      if (!result.draft.isAsTyped && text.slice(typed.from, typed.to) !== node.text) continue;
      // In a phrase, a token may start or end with spaces.
      const from = lexer.skipSpaces(text, typed.from);
      const token = text.slice(from, typed.to).trimEnd();
      if (token === '') continue;
      const kind =
        kindOf(node.rule) ??
        fixedKind(lexer, node, token) ??
        kindOf(parent.rule) ??
        plainKind(lexer, node, parent, token);
      const to = from + token.length;
      // A syntactic rule such as `digit+` makes a token of each character.
      const isCharacter = typed.to === typed.from + 1 && RUNS.includes(kind);
      if (isCharacter && run?.rule === node.rule && run.highlight.to === from && run.highlight.kind === kind)
        run.highlight.to = to;
      else {
        const highlight = { from, to, kind };
        parsed.set(from, highlight);
        if (from <= latestStart && from > start) start = from;
        run = isCharacter ? { rule: node.rule, highlight } : undefined;
      }
    }
  }

  const byShape = ({ from, to, kind, text: token }: Lexeme): Highlight => {
    if (kind === 'word') return { from, to, kind: lexer.isKeyword(token) ? 'keyword' : 'name' };
    if (kind === 'quoted' || kind === 'unclosed') return { from, to, kind: 'string' };
    return { from, to, kind: kind === 'value' || /^\d/.test(token) ? 'number' : symbolKind(token) };
  };

  const highlights: Highlight[] = [];
  for (let at = start; at < wanted.to; ) {
    const from = lexer.skipSpaces(text, at);
    if (from > at + 1)
      for (const own of lexer.comments(text, at)) highlights.push({ from: own.from, to: own.to, kind: 'comment' });
    const known = parsed.get(from);
    const lexeme = known ? undefined : lexer.next(text, from);
    const highlight = lexeme ? byShape(lexeme) : known;
    if (!highlight) break;
    if (!lexeme || /\S/.test(lexeme.text)) highlights.push(highlight);
    at = highlight.to;
  }
  return highlights;
}

function fixedKind(lexer: Lexer, { rule }: TreeNode, token: string): string | undefined {
  const kind = lexer.fixedKind(rule) || (token === rule && lexer.isKeyword(token) && 'keyword');
  if (kind !== 'symbol') return kind || undefined;
  if (token.length === 1) return QUOTES.includes(token) ? 'string' : symbolKind(token);
  return /\p{L}/u.test(token) ? 'keyword' : symbolKind(token);
}

/** The kind of a token that the language says nothing about. */
function plainKind(lexer: Lexer, node: TreeNode, parent: TreeNode, token: string): string {
  const { rule } = node;
  const first = parent.children[0] ?? node;
  if (first.to - first.from === 1 && QUOTES.includes(first.text)) return 'string';
  const isFreeText = rule === 'any' || lexer.takesText(rule);
  if (/^[a-z_]/i.test(token) && !isFreeText && lexer.takesNames(rule)) return 'name';
  if (/^[-+]?\.?\d/.test(token) && !(isFreeText && /[^\d.+-]/.test(token))) return 'number';
  if (isComment(lexer, node)) return 'comment';
  if (isFreeText) return 'string';
  const { kind } = lexer.tokenAt(token, 0, token.length);
  if (kind === 'symbol') return symbolKind(token);
  const takesNames = lexer.takesNames(rule);
  // In quotes it may be a name or a string, and only the rule's own name tells which.
  if (kind === 'quoted') return takesNames && /name|word|^id/i.test(rule) ? 'name' : 'string';
  return !takesNames && lexer.isKeyword(token) ? 'keyword' : 'name';
}

/** A comment that is no part of `space` is known by its rule's name, or by a usual mark with any text after it. */
export function isComment(lexer: Lexer, { rule, text }: TreeNode): boolean {
  if (/comment$/i.test(rule)) return /^\s*[^\p{L}\p{N}\s'"]/u.test(text);
  return /^(#|;|%|--|\/\/)/.test(text) && !lexer.takesText(rule) && lexer.accepts(rule, `${text} a`);
}

export function symbolKind(text: string): string {
  return (text.length === 1 ? PUNCTUATION.includes(text) : /[{}]/.test(text)) ? 'punctuation' : 'operator';
}
