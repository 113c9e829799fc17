import { type Match, matching, oneOf, type Phrase, phrase, remembered, type Scene, words } from './phrase.js';
import { isColumn } from './words.js';

// Light words join the parts of a hint and add nothing to them. A word that denies, restricts, compares, looks back or
// asks for a change of the values must never be listed here.

/** A pattern for regular verbs in all their forms. */
export function verbs(plain: string): string {
  const formsOf = (verb: string) => {
    if (verb.endsWith('e')) return `${verb.slice(0, -1)}(?:e[sd]?|ing)`;
    if (/[^aeo]y$/.test(verb)) return `${verb.slice(0, -1)}(?:y|ie[sd]|ying)`;
    return `${verb}(?:${/[sxh]$/.test(verb) ? 'es' : 's'}|${verb.at(-1)}?(?:ed|ing))?`;
  };
  return `(?:${plain.split(/\s+/).map(formsOf).join('|')})`;
}

/** Finds any of these words in a text. */
export const anyOf = (source: string) => new RegExp(`(?<![a-z])(?:${source})(?![a-z])`);

const pattern = (lines: string) => lines.replaceAll(/\n */g, '');

/** Words for the data, and for what made or reads it. */
export const SOURCES =
  pattern(`files?|csv|data(?:set)?|table|(?:spread)?sheets?|exports?|input|source|paths?|rows?|lines?
  |records?|systems?|software|app|tool|erp|crm|helpdesk|bank|team|wizard|parser`);

/** These are light in any hint. */
const PLAIN = pattern(`every time|all the time|at all times|in fact|across the board
  |(?:i|we|you|they|it|that|there|here|what)(?:'(?:s|re|ll|d|ve|m))?|me|us|them|their|its|itself|'s
  |my|our|your|the|an?|this|these|those|which|all|any|each|every|everything|anything|everywhere|whole(?! numbers?)|entire
  |is|are|am|be|been|being|do|does|has|have|having|gets?|got|can|could|would|should|shall|must|will|ought|let
  |to|of|in|on|at|as|for|from|with|by|into|across|within|inside|through|using|via|about|regarding|so
  |meant|supposed|going|able|sure|aware|mind|bear|good|great|nice|fine|safe|ok(?:ay)?|best|better|help(?:ful)?
  |${verbs('want need like prefer know note notice remember see find expect assume intend ensure make')}|seen|found|made
  |(?:ideal|strict|pure|essential|effective|technical|literal|exact|consistent|total|complete|safe|proper|explicit|direct)ly
  |only ever|already|still|now|again|anyway|indeed
  |how|ever|right|correct(?:ly)?|anywhere|${SOURCES}`);

export const HOLDING =
  pattern(`${verbs(`contain hold include store keep save record represent carry encode consist comprise
  populate report log give show list provide supply capture track indicate identify denote signify describe reflect tell
  say correspond refer relate live sit reside appear come arrive follow use write enter export express format put`)}
  |held|kept|given|shown|written|go(?:es)?|located|full|filled|made up|serves? as|acts? as|(?:was|were)(?= (?:exported|written|entered|recorded))`);

export const READING = pattern(
  `${verbs(`treat read parse interpret handle load import ingest process cast coerce force enforce
  regard consider view take recognise recognize define declare specify mark model classify set assign apply stay remain
  leave preserve retain type pick`)}|think|understood|taken|left|brought|bring|(?:ends?|picked|shows?) up`,
);

export const OF_VALUES =
  pattern(`values?|entries|entry|cells?|contents?|codes?|(?:data\\s?|d)?types?|kind|formats?|formatting
  |style|order(?:ing)?|notation|convention|way|columns?|cols?|fields?|variable|plain|simple|regular|standard|ordinary|normal
  |actual|pure|usual|proper|real|valid`);

/** The light words around the two parts of a clause, in small letters. */
export interface Setting {
  before: string;
  between: string;
  /** All of them. */
  around: string;
  isReversed: boolean;
}

const LONGEST_GAP = 12;
const punctuation = matching(/[,:=–—]|-(?=\s)|[-=]>|→/y);
const clauseEnd = matching(/(?=$|[,.!?:()—–-]|(?:and|then|so|because|since)\b)/iy);

/** Each run of light words from a place, the empty one first. A column of the sample is never light. */
function gapOf(source: string, { hasPunctuation = false } = {}): Phrase<string> {
  const light = hasPunctuation ? oneOf(punctuation, words(source)) : words(source);
  return remembered((scene, at) => {
    const runs: Match<string>[] = [];
    for (let end: number | undefined = at; end !== undefined && runs.length <= LONGEST_GAP; ) {
      runs.push({ value: scene.lowered.slice(at, end).trim(), end, marks: [] });
      const [next]: readonly Match<string>[] = light.match(scene, end);
      end = next && !isColumn(next.value, scene) ? next.end : undefined;
    }
    return runs;
  });
}

/** Light words that together ask, look back, give a purpose or pick out some rows. `…` stands for a part. */
const NOT_LIGHT = new RegExp(
  pattern(`^(?:is|are|does|has|(?:do|should|would|could|can|will) …)|\\bused to be|….*… to\\b
    |(?<!(?:all|of) )\\b(?:these|those|this|that) (?:rows?|lines?|records?)
    |(?<!(?:tag|label|mark|stamp) (?:all|every|each)(?: the)? )\\b(?:row|line|record|file)s? (?:that|which|with|having)\\b`),
);

/** A whole clause of two parts in either order, with nothing else in it but plain words and those of `light`. */
export function clauseOf<One, Other, Value>(
  one: Phrase<One>,
  other: Phrase<Other>,
  light: readonly string[],
  meaning: (one: One, other: Other, setting: Setting, scene: Scene) => Value | undefined,
): Phrase<Value> {
  const source = [...light, PLAIN].join('|');
  const [edge, middle] = [gapOf(source), gapOf(source, { hasPunctuation: true })];
  const read = (
    first: One,
    second: Other,
    [before = '', between = '', behind]: string[],
    isReversed: boolean,
    scene: Scene,
  ) => {
    const around = `${before} … ${between} … ${behind}`;
    return NOT_LIGHT.test(around) ? undefined : meaning(first, second, { before, between, around, isReversed }, scene);
  };
  return oneOf(
    phrase([edge, one, middle, other, edge, clauseEnd], ([before, first, between, second, behind], scene) =>
      read(first as One, second as Other, [before, between, behind], false, scene),
    ),
    phrase([edge, other, middle, one, edge, clauseEnd], ([before, second, between, first, behind], scene) =>
      read(first as One, second as Other, [before, between, behind], true, scene),
    ),
  );
}

/** Plain words that lead up to a hint, as in "in these paths, …". */
export const preamble = phrase([gapOf(PLAIN), matching(/[,:—–]/y)], ([said]) =>
  said && !NOT_LIGHT.test(said) ? [] : undefined,
);

const LIGHT_WORD = new RegExp(`^(?:${[PLAIN, HOLDING, READING, OF_VALUES].join('|')})$`);

export function isLight(word: string): boolean {
  return LIGHT_WORD.test(word);
}
