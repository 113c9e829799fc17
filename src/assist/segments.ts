import type { Reuse } from '../driver/long/recovery.js';
import { type Edit, firstIndex, type Range } from '../driver/tree.js';
import type { ModeParser } from './mode.js';
import { ParseCache } from './parse-cache.js';
import { type Container, type Placed, Statement } from './statement.js';

/** A token rule that fails may have read this much further than `Extent.reach` says: the length of a keyword. */
const UNREPORTED_REACH = 32;
/** Finding a segment's end may read this far past it, where the next line's first word can continue a statement. */
const USUAL_REACH = 32;

/** What an edit did to the list of segments. */
export interface Splice {
  first: number;
  removed: Segment[];
  added: number;
  /** For each added segment whose text has not changed, the index that it had before, unless that is out of order. */
  origins: (number | undefined)[];
}

/** Like `toSpliced`, but in place if the length stays the same, and for any number of `items`. */
export function spliced<Item>(list: Item[], first: number, removed: number, items: Item[]): Item[] {
  if (items.length !== removed) return list.slice(0, first).concat(items, list.slice(first + removed));
  for (const [index, item] of items.entries()) list[first + index] = item;
  return list;
}

/** The text from one terminator up to and including the next. The last segment has none, and may be empty. */
export class Segment implements Container {
  /** Its document offset, less any shift that is still pending. */
  base = 0;
  /** How far past its start the text was read to find its end. */
  reach = 0;
  private found: Statement[] | undefined = undefined;

  constructor(
    readonly text: string,
    private readonly lengthWithoutTerminator: number,
    private readonly owner: Segments,
    readonly reuse: Reuse | undefined,
  ) {}

  get cache(): ParseCache {
    return this.owner.cache;
  }

  /** Its text without the terminator. */
  get body(): string {
    return this.text.slice(0, this.lengthWithoutTerminator);
  }

  get statements(): readonly Statement[] {
    this.found ??= Statement.allIn(this.body, this.owner.mode, this, this.lengthWithoutTerminator < this.text.length);
    return this.found;
  }

  start(): number {
    return this.owner.startOf(this.owner.indexOf(this));
  }

  forgetStatements(): void {
    this.found = undefined;
  }
}

/** The segments `first`..`after`, and those that an edit makes of their text. */
interface Replacement {
  first: number;
  after: number;
  made: Segment[];
}

/** A document's text, held as segments so that an edit costs only as much as the statements that it touches. */
export class Segments {
  list: Segment[] = [];
  length: number;
  readonly cache: ParseCache = new ParseCache(this);
  private joined: string | undefined;
  /** Segments from `shiftFrom` on are `shift` further than their `base`. Nearby edits then update few of them. */
  private shiftFrom = 0;
  private shift = 0;
  /** Those whose end depends on text well past it, such as one with an unclosed quote. */
  private readonly farReaching = new Set<Segment>();

  constructor(
    text: string,
    readonly mode: ModeParser,
  ) {
    this.joined = text;
    this.length = text.length;
    this.replace(this.split(0, 0, text, mode.syntax.terminator ? undefined : mode.newReuse?.()), 0);
  }

  get text(): string {
    this.joined ??= this.list.map(({ text }) => text).join('');
    return this.joined;
  }

  at(index: number): Segment {
    const segment = this.list[index];
    if (!segment) throw new RangeError(`There is no segment ${index}.`);
    return segment;
  }

  startOf(index: number): number {
    return this.at(index).base + (index >= this.shiftFrom ? this.shift : 0);
  }

  /** The statements of the segments that a range touches. */
  placed({ from, to }: Range = { from: 0, to: this.length }): Placed[] {
    const all: Placed[] = [];
    for (let index = this.indexAt(from), last = this.indexAt(to); index <= last; index++)
      for (const statement of this.at(index).statements) all.push([statement, this.startOf(index) + statement.offset]);
    return all;
  }

  /** The last segment that starts at or before `offset`. */
  indexAt(offset: number): number {
    return Math.max(firstIndex(this.list, (_, index) => this.startOf(index) > offset) - 1, 0);
  }

  indexOf(segment: Segment): number {
    const index = this.indexAt(segment.base);
    return this.list[index] === segment ? index : this.indexAt(segment.base + this.shift);
  }

  edit(edit: Edit): Splice {
    const replacement = this.preview(edit);
    const growth = edit.insert.length - (edit.to - edit.from);
    this.joined = undefined;
    this.length += growth;
    return this.replace(replacement, growth);
  }

  /** What an edit would do, without making it. */
  preview(edit: Edit): Replacement {
    const { from, to, insert } = edit;
    const first = this.firstAffected(from);
    const after = this.indexAt(to) + 1;
    const start = this.startOf(first);
    let text = '';
    for (let index = first; index < after; index++) text += this.at(index).text;
    const edited = text.slice(0, from - start) + insert + text.slice(to - start);
    return this.split(first, after, edited, this.at(first).reuse?.edited(edit));
  }

  private firstAffected(offset: number): number {
    const near = this.indexAt(offset - USUAL_REACH - UNREPORTED_REACH);
    if (this.farReaching.size === 0) return near;
    this.moveShiftTo(near);
    const affected = [...this.farReaching].filter(({ base, reach }) => base + reach + UNREPORTED_REACH >= offset);
    const earliest = affected.reduce((least, { base }) => Math.min(least, base), Infinity);
    return Math.min(near, this.indexAt(Math.max(earliest, 0)));
  }

  /** Moves the point from which the pending shift applies. */
  private moveShiftTo(index: number): void {
    for (; this.shiftFrom < index; this.shiftFrom++) this.at(this.shiftFrom).base += this.shift;
    for (; this.shiftFrom > index; this.shiftFrom--) this.at(this.shiftFrom - 1).base -= this.shift;
  }

  /** Splits `text`, which replaces the segments `first`..`after`, and goes on until the old boundaries hold again. */
  private split(first: number, after: number, text: string, reuse: Reuse | undefined): Replacement {
    const { lexer } = this.mode.driver;
    const oldBoundaries = new Map<number, number>();
    let [window, unread] = [text, after];
    const widen = (length: number) => {
      while (unread < this.list.length && window.length < length) {
        oldBoundaries.set(window.length, unread);
        window += this.at(unread++).text;
      }
    };

    const made: Segment[] = [];
    let resume: number | undefined;
    widen(text.length + UNREPORTED_REACH);
    for (let from = 0; resume === undefined; ) {
      const { to, end, reach } = lexer.extent(window, from);
      if (unread < this.list.length && reach + UNREPORTED_REACH > window.length) {
        widen(2 * window.length + UNREPORTED_REACH);
        continue;
      }
      const segment = new Segment(window.slice(from, end), to - from, this, reuse);
      segment.reach = reach - from;
      made.push(segment);
      resume = end > to ? oldBoundaries.get(end) : this.list.length;
      from = end;
    }
    return { first, after: resume, made };
  }

  private replace({ first, after, made }: Replacement, growth: number): Splice {
    this.moveShiftTo(after);
    const oldIndexes = new Map<string, number[]>();
    for (let index = after - 1; index >= first; index--) {
      const segment = this.at(index);
      this.farReaching.delete(segment);
      oldIndexes.get(segment.text)?.push(index) ?? oldIndexes.set(segment.text, [index]);
    }
    // A segment whose text has not changed is kept, with its statements.
    const twins = made.map((fresh) => {
      const indexes = first < after ? oldIndexes.get(fresh.text) : undefined;
      const twin = indexes?.at(-1);
      return twin !== undefined && this.at(twin).body === fresh.body ? indexes?.pop() : undefined;
    });
    let latest = -1;
    const origins = twins.map((twin) => {
      latest = Math.max(latest, twin ?? -1);
      return twin === latest ? twin : undefined;
    });

    let base = first < after ? this.at(first).base : 0;
    const segments = made.map((fresh, index) => {
      const twin = twins[index];
      const segment = twin === undefined ? fresh : this.at(twin);
      segment.base = base;
      segment.reach = fresh.reach;
      if (segment.reach > segment.text.length + USUAL_REACH) this.farReaching.add(segment);
      base += segment.text.length;
      return segment;
    });
    const removed = this.list.slice(first, after);
    this.list = spliced(this.list, first, after - first, segments);
    this.shiftFrom = first + segments.length;
    this.shift += growth;
    return { first, removed, added: made.length, origins };
  }
}
