import type { Range } from '../../toolkit.js';
import type { Source } from '../hint.js';
import type { Sample } from '../sample.js';
import type { Entity } from '../syntax.js';
import { ANY_INITIAL, type Initials, initialAt, initialsOf } from './initials.js';

// English is read with small phrases that compose. Each gives every way in which it can match at a place.

/** `wording` is text that is no entity, but in which no word is a keyword: a name, or "starts with". */
export interface Mark extends Range {
  kind: Entity['kind'] | 'wording';
}

export interface Match<Value> {
  value: Value;
  end: number;
  marks: readonly Mark[];
}

/** The likeliest reading comes first. */
export type Phrase<Value> = ((scene: Scene, at: number) => readonly Match<Value>[]) & Start;

interface Start {
  /** What its first word can start with. Default: anything. */
  initials?: Initials | undefined;
  /** It can also match nothing. */
  isOptional?: boolean | undefined;
}

function starting<Value>({ initials, isOptional }: Start, match: Phrase<Value>): Phrase<Value> {
  return Object.assign(match, { initials, isOptional });
}

const allowedBy = ({ initials = ANY_INITIAL, isOptional }: Start) => (isOptional ? ANY_INITIAL : initials);

const WORD_CHARACTER = '[\\w\\u00C0-\\u1FFF\\u3040-\\uD7FF]';
const WORD_END = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}|['’/.-](?:${WORD_CHARACTER}|\\*)))`;
export const IDENTIFIER = `(?!\\d)${WORD_CHARACTER}+`;

/** In `source`, a space stands for spaces or a hyphen. It matches whole words of a scene's `lowered` text. */
function wordPattern(source: string): RegExp {
  return new RegExp(`(?:${source.replaceAll(' ', '[\\s-]+').replaceAll("'", "['’]")})${WORD_END}`, 'y');
}

export const HEDGES =
  "probably|maybe|perhaps|possibly|likely|presumably|apparently|i (?:think|believe|guess|suspect)(?: that)?|i'm (?:pretty|fairly) sure(?: that)?";
const COURTESIES =
  "please|kindly|thanks|thank you|(?:can|could) (?:you|we)|would you|(?:i|we)(?: want| need|'d like| would like|'d prefer|(?: would)? prefer)(?:(?: you)? to)?|hey|hi|hello|heads up|(?:just )?so you know|you(?:'ll| will| may| might)? (?:want|need|have) to|(?:i|we)(?:'d| would) rather|watch out|(?:be )?careful,|beware|warning:|reminder:|one more thing|quick note|for the record|fwiw|afaik|imo|obviously|of course|clearly|nb|pls|plz|thx|cheers|btw|by the way|note:|hint:|let's|go ahead and|(?:you|we) (?:should|can|must)|try to|is it possible to|would it be possible to|for (?:me|us)|for your information|as you can see|to be clear|important:|todo:|note that|fyi|make sure(?: that| to)?|be sure to|remember (?:that|to)";
const FILLER = wordPattern(
  `${HEDGES}|${COURTESIES}|always|just|simply|actually|really|also|both|here|definitely|respectively|etc|instead(?! of)|currently|basically|entirely|in (?:this|the|each|every) (?:file|csv|data|dataset|table|sheet|spreadsheet|export|extract|report|dump|feed|upload|path|output|result)(?!\\s*name)|throughout`,
);

/** One text that is being read, and what its words may refer to. */
export class Scene {
  /** By place, and then by phrase. */
  readonly memos: (readonly Match<unknown>[])[][];
  /** The parts that the phrases under way have matched so far. */
  readonly trail: Match<unknown>[] = [];
  /** The text in small letters. Patterns that ignore case take several times as long to compile. */
  readonly lowered: string;
  private readonly starts: number[];

  constructor(
    readonly text: string,
    readonly sample: Sample | undefined,
    /** The fields that earlier hints made, with their sources if they have any. */
    readonly fields: ReadonlyMap<string, Source | undefined>,
  ) {
    this.lowered = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
    this.memos = new Array(text.length + 1);
    this.starts = new Array(text.length + 1);
  }

  afterSpace(at: number): number {
    let from = at;
    while (this.text[from]?.trim() === '') from++;
    return from;
  }

  /** What the next word that means something starts with. */
  initialAt(at: number): Initials {
    return initialAt(this.lowered, this.next(at));
  }

  /** Where the next word that means something starts. */
  next(at: number): number {
    let from = this.starts[at];
    if (from === undefined) {
      from = FILLER.lastIndex = this.afterSpace(at);
      if (FILLER.test(this.lowered)) from = this.next(FILLER.lastIndex);
      this.starts[at] = from;
    }
    return from;
  }
}

const NONE: readonly never[] = [];
let memoCount = 0;

/** Text that matches a sticky pattern. */
export function matching(pattern: RegExp, { verbatim = false, lowered = false } = {}): Phrase<string> {
  return (scene, at) => {
    const from = verbatim ? scene.afterSpace(at) : scene.next(at);
    pattern.lastIndex = from;
    if (!pattern.test(lowered ? scene.lowered : scene.text)) return NONE;
    return [{ value: scene.text.slice(from, pattern.lastIndex), end: pattern.lastIndex, marks: NONE }];
  };
}

export function words(source: string): Phrase<string> {
  return starting({ initials: initialsOf(source) }, matching(wordPattern(source), { lowered: true }));
}

/** Each key is what its words mean. */
export function vocabulary<Key extends string>(meanings: Record<Key, string>): Phrase<Key> {
  const any = words(Object.values(meanings).join('|'));
  const which = oneOf(...Object.entries<string>(meanings).map(([key, source]) => map(words(source), () => key as Key)));
  return starting(any, (scene, at) => (any(scene, at).length > 0 ? which(scene, at) : NONE));
}

type Part = Phrase<unknown> | string;
type Values<Parts> = { [Index in keyof Parts]: Parts[Index] extends Phrase<infer Value> ? Value : string };

/** Parts in a row; a string stands for `words`. `meaning` refuses a match by giving `undefined`. */
export function phrase<const Parts extends readonly Part[], Value>(
  parts: Parts,
  meaning: (values: Values<Parts>, scene: Scene, range: Range) => Value | undefined,
): Phrase<Value> {
  const phrases = parts.map((part) => (typeof part === 'string' ? words(part) : part));
  // Most attempts fail, so nothing is allocated until one gets to its end.
  const extend = (
    scene: Scene,
    start: number,
    index: number,
    at: number,
    before: readonly Match<Value>[],
  ): readonly Match<Value>[] => {
    const { trail } = scene;
    const next = phrases[index];
    if (!next) {
      const matches = trail.slice(-index);
      const value = meaning(matches.map((match) => match.value) as Values<Parts>, scene, {
        from: scene.next(start),
        to: at,
      });
      return value === undefined ? before : [...before, { value, end: at, marks: marksOf(matches) }];
    }
    let found = before;
    const matches = next(scene, at);
    for (let count = 0; count < matches.length; count++) {
      const match = matches[count] as Match<unknown>;
      trail.push(match);
      found = extend(scene, start, index + 1, match.end, found);
      trail.pop();
    }
    return found;
  };
  const required = phrases.findIndex(({ isOptional }) => !isOptional);
  const initials = phrases
    .slice(0, required + 1)
    .reduce((all, part) => all | (part.initials ?? ANY_INITIAL), required < 0 ? ANY_INITIAL : 0);
  return starting({ initials }, (scene, at) => extend(scene, at, 0, at, NONE));
}

function marksOf(matches: readonly Match<unknown>[]): readonly Mark[] {
  let all: readonly Mark[] = NONE;
  for (const { marks } of matches) if (marks.length > 0) all = all.length > 0 ? all.concat(marks) : marks;
  return all;
}

export function map<From, To>(from: Phrase<From>, meaning: (value: From, scene: Scene) => To | undefined): Phrase<To> {
  return phrase([from], ([value], scene) => meaning(value as From, scene));
}

/** Of readings that end at one place, only the first is kept. With the memo, that keeps reading polynomial. */
export function oneOf<Value>(...phrases: Phrase<Value>[]): Phrase<Value> {
  const id = memoCount++;
  const allowed = phrases.map(allowedBy);
  return starting({ initials: allowed.reduce((all, own) => all | own, 0) }, (scene, at) => {
    scene.memos[at] ??= new Array(memoCount);
    const memo = scene.memos[at];
    const known = memo[id];
    if (known) return known as readonly Match<Value>[];
    let matches: readonly Match<Value>[] = NONE;
    const initial = scene.initialAt(at);
    for (let index = 0; index < phrases.length; index++) {
      if (((allowed[index] as Initials) & initial) === 0) continue;
      const found = (phrases[index] as Phrase<Value>)(scene, at);
      if (found.length === 1 && matches === NONE) matches = found;
      else for (const match of found) if (!matches.some(({ end }) => end === match.end)) matches = [...matches, match];
    }
    memo[id] = matches;
    return matches;
  });
}

const nothing = oneOf<null>((_, at) => [{ value: null, end: at, marks: NONE }]);

export function maybe(part: string): Phrase<string | null>;
export function maybe<Value>(part: Phrase<Value>): Phrase<Value | null>;
export function maybe(part: Part): Phrase<unknown> {
  const inner = typeof part === 'string' ? words(part) : part;
  return starting({ initials: allowedBy(inner), isOptional: true }, (scene, at) => {
    const found = inner(scene, at);
    return found.length === 0 ? nothing(scene, at) : found.concat(nothing(scene, at));
  });
}

const LONGEST_LIST = 24;

export function list<Value>(item: Phrase<Value>, between?: Phrase<unknown>): Phrase<Value[]> {
  const more = between ? phrase([between, item], ([, value]) => value as Value) : item;
  return oneOf(
    starting(item, (scene, at) => {
      const matches = item(scene, at).map((match) => ({ ...match, value: [match.value] }));
      for (const { value, end, marks } of matches) {
        for (const next of value.length < LONGEST_LIST ? more(scene, end) : NONE)
          if (!matches.some((match) => match.end === next.end))
            matches.push({ value: [...value, next.value], end: next.end, marks: [...marks, ...next.marks] });
      }
      return matches;
    }),
  );
}

export function marked<Value>(
  kind: Mark['kind'] | ((value: Value) => Mark['kind']),
  inner: Phrase<Value>,
): Phrase<Value> {
  return starting(inner, (scene, at) =>
    inner(scene, at).map(({ value, end, marks }) => {
      const from = scene.next(at) < end ? scene.next(at) : scene.afterSpace(at);
      return { value, end, marks: [{ kind: typeof kind === 'string' ? kind : kind(value), from, to: end }, ...marks] };
    }),
  );
}

/** Matches nothing, if the text so far has `pattern` in it. It lets a clause lean on an earlier verb. */
export function after(pattern: RegExp): Phrase<null> {
  return (scene, at) => (pattern.test(scene.text.slice(0, at)) ? nothing(scene, at) : NONE);
}

/** A verb, which a later clause may leave out: "use folder 2 for the region and folder 3 for the store". */
export function sharedVerb(source: string): Phrase<string> {
  const anywhere = new RegExp(`\\b${wordPattern(source).source}`, 'g');
  return oneOf(words(source), ({ lowered }, at) => {
    const before = lowered.slice(0, at).trimEnd();
    const verb = /(?:,| and)$/.test(before.slice(-4)) ? before.match(anywhere)?.at(-1) : undefined;
    return verb ? [{ value: verb, end: at, marks: NONE }] : NONE;
  });
}
