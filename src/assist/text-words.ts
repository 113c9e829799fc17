import type { Lexer } from '../driver/lexer.js';
import type { LongResult } from '../driver/long-result.js';
import { ChunkNode } from '../driver/machine/chunker.js';
import type { Chunk } from '../driver/machine/chunks.js';
import { type Range, type TreeNode, tokensBefore, touches } from '../driver/tree.js';
import type { ParsedStatement } from './definition.js';

/** A token of the text other than a keyword or a symbol, and how far it is from the gap. */
export interface TextWord {
  rule: string;
  text: string;
  distance: number;
}

/** In a long text, all the words that are further away count as equally far. */
const NEAR = 1000;

/** By rule, the texts of tokens. */
type Words = Map<string, Set<string>>;

/** For each chunk, by what is asked for. A chunk's text is the same wherever it is used. */
const known = new WeakMap<Chunk, Map<string, Words>>();

/** `at` is where the statement has the gap's placeholder. */
export function* wordsOf(lexer: Lexer, statement: ParsedStatement, at: number): Generator<TextWord> {
  for (const { rule, from, text } of tokensBefore(statement.tree, Infinity))
    if (from !== at && !lexer.fixedKind(rule) && !statement.isGuessed(from))
      yield { rule, text, distance: Math.abs(from - at) };
}

/**
 * The words of a long text outside the `typed` one. The far ones are given once each, and only if they start with
 * `initial` in either case. With `splits`, those are the runs of letters in each token.
 */
export function wordsOfLong(
  lexer: Lexer,
  result: LongResult,
  typed: Range,
  initial: string,
  splits: boolean,
): TextWord[] {
  const { draft } = result;
  const word = { from: draft.fromTyped(typed.from, 'after'), to: draft.fromTyped(typed.to) };
  const near = { from: word.from - NEAR, to: word.to + NEAR };
  const key = initial.toLowerCase();

  const addToken = (words: Words, rule: string, token: string) => {
    for (const text of (splits && token.match(/[\p{L}_][\p{L}\p{N}_]*/gu)) || [token])
      if (text.length > 1 && text.slice(0, key.length).toLowerCase() === key && !lexer.fixedKind(rule))
        words.get(rule)?.add(text) ?? words.set(rule, new Set([text]));
  };
  const addAll = (words: Words, more: Words) => {
    for (const [rule, texts] of more) {
      const own = words.get(rule) ?? new Set();
      for (const text of texts) own.add(text);
      words.set(rule, own);
    }
  };
  const inChunk = (chunk: Chunk, start: number): Words => {
    const byKey = known.get(chunk) ?? new Map<string, Words>();
    const cached = byKey.get(splits + key);
    if (cached) return cached;
    const [words, shift] = [new Map() as Words, start - chunk.origin];
    const waiting: TreeNode[] = [...chunk.trees.nodes];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node instanceof ChunkNode) addAll(words, inChunk(node.chunk, node.start + shift));
      else if (node.children.length > 0) waiting.push(...node.children);
      else addToken(words, node.rule, draft.text.slice(node.from + shift, node.to + shift));
    }
    known.set(chunk, byKey.set(splits + key, words));
    return words;
  };

  const [all, far] = [[] as TextWord[], new Map() as Words];
  const tree = result.parse().treeAround(near, ({ chunk }, start) => addAll(far, inChunk(chunk, start)));
  for (const { rule, from, to, text } of tokensBefore(tree, Infinity)) {
    if (to < near.from || near.to < from) addToken(far, rule, text);
    else if (lexer.fixedKind(rule) || draft.isGuessed(from) || (from < word.to && word.from < to)) continue;
    else if (!touches(word, from)) all.push({ rule, text, distance: Math.abs(from - word.from) });
  }
  const rest = [...far].flatMap(([rule, texts]) => [...texts].map((text) => ({ rule, text, distance: 2 * NEAR })));
  return all.concat(rest.sort((one, other) => (one.text < other.text ? -1 : Number(one.text > other.text))));
}
