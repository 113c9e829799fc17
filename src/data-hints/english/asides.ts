import type { ValueType } from '../values/types.js';
import { type Claim, hasName, type Reference } from './claim.js';
import { hasMatch, hasWord } from './lexicon.js';
import { type Input, matching, oneOf, type Phrase, phrase } from './phrase.js';
import { rule } from './phrasebook.js';
import { examples, knownReferences, narrowedTo } from './references.js';
import { orderShown, type } from './types.js';
import { endsLikeField, isIdentifier, remainder } from './words.js';

// An aside is a reason or a remark beside a hint. These phrases tell asides from words that would change the hint.

export interface Aside {
  /** What "it" means afterwards, if that changes. */
  about?: Reference[] | undefined;
  /** Whether it can be an aside after these claims. */
  follows?(claims: readonly Claim[]): boolean;
  /** Whether it can be an aside before these claims. */
  precedes?(claims: readonly Claim[]): boolean;
}

/** What `wanted` finds from the start of any word in a part of the text. */
function within<Value>(wanted: Phrase<Value>, input: Input, from: number, to: number): Value[] {
  const found = [];
  for (let at = from; at < to; at = input.lowered.indexOf(' ', at) + 1 || to) {
    const match = wanted.longest(input, at, to);
    if (match) found.push(match.value);
    at = match?.end ?? at;
  }
  return found;
}

/** The words of a possible aside, with the columns, segments and types that they mention. */
const statement = oneOf(
  remainder.map((said, input, { from, to }) => {
    const afterSubject = Math.max(from, ...knownReferences.match(input, from).map(({ end }) => end));
    const rest = input.text.slice(afterSubject, to);
    const startsWithMention = afterSubject > from && rest !== '';
    const mentions = () => within(knownReferences, input, from, to);
    return {
      said,
      /** Its words after any fillers at the start. */
      core: input.lowered.slice(from, to),
      startsWithMention,
      mayBeHint: hasWord('HINT_WORDS', rest.toLowerCase()) || rest.split(' ').some(isIdentifier),
      // These are functions because they are slow, and most statements are rejected without them.
      mentions,
      topic: () => (startsWithMention || mentions().length < 2 ? mentions()[0] : []),
      types: () => within(type, input, afterSubject, to),
    };
  }),
);

const AFTER_ANY_CLAIM: Aside = { follows: (claims) => claims.length > 0 };
const typesOf = (claims: readonly Claim[]) => claims.flatMap((claim) => claim.type ?? []);
const leavesOut = ({ hint, structured = '' }: Claim) =>
  hint ? /skip|missing/.test(hint.kind) : /^(?:drop|skip|missing)/.test(structured);

/** A reason, as in "because it has pence". It needs a verb after "since" or "as", unlike "since 2020". */
const reason = rule('reason', { statement }, ({ means, statement: one }): Aside | undefined =>
  means === 'because' || hasMatch('IS_CLAUSE', one.said) ? { about: one.topic() } : undefined,
);

/** A purpose, as in "so that it sorts properly", but not a further request, as in "so it should be doubled". */
const purpose = oneOf<Aside>(
  phrase(['so', statement], ([, { said }]) => {
    const isGain = said.startsWith('that ') || (hasMatch('ABOUT_SOMETHING', said) && hasWord('GAIN', said));
    return isGain && !hasWord('DEMANDS', said) ? AFTER_ANY_CLAIM : undefined;
  }),
  phrase(['TO_ACHIEVE', statement], ([verb, { said }]) =>
    /(?:be|keep|stay|it|them)$/i.test(verb) && !hasWord('GAIN', said) && !/zero/.test(said) ? undefined : {},
  ),
  phrase(['otherwise|or(?: else)?', statement], ([, { said }]) =>
    hasWord('HARM', said) && !/^(?:drop|strip)|\b(?:row|line|record)/.test(said) ? AFTER_ANY_CLAIM : undefined,
  ),
  rule('concession', { type }, () => ({})),
);

/** A remark after a hint, as in "…, those are from staff training". */
const afterthought = statement.map(({ said, core, mayBeHint, mentions, types }): Aside | undefined => {
  const isAboutIt = hasMatch('ABOUT_IT', core);
  if (!isAboutIt && !hasMatch('ABOUT_US', core)) return undefined;
  if (mayBeHint || hasWord('DEMANDS', said) || hasWord('RETRACTS', said) || mentions().length > 0) return undefined;
  if (types().some((stated) => stated.includes('_') || !hasMatch('COMPOUND_NOUN', core))) return undefined;
  return {
    follows(claims) {
      if (claims.length === 0) return false;
      if (claims.every(leavesOut))
        return hasWord('NEGATIONS', said) ? !/\b(?:that|this|what)$/.test(said) : !hasWord('WORTH_KEEPING', said);
      if (hasWord('NARROWS', said) || /\b(?:really|actually)\b/.test(said)) return false;
      if (hasWord('NEGATIONS', said) && !/(?:not|n't) an? /.test(said)) return false;
      // Of something that has no name yet, "it's a batch" may give one.
      const isUnnamed = ({ about }: Claim) => about && !hasName(about);
      return !isAboutIt || !claims.some(isUnnamed) || claims.some(({ field }) => field);
    },
  };
});

/** An example or a contrast that agrees with the hint, as in "(03/04/2024 is 3 April)" or "…, not a number". */
const illustration = oneOf<Aside>(
  examples.map((texts, input) => ({
    follows: ([{ about } = {}]) => !!about && narrowedTo(about, texts, input)?.choices.length === about.choices.length,
  })),
  phrase(['not(?= an? )', statement], ([, { said, types, mentions }]) => ({
    follows: (claims) =>
      mentions().length === 0 &&
      (types().length > 0 || endsLikeField(said.replaceAll(' ', '_'))) &&
      typesOf(claims).length > 0 &&
      !typesOf(claims).some((one) => types().includes(one)),
  })),
  rule('date_example', { remainder }, ({ means, remainder: meant }) => {
    const shown = orderShown(means.toLowerCase());
    const agrees = (one: ValueType) => (shown ? one === shown : one.includes('_'));
    return hasMatch('HAS_MONTH', meant) ? { follows: (claims) => typesOf(claims).some(agrees) } : undefined;
  }),
);

/** Words that lead up to a hint, as in "you can't order half a hammer, so …". */
const premise = phrase([statement, ',?\\s*(?:so|hence|therefore|which is why)'], ([one]): Aside | undefined => {
  const { said, core, startsWithMention } = one;
  if (!startsWithMention && !hasMatch('ABOUT_SOMETHING', core) && !hasMatch('HAS_VERB', core)) return undefined;
  if (/^(?:by )?no\b|\b(?:should|must) be\b/.test(said)) return undefined;
  // "Some have pence" justifies a type for a whole column, but "some are American" does not justify a form of date.
  const isPartial = hasWord('NARROWS', said);
  const holdsForAll = (claim: Claim) => leavesOut(claim) || claim.field || claim.type?.includes('_') === false;
  return { about: one.topic(), precedes: (claims) => !isPartial || claims.every(holdsForAll) };
});

/** A complaint that the next clause answers, about the same column, as in "zip is not a number, it's text". */
const complaint = phrase([statement, '[,:.—–-](?:\\s*but)?|but'], ([one]): Aside | undefined => {
  const { said, core, startsWithMention, mayBeHint } = one;
  const [mentions, types] = [one.mentions(), one.types()];
  const [about] = mentions;
  const isNegative = hasWord('NEGATIONS', said);
  const forbidsType = /^(?:do not|don'?t|never) /.test(core) && types.length > 0;
  const isAboutIt = mentions.length === 0 && (forbidsType || hasMatch('ABOUT_IT', core));
  if (!isAboutIt && !startsWithMention && (mentions.length !== 1 || !(forbidsType || hasMatch('ABOUT_US', core))))
    return undefined;
  if (hasWord('NARROWS', said) || (!forbidsType && hasWord('DEMANDS', said) && !isNegative)) return undefined;
  const isAboutName = hasWord('OF_NAMES', said);
  const isAboutType = types.length > 0 && !isAboutName;
  const isMisnamed = /(?:not|n't) the /.test(said) && !isAboutType;
  const isSpecific = isAboutType || isAboutName || isMisnamed;
  if (!isSpecific && (isAboutIt || mayBeHint || hasWord('NEGATIONS', said.replace(/wrong|incorrect/, ''))))
    return undefined;
  const answers = ({ about: subject, type: stated, field }: Claim) => {
    if (!subject || about?.every(({ choices }) => choices[0]?.at !== subject.choices[0]?.at)) return false;
    if (isAboutType) return stated && (isNegative || hasMatch('SEEMS', said)) && !types.includes(stated);
    return isAboutName ? field : !isMisnamed || (field && !said.endsWith(field));
  };
  return { about, precedes: (claims) => claims.some(answers) };
});

/** Background that comes first, as in "we are a US company, …". */
const introduction = phrase([statement, '[,:.—–-]'], ([{ said, core, mayBeHint, mentions }]): Aside | undefined => {
  const isHarmless = hasMatch('INTRODUCES', core) && !mayBeHint && !hasWord('AFFECTS_HINT', said);
  return isHarmless && mentions().length === 0 ? { precedes: () => true } : undefined;
});

/** Where the files are, as in "all files from /data/clinic use …". It must be true of every path in the sample. */
const origin = rule('origin', { folder: matching(/\S*[/\\]\S*/y) }, ({ folder }, { sample }): Aside | undefined =>
  sample?.kind === 'paths' && !sample.paths.every((path) => path.includes(folder))
    ? undefined
    : { precedes: (claims) => claims.every((claim) => claim.type) },
);

/** Asides that start with their own conjunction, and so can follow a clause directly. */
export const joinedAside = oneOf(reason, purpose);
/** Asides that need a comma or the like before them. */
export const separateAside = oneOf(origin, illustration, premise, complaint, introduction, afterthought);
