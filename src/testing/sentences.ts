import type { Arbitrary } from 'fast-check';
import * as fc from 'fast-check';
import type { Language } from '../index.js';
import { readerOf } from '../toolkit.js';
import { joined, SentenceGenerator } from './generator.js';

export interface SentenceOptions {
  /** Default: the language's first mode. */
  mode?: string | undefined;
  /** Texts for tokens, such as the names in a schema. A token that accepts some of them is always one of those. */
  samples?: readonly string[] | undefined;
}

export interface Sentences {
  /** Whole statements that parse, without a terminator. */
  sentences: Arbitrary<string>;
  /** Those, cut off anywhere. */
  prefixes: Arbitrary<string>;
  /** Statements with one token dropped, doubled, changed or put in. Some still parse. */
  nearMisses: Arbitrary<string>;
  /** Texts of all three kinds. Their making does not depend on what parses, so they can test a parser. */
  all: Arbitrary<string>;
}

const MOST_CHOICES = 160;
const MOST_FAILURES_IN_A_ROW = 2000;

/** Arbitraries for fast-check, made by following a language's grammar. */
export function sentencesOf<Options>(language: Language<Options>, options: SentenceOptions = {}): Sentences {
  const { mode = language.modes[0] ?? '', samples = [] } = options;
  const syntax = language.definition.modes[mode];
  if (!syntax) throw new RangeError(`There is no mode named ${mode}.`);
  const generator = new SentenceGenerator(syntax.grammar, samples);
  const join = (own: readonly string[]) => joined(own, generator.space);

  // The numbers are the choices made along the way. Shrinking them shortens the sentence.
  const tokens = fc.array(fc.noBias(fc.nat(2 ** 20)), { maxLength: MOST_CHOICES, size: 'max' }).map((choices) => {
    const rest = choices.values();
    return generator.tokensOf(syntax.start ?? syntax.grammar.start, (count) => {
      const { done, value } = rest.next();
      return done ? undefined : value % count;
    });
  });
  const nearMisses = fc
    .tuple(tokens, tokens, fc.nat(), fc.nat(), fc.nat(5), fc.constantFrom(...'(),.\'"*;'))
    .map(([own, other, place, source, kind, symbol]) => {
      const at = place % (own.length || 1);
      const [token = '', stranger = symbol] = [own[at], other[source % other.length]];
      const replacements = [[], [stranger], [stranger, token], [token, token], [token.slice(1)], [symbol, token]];
      return join(own.toSpliced(at, 1, ...(replacements[kind] ?? [])));
    });

  const { parse } = readerOf(syntax);
  let failures = 0;
  const drafts = tokens.map(join);
  const sentences = drafts.filter((text) => {
    failures = parse(text) ? 0 : failures + 1;
    if (failures > MOST_FAILURES_IN_A_ROW)
      throw new Error(`No sentence was found that parses in mode ${mode}. The last try was: ${text}`);
    return failures === 0;
  });
  return { sentences, prefixes: cutOff(sentences), nearMisses, all: fc.oneof(drafts, cutOff(drafts), nearMisses) };
}

function cutOff(texts: Arbitrary<string>): Arbitrary<string> {
  return fc.tuple(texts, fc.nat()).map(([text, length]) => text.slice(0, length % (text.length + 1)));
}
