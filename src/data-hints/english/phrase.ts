import { FIRST_SETS } from '../../generated/phrasebook.js';
import type { Range } from '../../toolkit.js';
import type { ColumnGroup, Source } from '../hint.js';
import type { Column } from '../sample/columns.js';
import { columnIndex, profileAt, type Sample } from '../sample/sample.js';
import type { Entity } from '../syntax.js';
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

type Span = Range & { text: string };

/** Gives what a match means, or `undefined` to refuse it. */
export type Meaning<Found, Value> = (found: Found, input: Input, span: Span) => Value | undefined;

const NONE: readonly never[] = [];

export class Phrase<Value> {
  constructor(
    readonly matcher: Matcher<Value>,
    readonly firstSet = ANY_START,
    /** The first set of this phrase and what follows it, which is not its own if it can match the empty text. */
    readonly firstSetBefore = (_following: () => FirstSet) => firstSet,
  ) {}

  match(input: Input, at: number): readonly Match<Value>[] {
    return allows(this.firstSet, input.positionAt(at).pair) ? this.matcher(input, at) : NONE;
  }

  /** The longest match that ends by `limit`. Of equally long ones, the first wins. */
  longest(input: Input, at: number, limit = Infinity): Match<Value> | undefined {
    let best: Match<Value> | undefined;
    for (const match of this.match(input, at)) if (match.end <= limit && match.end > (best?.end ?? -1)) best = match;
    return best;
  }

  /** What a whole text means, out of any context. */
  read(text: string): Value | undefined {
    return this.match(new Input(text), 0).find(({ end }) => end === text.length)?.value;
  }

  map<To>(meaning: Meaning<Value, To>): Phrase<To> {
    return new Phrase((input, at) => {
      let found: readonly Match<To>[] = NONE;
      for (const match of this.matcher(input, at)) {
        const value = meaning(match.value, input, input.span(at, match.end));
        if (value !== undefined) found = joined(found, [{ value, end: match.end, marks: match.marks }]);
      }
      return found;
    }, this.firstSet);
  }

  filter(test: Meaning<Value, unknown>): Phrase<Value> {
    return this.map((value, input, span) => (test(value, input, span) ? value : undefined));
  }

  marked(kind: Mark['kind']): Phrase<Value> {
    return memoized((input, at) => {
      const matches = this.matcher(input, at);
      if (matches.length === 0) return NONE;
      return matches.map(({ value, end, marks }) => {
        const from = input.next(at) < end ? input.next(at) : input.afterSpace(at);
        return { value, end, marks: [{ kind, from, to: end }, ...marks] };
      });
    }, this.firstSet);
  }
}

/** In `source`, a space stands for spaces or a hyphen. It matches whole words of the input's `lowered` text. */
function wordPattern(source: string): RegExp {
  const spaced = expanded(source).replace(/ \??/g, (space) => (space === ' ' ? '[\\s-]+' : '[\\s-]*'));
  return new RegExp(`(?:${spaced})(?:(?<!\\w)|(?!\\w|['/.-][\\w*]))`, 'y');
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
  found: Map<number, readonly Match<unknown>[]> | undefined;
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
  /** The columns of the sample, if it is a table. */
  readonly columns: readonly Column[];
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
    this.columns = sample?.kind === 'table' ? sample.columns : NONE;
    this.positions = new Array(text.length + 1);
  }

  profileOf(source: Source | ColumnGroup | undefined) {
    return profileAt(source, this.sample);
  }

  isColumn(name: string): boolean {
    return columnIndex(name, this.columns) >= 0;
  }

  afterSpace(at: number): number {
    let from = at;
    while (this.text[from]?.trim() === '') from++;
    return from;
  }

  next(at: number): number {
    return this.positionAt(at).next;
  }

  /** The words from `at` to `end`, less any fillers before them. */
  span(at: number, end: number): Span {
    return { from: this.next(at), to: end, text: this.text.slice(this.next(at), end) };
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

/** The bits that an integer can have before V8 has to allocate it. */
const BITS = 30;
let memoCount = 0;

/** A phrase whose matches are cached for each offset. Together with `oneOf`, this keeps parsing polynomial. */
export function memoized<Value>(matcher: Matcher<Value>, firstSet?: FirstSet): Phrase<Value> {
  const id = memoCount++;
  const [word, bit] = [Math.floor(id / BITS), 1 << (id % BITS)];
  return new Phrase((input, at) => {
    const position = input.positionAt(at);
    if ((position.tried[word] as number) & bit) return (position.found?.get(id) ?? NONE) as readonly Match<Value>[];
    const matches = matcher(input, at);
    (position.tried[word] as number) |= bit;
    if (matches.length > 0) position.found = (position.found ?? new Map()).set(id, matches);
    return matches;
  }, firstSet);
}

/** Tries a sticky pattern on `searched`, which is the input's text or its lowered form, and gives the text as written. */
function matchAt(pattern: RegExp, searched: string, from: number, { text }: Input): readonly Match<string>[] {
  pattern.lastIndex = from;
  if (!pattern.test(searched)) return NONE;
  return [{ value: text.slice(from, pattern.lastIndex), end: pattern.lastIndex, marks: NONE }];
}

/** Text that matches a sticky pattern. `verbatim` skips no filler before it, and `startsWith` gives its first set. */
export function matching(pattern: RegExp, { verbatim = false, startsWith = '' } = {}): Phrase<string> {
  return new Phrase(
    (input, at) => matchAt(pattern, input.text, verbatim ? input.afterSpace(at) : input.next(at), input),
    firstSetOf(expanded(startsWith)),
  );
}

const wordsBySource = new Map<string, Phrase<string>>();

/** Whole words that match a pattern of the phrasebook's kind. For the phrasebook's own, the build gives the first set. */
export function words(source: string): Phrase<string> {
  let pattern: RegExp | undefined;
  const matcher: Matcher<string> = (input, at) => {
    pattern ??= wordPattern(source);
    return matchAt(pattern, input.lowered, input.next(at), input);
  };
  const known = wordsBySource.get(source) ?? new Phrase(matcher, FIRST_SETS[source] ?? firstSetOf(expanded(source)));
  wordsBySource.set(source, known);
  return known;
}

/** Phrases in a row, and what their values mean. */
interface Sequence<Value> {
  parts: readonly Phrase<unknown>[];
  meaning: Meaning<unknown[], Value>;
}

/** A node of a trie of sequences. Those that start with the same phrases share nodes, so that these are tried once. */
interface Branch {
  matcher: Matcher<unknown>;
  firstSet: FirstSet;
  branches: Branch[];
  /** The indexes of the sequences that end here. */
  ends: number[];
}

function branchesOf(all: readonly Sequence<unknown>[], indexes: readonly number[], depth: number): Branch[] {
  const alike = new Map<Phrase<unknown>, number[]>();
  for (const index of indexes) {
    const part = all[index]?.parts[depth];
    if (part) alike.set(part, [...(alike.get(part) ?? []), index]);
  }
  return [...alike].map(([{ matcher, firstSetBefore }, some]) => {
    const branches = branchesOf(all, some, depth + 1);
    const ends = some.filter((index) => all[index]?.parts.length === depth + 1);
    const firstSet = firstSetBefore(() => (ends.length > 0 ? ANY_START : firstSetOfAll(branches)));
    return { matcher, branches, ends, firstSet };
  });
}

const firstSetOfAll = (all: readonly { firstSet: FirstSet }[]) => all.map(({ firstSet }) => firstSet).reduce(either);

/** Matches all these sequences at once. Each match has the index of its sequence. */
function trieOf<Value>(all: readonly Sequence<Value>[]) {
  type Found = readonly (Match<Value> & { index: number })[];
  const roots = branchesOf(all, [...all.keys()], 0);
  // Most attempts fail, so nothing is allocated until one gets to its end. Counted loops are faster here than `for…of`.
  const follow = (input: Input, at: number, start = at, branches = roots, before: Found = NONE): Found => {
    let found = before;
    const { pair } = input.positionAt(at);
    for (let next = 0; next < branches.length; next++) {
      const branch = branches[next] as Branch;
      const matches = allows(branch.firstSet, pair) ? branch.matcher(input, at) : NONE;
      for (let count = 0; count < matches.length; count++) {
        const { end } = matches[count] as Match<unknown>;
        input.stack.push(matches[count] as Match<unknown>);
        for (const index of branch.ends) {
          const { parts, meaning } = all[index] as Sequence<Value>;
          const path = input.stack.slice(-parts.length);
          const values = path.map(({ value }) => value);
          const value = meaning(values, input, input.span(start, end));
          if (value === undefined) continue;
          const marks = path.reduce<readonly Mark[]>((some, match) => joined(some, match.marks), NONE);
          found = joined(found, [{ value, end, marks, index }]);
        }
        if (branch.branches.length > 0) found = follow(input, end, start, branch.branches, found);
        input.stack.pop();
      }
    }
    return found;
  };
  return { matcher: follow, firstSet: firstSetOfAll(roots) };
}

/** Joins two lists, and copies neither if the other is empty, as it nearly always is. */
const joined = <Item>(one: readonly Item[], other: readonly Item[]) =>
  one.length === 0 ? other : other.length === 0 ? one : one.concat(other);

type Values<Parts> = { [Index in keyof Parts]: Parts[Index] extends Phrase<infer Value> ? Value : string };

/** Parts in a row; a string stands for `words`. */
export function phrase<const Parts extends readonly (Phrase<unknown> | string)[], Value>(
  given: Parts,
  meaning: Meaning<Values<Parts>, Value>,
): Phrase<Value> {
  const parts = given.map((part) => (typeof part === 'string' ? words(part) : part));
  const { matcher, firstSet } = trieOf([{ parts, meaning: meaning as Meaning<unknown, Value> }]);
  return new Phrase(matcher, firstSet);
}

const withDistinctEnds = <Value>(matches: readonly Match<Value>[]) =>
  matches.length < 2 ? matches : matches.filter((match) => matches.find(({ end }) => end === match.end) === match);

/** Any of these sequences. Of the matches that end at the same offset, only that of the first sequence is kept. */
export function anySequence<Value>(all: readonly Sequence<Value>[]): Phrase<Value> {
  const { matcher, firstSet } = trieOf(all);
  return memoized((input, at) => {
    const matches = matcher(input, at);
    return matches.length < 2 ? matches : withDistinctEnds(matches.toSorted((one, other) => one.index - other.index));
  }, firstSet);
}

/** Any of these phrases. Of the matches that end at the same offset, only the first is kept. */
export function oneOf<Value>(...phrases: Phrase<Value>[]): Phrase<Value> {
  return memoized((input, at) => {
    let matches: readonly Match<Value>[] = NONE;
    for (const one of phrases) matches = joined(matches, one.match(input, at));
    return withDistinctEnds(matches);
  }, firstSetOfAll(phrases));
}

export function maybe<Value = string>(part: Phrase<Value> | string): Phrase<NoInfer<Value> | null> {
  const inner = (typeof part === 'string' ? words(part) : part) as Phrase<Value>;
  const matcher: Matcher<unknown> = (input, at) =>
    joined<Match<unknown>>(inner.match(input, at), input.positionAt(at).nothing);
  return new Phrase(matcher as Matcher<Value | null>, ANY_START, (following) => either(inner.firstSet, following()));
}

const LONGEST_LIST = 24;

export function list<Value>(item: Phrase<Value>, between?: Phrase<unknown> | string): Phrase<Value[]> {
  const more = between ? phrase([between, item], ([, value]) => value as Value) : item;
  return memoized((input, at) => {
    const firsts = withDistinctEnds(item.matcher(input, at));
    if (firsts.length === 0) return NONE;
    const matches = firsts.map(({ value, end, marks }) => ({ value: [value], end, marks }));
    for (const { value, end, marks } of matches) {
      for (const next of value.length < LONGEST_LIST ? more.match(input, end) : NONE)
        if (!matches.some((match) => match.end === next.end))
          matches.push({ value: [...value, next.value], end: next.end, marks: [...marks, ...next.marks] });
    }
    return matches;
  }, item.firstSet);
}

/** Matches the empty text where `test` holds. */
export function provided(test: (input: Input, at: number) => boolean): Phrase<null> {
  const matcher: Matcher<null> = (input, at) => (test(input, at) ? input.positionAt(at).nothing : NONE);
  return new Phrase(matcher, ANY_START, (following) => following());
}

/** Matches the empty text anywhere. */
export const noWords = provided(() => true);
