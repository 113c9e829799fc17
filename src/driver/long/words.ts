import type { Draft } from '../draft.js';
import type { Lexer } from '../lexer.js';
import { ChunkNode } from '../machine/chunker.js';
import type { Chunk } from '../machine/chunks.js';
import { type Range, tokensBefore, touches } from '../tree.js';
import type { ChunkedParse } from './chunked-parse.js';

/** A token of the text other than a keyword or a symbol, and how far it is from the gap. */
export interface TextWord {
  rule: string;
  text: string;
  distance: number;
}

/** In a long text, all the words that are further away count as equally far. */
const [NEAR, FAR] = [1000, 2000];

/** By first letter, in lower case. Each word is there once for each rule. */
type Words = Map<string, Map<string, TextWord>>;

/** The words of each chunk: its whole tokens, and the runs of letters in them. Its text is the same wherever it is used. */
const [wholeWords, splitWords] = [new WeakMap<Chunk, Words>(), new WeakMap<Chunk, Words>()];

/**
 * The words of a long text outside the `typed` one. The far ones are given once each, and only if they start with
 * `initial` in either case. With `splits`, those are the runs of letters in each token.
 */
export function wordsOutside(
  lexer: Lexer,
  draft: Draft,
  parse: ChunkedParse,
  typed: Range,
  initial: string,
  splits: boolean,
): TextWord[] {
  const word = { from: draft.fromTyped(typed.from, 'after'), to: draft.fromTyped(typed.to) };
  const near = { from: word.from - NEAR, to: word.to + NEAR };
  const known = splits ? splitWords : wholeWords;

  const addToken = (words: Words, rule: string, token: string) => {
    for (const text of lexer.fixedKind(rule) ? [] : (splits && token.match(/[\p{L}_][\p{L}\p{N}_]*/gu)) || [token])
      if (text.length > 1)
        groupOf(words, text.charAt(0).toLowerCase()).set(`${text} ${rule}`, { rule, text, distance: FAR });
  };
  const inChunk = (chunk: Chunk, start: number): Words => {
    let words = known.get(chunk);
    if (words) return words;
    words = new Map();
    const [waiting, shift] = [[...chunk.trees.nodes], start - chunk.origin];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node instanceof ChunkNode) addAll(words, inChunk(node.chunk, node.start + shift));
      else if (node.children.length === 0)
        addToken(words, node.rule, copyOf(draft.text.slice(node.from + shift, node.to + shift)));
      for (const child of node.children) waiting.push(child);
    }
    known.set(chunk, words);
    return words;
  };

  const [all, far]: [TextWord[], Words] = [[], new Map()];
  const wanted = initial.toLowerCase();
  const tree = parse.treeAround(near, ({ chunk }, start) => addAll(far, inChunk(chunk, start), wanted));
  for (const { rule, from, to, text } of tokensBefore(tree, Infinity)) {
    if (to < near.from || near.to < from) addToken(far, rule, text);
    else if (
      !lexer.fixedKind(rule) &&
      !draft.isGuessed(from) &&
      !touches(word, from) &&
      !(from < word.to && word.from < to)
    )
      all.push({ rule, text, distance: Math.abs(from - word.from) });
  }
  const rest = [...far].flatMap(([first, group]) => (wanted === '' || first === wanted ? [...group] : []));
  return all.concat(rest.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, own]) => own));
}

/** A slice keeps the whole text that it was cut from alive, and chunks outlast many texts. */
const copyOf = (slice: string) => ` ${slice}`.slice(1);

function groupOf(words: Words, initial: string): Map<string, TextWord> {
  return words.get(initial) ?? (words.set(initial, new Map()).get(initial) as Map<string, TextWord>);
}

/** With an `initial`, it adds only the words that have it. */
function addAll(words: Words, more: Words, initial = ''): void {
  for (const first of initial === '' ? more.keys() : [initial]) {
    const group = groupOf(words, first);
    for (const [key, word] of more.get(first) ?? []) group.set(key, word);
  }
}
