import { pattern } from './fillers.js';
import { type Match, matching, maybe, oneOf, type Phrase, phrase, remembered, Scene, words } from './phrase.js';
import { anyOf } from './stretch.js';
import { endsLikeField, isColumn, name, word } from './words.js';

// Light words join the parts of a hint and add nothing to them. A word that denies, restricts, compares, looks back or
// asks for a change of the values must never be listed here.

/** A pattern for regular verbs in all their forms. */
export function verbs(plain: string): string {
  const all = plain.split(/\s+/);
  const forms = (kind: RegExp, endings: string) => {
    const stems = all.flatMap((verb) => kind.exec(verb)?.[0] ?? []);
    return stems.length > 0 ? `(?:${stems.join('|')})(?:${endings})` : [];
  };
  return `(?:${[
    forms(/.+(?=e$)/, 'e[sd]?|ing'),
    forms(/.+[^aeo](?=y$)/, 'y|ie[sd]|ying'),
    forms(/.+(?<!e|[^aeo]y)$/, 'e?s|[gltp]?(?:ed|ing)|'),
  ]
    .flat()
    .join('|')})`;
}

/** Words for the data, and for what made or reads it. */
const SOURCES = pattern(`files?|csv|data(?:set)?|table|(?:spread)?sheets?|exports?|input|source|paths?|rows?|lines?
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
const punctuation = matching(/[,:=–—]|-(?=\s)|[-=]>|→/y, { opening: ',.' });
const clauseEnd = matching(
  /(?=$|[,.!?:()—–-]|(?:and|then|so|because|since|as (?:it|they|we)|to (?:match|avoid|keep|make|be)|otherwise)\b)/iy,
);

const TELLS = words(
  '(?:write|put|use|store|save|record|export|output|emit|enter|type|log|report|send|give|mark|name|format|keep)s?',
);
/** Whoever made the data: "our receptionist types", "Shopify writes". */
const maker = phrase(
  [
    oneOf(
      phrase(['the|our|my', word, maybe(word)], (parts) => parts.join(' ')),
      matching(/[A-Z][A-Za-z]+\b/y),
    ),
    TELLS,
  ],
  ([who, verb], scene, { from }) =>
    /\b(?:old|new|previous|legacy|first|second|last|some|dont|nobody|never|rarely)\b|\d/i.test(who) ||
    (!verb.endsWith('s') && !/s(?: null)?$/.test(who)) ||
    scene.text
      .slice(from, from + who.length)
      .split(' ')
      .some((one) => isColumn(one, scene) || /^(?:folder|dir|seg|col|field)/i.test(one))
      ? undefined
      : `they ${verb.toLowerCase()}`,
);

/** Each run of light words from a place, the empty one first. A column of the sample is never light. */
function gapOf(light: Phrase<string>, lead?: Phrase<string>): Phrase<string> {
  return remembered((scene, at) => {
    const runs: Match<string>[] = [];
    for (const { value: said, end: from } of [{ value: '', end: at }, ...(lead?.match(scene, at) ?? [])]) {
      for (let end: number | undefined = from; end !== undefined && runs.length <= LONGEST_GAP; ) {
        runs.push({ value: (said + scene.lowered.slice(from, end)).trim(), end, marks: [] });
        const next: Match<string> | undefined = light
          .match(scene, end)
          .reduce<Match<string> | undefined>(longer, undefined);
        end = next && !isColumn(next.value, scene) ? next.end : undefined;
      }
    }
    return runs;
  });
}

const longer = (one: Match<string> | undefined, other: Match<string>) => (one && one.end >= other.end ? one : other);

/** Light words that together ask, look back, give a purpose or pick out some rows. `…` stands for a part. */
const NOT_LIGHT = new RegExp(
  pattern(`^(?:is|are|does|has|(?:do|should|would|could|can|will) …)|\\bused to (?:be|think|have)|….*… to\\b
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
  const anyLight = oneOf(...[...light, PLAIN].map(words));
  const [start, middle, edge] = [gapOf(anyLight, maker), gapOf(oneOf(punctuation, anyLight)), gapOf(anyLight)];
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
    phrase([start, one, middle, other, edge, clauseEnd], ([before, first, between, second, behind], scene) =>
      read(first as One, second as Other, [before, between, behind], false, scene),
    ),
    phrase([start, other, middle, one, edge, clauseEnd], ([before, second, between, first, behind], scene) =>
      read(first as One, second as Other, [before, between, behind], true, scene),
    ),
  );
}

/** Plain words that lead up to a hint, as in "in these paths, …". */
export const preamble = phrase([gapOf(words(PLAIN)), matching(/[,:—–]/y)], ([said]) =>
  said && !NOT_LIGHT.test(said) ? [] : undefined,
);

const anyLightWord = oneOf(...[PLAIN, HOLDING, READING, OF_VALUES].map(words));

export function isLight(text: string): boolean {
  return anyLightWord.match(new Scene(text), 0).some(({ end }) => end === text.length);
}

/** The words just before the second of two parts, as they are given to `clauseOf`. */
export const leadOf = ({ before, between, isReversed }: Setting) => (isReversed ? before : between);

const IS_SOURCE = anyOf(SOURCES);

/** A name that has all of its words, and has taken in no verb. */
export const wholeName = oneOf(
  phrase([name], ([given], { lowered }, { to }) => {
    if (given.isExact) return given;
    const parts = given.field.split('_');
    const [next = ''] = /(?<=^ )[a-z]+/.exec(lowered.slice(to, to + 20)) ?? [];
    const isCut = (endsLikeField(next) || IS_SOURCE.test(next)) && !next.endsWith('s');
    const hasVerb = parts.slice(1).some((part) => isLight(part) && !endsLikeField(part) && !IS_SOURCE.test(part));
    const isDescribed =
      (/^(?:new|extra|fixed|constant|static)_/.test(given.field) && /^(?:column|field)$/.test(next)) ||
      (/^(?:first|second|last)_/.test(given.field) && IS_SOURCE.test(parts.at(-1) ?? ''));
    return given.isRemark || isDescribed || isCut || hasVerb || (parts.every(isLight) && !given.isLikely)
      ? undefined
      : given;
  }),
);
