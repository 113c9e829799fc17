import { remembered } from './phrase.js';

// Words that are passed over are never just any words.

/** Finds any of these words in a text in small letters. */
export const anyOf = (source: string) => new RegExp(`(?<![a-z](?=[a-z]))(?:${source})(?!(?<=[a-z])[a-z])`);

const LONGEST = 120;
/** An "and" before one last word joins two words, and not two clauses. */
const STRETCH =
  /(?:(?!\s+(?:so|but|because|hence|therefore|then|-+)\s|\s+and\s+\S*[^\s,.)]\s)(?:[^,.:!?()—–]|[.:,](?=\w))){0,160}(?<=\S)/y;
/** These narrow or doubt a hint, or change what its numbers count. */
const CONDITION = anyOf(
  "if|when(?:ever)?|unless|except|only|otherwise|else|where(?:ver)?|until|while|sometimes|provided|depend\\w*|apart|besides|excluding|however|whether|other than|at least|as long as|(?:in|for|on) (?:some|most|certain|rows|lines|records|files)|(?:not|\\w+n't) (?:true|the case|think|believe|sure)|exceptions?|alone|ones|(?:is|'s|goes) for|talking about|count(?:s|ing)? (?:from|back)\\w*|(?:zero|one|0|1)[ -](?:based|index\\w*)|(?:from|at) (?:zero|0)",
);

/** The words up to the end of a clause, in small letters, if they set no condition. */
export const stretch = remembered<string>((scene, at) => {
  const from = scene.afterSpace(at);
  STRETCH.lastIndex = from;
  const said = STRETCH.exec(scene.lowered)?.[0];
  if (!said || said.length > LONGEST || CONDITION.test(said)) return [];
  return [{ value: said, end: from + said.length, marks: [] }];
});
