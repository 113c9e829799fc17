import type { Lexeme, Range, Stop } from '../../../toolkit.js';
import { pathTo } from '../../../toolkit.js';
import type { Node, NodeOf } from '../../model/syntax.js';

/**
 * A run of tokens that the grammar does not take, such as `fetch first|next {integer} row|rows only`.
 * A space stands for any whitespace or none, `|` separates alternatives, and a last `?` makes a part optional.
 * Letters match in any case. A name in braces is `{space}`, `{end}`, `{list}` for a list in brackets, or one token as the dialect's grammar reads it.
 */
type Pattern = readonly { alternatives: string[][]; isOptional: boolean }[];

export interface Match extends Range {
  /** The text of each literal and placeholder. An optional part that is absent has an empty one. */
  pieces: string[];
}

const PLACEHOLDERS: Readonly<Record<string, (token: Lexeme) => boolean>> = {
  '{word}': ({ kind }) => kind === 'word',
  '{value}': ({ kind, text }) => kind === 'value' || text === '?',
  '{integer}': ({ text }) => /^\d+$/.test(text),
  '{string}': ({ kind, text }) => kind === 'quoted' && text.startsWith("'"),
};

export function pattern(source: string): Pattern {
  return source.split(' ').map((part) => ({
    isOptional: part.endsWith('?'),
    alternatives: part
      .replace(/\?$/, '')
      .split('|')
      .map((alternative) => alternative.split(/(\{\w+\})/).filter(Boolean)),
  }));
}

export function matchAt(stop: Stop, from: number, parts: Pattern): Match | undefined {
  const match: Match = { from, to: from, pieces: [] };
  for (const { alternatives, isOptional } of parts) {
    const at = afterSpace(stop.text, match.to);
    let pieces: string[] | undefined;
    for (const alternative of alternatives) pieces ??= piecesAt(stop, at, alternative);
    if (pieces) match.to = at + pieces.join('').length;
    else if (!isOptional) return undefined;
    match.pieces.push(...(pieces ?? ['']));
  }
  return match;
}

function piecesAt(stop: Stop, from: number, wanted: readonly string[]): string[] | undefined {
  const pieces: string[] = [];
  let at = from;
  for (const own of wanted) {
    const piece = pieceAt(stop, at, own);
    if (piece === undefined) return undefined;
    pieces.push(piece);
    at += piece.length;
  }
  return pieces;
}

function pieceAt(stop: Stop, at: number, wanted: string): string | undefined {
  if (wanted === '{end}') return at === stop.text.length ? '' : undefined;
  if (wanted === '{space}') return stop.text.slice(at, afterSpace(stop.text, at)) || undefined;
  if (wanted === '{list}' && stop.text[at] === '(') {
    const closer = [...stop.lexemes(at)].find((token) => isOneOf(token, ')'));
    return closer && stop.text.slice(at, closer.to);
  }
  const accepts = wanted.startsWith('{') && PLACEHOLDERS[wanted];
  if (accepts) {
    const token = stop.lexemeAt(at);
    return token?.from === at && accepts(token) ? token.text : undefined;
  }
  const text = stop.text.slice(at, at + wanted.length);
  if (text.toLowerCase() !== wanted) return undefined;
  const splitsWord = /^\w\w$/.test(stop.text.slice(at + text.length - 1, at + text.length + 1));
  return splitsWord ? undefined : text;
}

/** It does not pass comments, since a fix that replaced a phrase with one inside would lose it. */
export function afterSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charAt(at).trim() === '') at++;
  return at;
}

/** Whether a token is one of `texts`, in any case. */
export function isOneOf(token: Lexeme | undefined, ...texts: string[]): token is Lexeme {
  return token !== undefined && texts.includes(token.text.toLowerCase());
}

/** The innermost node of a kind that touches `offset`, in the tree of the text before a mistake. */
export function nodeAround<Rule extends Node['rule']>(
  { tree }: Pick<Stop, 'tree'>,
  offset: number,
  rule: Rule,
): NodeOf<Rule> | undefined {
  return pathTo(tree, offset).findLast((node): node is NodeOf<Rule> => node.rule === rule);
}
