import { FIRST_SETS } from '../../generated/phrasebook.js';
import type { Range } from '../../toolkit.js';
import type { ColumnGroup, Source } from '../hint.js';
import type { Column } from '../sample/columns.js';
import { profileAt, type Sample } from '../sample/sample.js';
import type { Entity } from '../syntax.js';
import type { Profile } from '../values/profile.js';
import { ANY_START, allows, either, type FirstSet, firstSetOf, type Pair, pairAt } from './first-set.js';
import { expanded } from './lexicon.js';

// Parser combinators for English. A phrase gives every way in which it can match at an offset.

/** A range that a phrase has recognised. `wording` is not an entity, but none of its words counts as a keyword. */
export interface Mark extends Range {
  kind: Entity['kind'] | 'wording';
}

export interface Match<Value> {
  value: Value;
  end: number;
  marks: readonly Mark[];
}

/** The likeliest reading comes first. */
type Matcher<Value> = (input: Input, at: number) => readonly Match<Value>[];

export class Phrase<Value> {
  constructor(
    private readonly matcher: Matcher<Value>,
    /** The letters that it can start with, where it matches any text. */
    readonly firstSet = ANY_START,
    /** An `optional` phrase can always match the empty text, and a `test` matches only that. */
    readonly kind: 'plain' | 'optional' | 'test' = 'plain',
    /** Its bit in `Position.tried`, or -1 if its matches are not cached. */
    private readonly slot = -1,
  ) {}

  match(input: Input, at: number): readonly Match<Value>[] {
    const position = input.positionAt(at);
    if (!allows(this.firstSet, position.pair))
      return this.kind === 'optional' ? (position.nothing as readonly Match<Value>[]) : NONE;
    if (this.slot < 0) return this.matcher(input, at);
    const word = (this.slot / BITS) | 0;
    const bit = 1 << (this.slot % BITS);
    if (((position.tried[word] as number) & bit) !== 0)
      return (position.found?.get(this) ?? NONE) as readonly Match<Value>[];
    const found = this.matcher(input, at);
    (position.tried[word] as number) |= bit;
    if (found.length > 0) position.found = (position.found ?? new Map()).set(this, found);
    return found;
  }

  filter(test: (value: Value, input: Input) => unknown): Phrase<Value> {
    return this.map((value, input) => (test(value, input) ? value : undefined));
  }

  /** `meaning` refuses a match by giving `undefined`. */
  map<To>(meaning: (value: Value, input: Input) => To | undefined): Phrase<To> {
    return new Phrase((input, at) => {
      let found: readonly Match<To>[] = NONE;
      for (const match of this.match(input, at)) {
        const value = meaning(match.value, input);
        if (value !== undefined) found = withOne(found, { value, end: match.end, marks: match.marks });
      }
      return found;
    }, firstSetFor(this));
  }

  marked(kind: Mark['kind']): Phrase<Value> {
    return memoized((input, at) => {
      let found: readonly Match<Value>[] = NONE;
      for (const { value, end, marks } of this.match(input, at)) {
        const mark = { kind, from: input.next(at) < end ? input.next(at) : input.afterSpace(at), to: end };
        found = withOne(found, { value, end, marks: marks.length === 0 ? [mark] : [mark, ...marks] });
      }
      return found;
    }, firstSetFor(this));
  }
}

const WORD_END = "(?:(?<!\\w)|(?!\\w|['/.-][\\w*]))";

/** In `source`, a space stands for spaces or a hyphen. It matches whole words of the input's `lowered` text. */
function wordPattern(source: string): RegExp {
  return new RegExp(
    `(?:${expanded(source).replace(/ \??/g, (space) => (space === ' ' ? '[\\s-]+' : '[\\s-]*'))})${WORD_END}`,
    'y',
  );
}

const FILLER = wordPattern('FILLERS');

/** What is known of one offset in a text. */
interface Position {
  /** Where the next word that is not a filler starts, and its first two letters. */
  next: number;
  pair: Pair;
  /** The empty match at this offset. */
  nothing: readonly Match<null>[];
  /** A bit for each memoized phrase that was tried here. Nearly all fail, so only successes go into `found`. */
  tried: number[];
  found: Map<Phrase<unknown>, readonly Match<unknown>[]> | undefined;
}

/** One text that is being read, and what its words may refer to. */
export class Input {
  /** The matches of the parts so far, for all the sequences that are being matched. */
  readonly stack: Match<unknown>[] = [];
  /**
   * The text in lower case, with straight apostrophes, and with `z` for each letter beyond ASCII. Patterns are matched
   * against this, since ones that allow for all such characters take several times as long to compile.
   */
  readonly lowered: string;
  private readonly positions: (Position | undefined)[];

  constructor(
    readonly text: string,
    readonly sample?: Sample | undefined,
    /** The fields that earlier hints made, with their sources if they have any. */
    readonly fields: ReadonlyMap<string, Source | undefined> = new Map(),
  ) {
    this.lowered = text
      .replace(/[\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u3040-\uD7FF]/g, 'z')
      .replaceAll('’', "'")
      .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
    this.positions = new Array(text.length + 1);
  }

  /** The columns of the sample, if it is a table. */
  get columns(): readonly Column[] {
    return this.sample?.kind === 'table' ? this.sample.columns : NONE;
  }

  profileOf(source: Source | ColumnGroup | undefined): Profile | undefined {
    return profileAt(source, this.sample);
  }

  afterSpace(at: number): number {
    let from = at;
    while (this.text[from]?.trim() === '') from++;
    return from;
  }

  next(at: number): number {
    return this.positionAt(at).next;
  }

  positionAt(at: number): Position {
    return this.positions[at] ?? this.newPosition(at);
  }

  private newPosition(at: number): Position {
    let next = this.afterSpace(at);
    for (FILLER.lastIndex = next; FILLER.test(this.lowered); FILLER.lastIndex = next)
      next = this.afterSpace(FILLER.lastIndex);
    const nothing = [{ value: null, end: at, marks: NONE }];
    const tried = new Array<number>(Math.ceil(memoCount / BITS)).fill(0);
    this.positions[at] = { next, pair: pairAt(this.lowered, next), nothing, tried, found: undefined };
    return this.positions[at];
  }
}

const NONE: readonly never[] = [];
/** The bits that an integer can have before V8 has to allocate it. */
const BITS = 30;
let memoCount = 0;

function textUpTo({ lastIndex: end }: RegExp, from: number, { text }: Input): Match<string>[] {
  return [{ value: text.slice(from, end), end, marks: NONE }];
}

/** Text that matches a sticky pattern. `verbatim` skips no filler before it, and `startsWith` gives its first set. */
export function matching(pattern: RegExp, { verbatim = false, startsWith = '' } = {}): Phrase<string> {
  return new Phrase(
    (input, at) => {
      const from = verbatim ? input.afterSpace(at) : input.next(at);
      pattern.lastIndex = from;
      return pattern.test(input.text) ? textUpTo(pattern, from, input) : NONE;
    },
    firstSetOf(expanded(startsWith)),
  );
}

const wordsBySource = new Map<string, Phrase<string>>();

/** Whole words that match a pattern of the phrasebook's kind. For the phrasebook's own, the build gives the first set. */
export function words(source: string): Phrase<string> {
  let pattern: RegExp | undefined;
  const known =
    wordsBySource.get(source) ??
    new Phrase(
      (input, at) => {
        const from = input.next(at);
        pattern ??= wordPattern(source);
        pattern.lastIndex = from;
        return pattern.test(input.lowered) ? textUpTo(pattern, from, input) : NONE;
      },
      FIRST_SETS[source] ?? firstSetOf(expanded(source)),
    );
  wordsBySource.set(source, known);
  return known;
}

type Part = Phrase<unknown> | string;
type Values<Parts> = { [Index in keyof Parts]: Parts[Index] extends Phrase<infer Value> ? Value : string };

/** Parts in a row; a string stands for `words`. `meaning` refuses a match by giving `undefined`. */
export function phrase<const Parts extends readonly Part[], Value>(
  parts: Parts,
  meaning: (values: Values<Parts>, input: Input, range: Range) => Value | undefined,
): Phrase<Value> {
  const { matcher, firstSet } = sequences([parts.map(asPhrase)], (values, input, range) =>
    meaning(values as Values<Parts>, input, range),
  );
  return new Phrase(matcher, firstSet);
}

const asPhrase = (part: Part) => (typeof part === 'string' ? words(part) : part);

/** A node of a trie of sequences. Those that start with the same phrases share nodes, so that these are tried once. */
interface Branch {
  phrase: Phrase<unknown>;
  /** The letters that it can start with, including those of what follows if it can match the empty text. */
  firstSet: FirstSet;
  branches: Branch[];
  /** The indexes of the sequences that end here. */
  ends: number[];
}

function branchesOf(all: readonly Phrase<unknown>[][], indexes: readonly number[], depth: number): Branch[] {
  const alike = new Map<Phrase<unknown>, number[]>();
  for (const index of indexes) {
    const phrase = all[index]?.[depth];
    if (phrase) alike.set(phrase, [...(alike.get(phrase) ?? []), index]);
  }
  return [...alike].map(([phrase, some]) => {
    const branches = branchesOf(all, some, depth + 1);
    const ends = some.filter((index) => all[index]?.length === depth + 1);
    const rest = () => (ends.length > 0 ? ANY_START : firstSetOfAll(branches));
    const { kind, firstSet } = phrase;
    const whole = kind === 'plain' ? firstSet : kind === 'test' ? rest() : either(firstSet, rest());
    return { phrase, branches, ends, firstSet: whole };
  });
}

const firstSetOfAll = (branches: readonly Branch[]) => branches.map(({ firstSet }) => firstSet).reduce(either);

/** Matches any of several sequences of phrases. Each match has the index of its sequence. */
export function sequences<Value>(
  all: readonly Phrase<unknown>[][],
  meaning: (values: unknown[], input: Input, range: Range, index: number) => Value | undefined,
) {
  type Found = readonly (Match<Value> & { index: number })[];
  // Most attempts fail, so nothing is allocated until one gets to its end.
  const follow = (branches: Branch[], input: Input, start: number, at: number, before: Found): Found => {
    let found = before;
    const { pair } = input.positionAt(at);
    for (let next = 0; next < branches.length; next++) {
      const branch = branches[next] as Branch;
      const matches = allows(branch.firstSet, pair) ? branch.phrase.match(input, at) : NONE;
      for (let count = 0; count < matches.length; count++) {
        const match = matches[count] as Match<unknown>;
        input.stack.push(match);
        for (const index of branch.ends) {
          const parts = input.stack.slice(-(all[index] as unknown[]).length);
          const values = parts.map(({ value }) => value);
          const value = meaning(values, input, { from: input.next(start), to: match.end }, index);
          if (value !== undefined) found = withOne(found, { value, end: match.end, marks: marksOf(parts), index });
        }
        if (branch.branches.length > 0) found = follow(branch.branches, input, start, match.end, found);
        input.stack.pop();
      }
    }
    return found;
  };
  const roots = branchesOf(all, [...all.keys()], 0);
  return { matcher: (input: Input, at: number) => follow(roots, input, at, at, NONE), firstSet: firstSetOfAll(roots) };
}

/** The first set of a phrase that is built on this one. */
const firstSetFor = ({ firstSet, kind }: Phrase<unknown>) => (kind === 'plain' ? firstSet : ANY_START);

function marksOf(matches: readonly Match<unknown>[]): readonly Mark[] {
  let all: readonly Mark[] = NONE;
  for (const { marks } of matches) if (marks.length > 0) all = all.length > 0 ? all.concat(marks) : marks;
  return all;
}

/** `[...items, item]`, with the usual short cases written out, which is much faster. */
const withOne = <Item>(items: readonly Item[], item: Item) =>
  items.length === 0 ? [item] : items.length === 1 ? [items[0] as Item, item] : [...items, item];

/** A phrase whose matches are cached for each offset. Together with `oneOf`, this keeps parsing polynomial. */
export function memoized<Value>(matcher: Matcher<Value>, firstSet?: FirstSet): Phrase<Value> {
  return new Phrase(matcher, firstSet, 'plain', memoCount++);
}

/** A phrase that is built when it is first tried. */
export function lazily<Value>(build: () => Phrase<Value>): Phrase<Value> {
  let built: Phrase<Value> | undefined;
  return new Phrase((input, at) => {
    built ??= build();
    return built.match(input, at);
  });
}

/** Any of these phrases. Of the matches that end at the same offset, only the first is kept. */
export function oneOf<Value>(...phrases: Phrase<Value>[]): Phrase<Value> {
  const firstSets = phrases.map(firstSetFor);
  return memoized((input, at) => {
    let matches: readonly Match<Value>[] = NONE;
    const { pair } = input.positionAt(at);
    for (let index = 0; index < phrases.length; index++) {
      if (!allows(firstSets[index] as FirstSet, pair)) continue;
      const found = (phrases[index] as Phrase<Value>).match(input, at);
      if (found.length === 0) continue;
      if (found.length === 1 && matches === NONE) matches = found;
      else for (const match of found) if (!endsAt(matches, match.end)) matches = withOne(matches, match);
    }
    return matches;
  }, firstSets.reduce(either));
}

/** Of equally long matches, the first wins. */
export function longest<Value>(matches: readonly Match<Value>[]): Match<Value> | undefined {
  return matches.length > 1 ? matches.reduce((one, other) => (one.end >= other.end ? one : other)) : matches[0];
}

function endsAt(matches: readonly Match<unknown>[], at: number): boolean {
  for (const { end } of matches) if (end === at) return true;
  return false;
}

export function maybe(part: string): Phrase<string | null>;
export function maybe<Value>(part: Phrase<Value>): Phrase<Value | null>;
export function maybe(part: Part): Phrase<unknown> {
  const inner = asPhrase(part);
  const matcher: Matcher<unknown> = (input, at) => {
    const found = inner.match(input, at);
    const { nothing } = input.positionAt(at);
    return found.length === 0 ? nothing : withOne(found, nothing[0] as Match<null>);
  };
  return new Phrase(matcher, firstSetFor(inner), 'optional');
}

const LONGEST_LIST = 24;

export function list<Value>(item: Phrase<Value>, between?: Phrase<unknown>): Phrase<Value[]> {
  const more = between ? phrase([between, item], ([, value]) => value as Value) : item;
  return memoized((input, at) => {
    const firsts = item.match(input, at);
    if (firsts.length === 0) return NONE;
    const matches: Match<Value[]>[] = [];
    for (const { value, end, marks } of firsts) if (!endsAt(matches, end)) matches.push({ value: [value], end, marks });
    for (const { value, end, marks } of matches) {
      for (const next of value.length < LONGEST_LIST ? more.match(input, end) : NONE)
        if (!endsAt(matches, next.end))
          matches.push({ value: [...value, next.value], end: next.end, marks: [...marks, ...next.marks] });
    }
    return matches;
  }, firstSetFor(item));
}

/** Matches no words, and gives what `read` finds in the input. */
export const fromInput = <Value>(read: (input: Input) => Value | undefined) =>
  phrase([provided(() => true)], (_, input) => read(input));

const LONGEST_LOOK_BACK = 200;

/** Matches the empty text if `pattern` is found shortly before, so that a clause can depend on an earlier verb. */
export function after(pattern: RegExp): Phrase<null> {
  return provided(({ text }, at) => pattern.test(text.slice(Math.max(at - LONGEST_LOOK_BACK, 0), at)));
}

/** Matches the empty text where `test` holds. */
export function provided(test: (input: Input, at: number) => boolean): Phrase<null> {
  return new Phrase((input, at) => (test(input, at) ? input.positionAt(at).nothing : NONE), ANY_START, 'test');
}

/** A verb, which a later clause may leave out: "use folder 2 for the region and folder 3 for the store". */
export function sharedVerb(source: string): Phrase<string> {
  const verb = words(source);
  const earlier = new Phrase((input, at) => {
    if (!input.lowered.endsWith(', ', at) && !input.lowered.endsWith(' and ', at)) return NONE;
    const from = Math.max(at - LONGEST_LOOK_BACK, 0);
    const starts = [...input.lowered.slice(from, at).matchAll(/\b\w/g)];
    const said = starts.flatMap(({ index }) => verb.match(input, from + index));
    return said.slice(-1).map(({ value }) => ({ value, end: at, marks: NONE }));
  });
  return oneOf(verb, earlier);
}
