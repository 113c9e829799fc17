import type { Message } from '../catalogue/wording.js';
import type { Finding } from '../driver/finding.js';
import { firstIndex } from '../driver/tree.js';
import type { AnyDefinition } from './definition.js';
import { areSame, changesBetween, holdIn, type Read, Recorder, valueIn } from './dependencies.js';
import { DirtyRange } from './dirty-range.js';
import { type Segment, type Segments, type Splice, spliced } from './segments.js';
import type { Statement } from './statement.js';
import { type Transition, Worlds } from './worlds.js';

type Findings = readonly Finding<Message>[];

/** What the latest check of one statement read and found. */
interface Check {
  readonly offset: number;
  readonly reads: Read | undefined;
  readonly finalReads: Read | undefined;
  /** It read more than single keys and fields of its own world, so any change to any world may concern it. */
  readonly isBroad: boolean;
  /** Only a statement with findings is kept. */
  readonly found: { statement: Statement; findings: Findings } | undefined;
}

/** The segments that have read one key of a map. */
interface Readers {
  readonly segments: Set<Segment>;
  /** The checks of the last of them. Others that read and find the same share these, as a table's inserts do. */
  latest: readonly Check[];
}

/** Checks a document's statements. After an edit it visits only those that have read something which has changed. */
export class Checker {
  readonly worlds: Worlds;
  /** For each segment that has been checked, one for each of its statements. */
  private checks: (readonly Check[] | undefined)[];
  /** In order, the indexes of the segments that have findings or a broad check. */
  private watched: number[] = [];
  private readonly readers = new Map<string, Readers>();
  /** Each field that some check has read. Most checks read the same few, so their readers are not listed. */
  private readonly fieldsRead = new Set<PropertyKey | undefined>([undefined]);

  // The work that is left, in the order in which it is done.
  private readonly unchecked = new DirtyRange();
  /** The changed keys whose readers are yet to be found, or `undefined` if no world has changed. */
  private changedKeys: Set<string> | undefined = undefined;
  /** The segments that those changes concern, from the last to the first. */
  private concerned: number[] = [];

  constructor(
    private readonly definition: AnyDefinition,
    private readonly segments: Segments,
  ) {
    this.checks = segments.list.map(() => undefined);
    this.worlds = new Worlds(definition, segments, (index, old, now) => this.noteChange(index, old, now));
  }

  /** Sets the world before the first statement. */
  startFrom(world: unknown): void {
    this.worlds.startFrom(world);
    this.unchecked.add(0, this.checks.length);
  }

  follow(splice: Splice): void {
    const { first, removed, added, origins } = splice;
    const { concerned, unchecked } = this;
    if (concerned.length > 0) unchecked.add(concerned.at(-1) as number, (concerned[0] as number) + 1);
    concerned.length = 0;

    const kept = origins.map((origin) => (origin === undefined ? undefined : this.checks[origin]));
    const staying = new Set(origins);
    for (const [index, segment] of removed.entries())
      if (!staying.has(first + index)) this.removeReader(segment, this.checks[first + index]);
    this.checks = spliced(this.checks, first, removed.length, kept);
    if (added !== removed.length)
      this.watched = this.watched
        .filter((index) => index < first || index >= first + removed.length)
        .map((index) => (index < first ? index : index + added - removed.length));
    unchecked.follow(splice);
    this.worlds.follow(splice);
  }

  /** Brings the checks up to date, one segment at a time. Gives whether it has finished. */
  run(shouldPause?: () => boolean): boolean {
    const { worlds, unchecked, segments } = this;
    // Parsing all the rest for one check would leave no chance to pause. It gets the world so far, and a second visit.
    const finalWorld = () => {
      if (!shouldPause || worlds.firstStale === Infinity) return worlds.final();
      this.changedKeys ??= new Set();
      return worlds.before(worlds.firstStale);
    };
    do {
      // Each segment is checked right after it is parsed, while its tree is still cached.
      if (worlds.firstStale <= Math.min(unchecked.from, segments.list.length))
        worlds.applyEffects(worlds.firstStale + 1);
      else if (unchecked.from < Infinity) {
        this.check(unchecked.from, finalWorld);
        unchecked.advance();
      } else if (this.changedKeys) {
        const indexes = new Set([...this.concerned, ...this.watched]);
        for (const key of this.changedKeys)
          for (const segment of this.readers.get(key)?.segments ?? []) indexes.add(segments.indexOf(segment));
        this.concerned = [...indexes].sort((one, other) => other - one);
        this.changedKeys = undefined;
      } else if (this.concerned.length > 0) {
        this.check(this.concerned.at(-1) as number, finalWorld);
        this.concerned.pop();
      } else return true;
    } while (!shouldPause?.());
    return worlds.firstStale === Infinity && unchecked.from === Infinity && !this.changedKeys && !this.concerned.length;
  }

  /** Visits each statement that has findings. The cost follows what edits have changed, not the document's length. */
  forEachWithFindings(visit: (statement: Statement, index: number, findings: Findings) => void): void {
    this.run();
    for (const index of this.watched)
      for (const { found } of this.checks[index] ?? []) if (found) visit(found.statement, index, found.findings);
  }

  /** Syntax errors and the language's own findings, in the statement's offsets as typed. */
  findings({ offset }: Statement, index: number): Findings {
    this.check(index, () => this.worlds.final());
    return this.checks[index]?.find((own) => own.offset === offset)?.found?.findings ?? [];
  }

  /** Later worlds differ from their old selves only in parts that some statement has come to set differently. */
  private noteChange(index: number, old: Transition | undefined, now: Transition | undefined): void {
    const { unchecked } = this;
    const end = this.checks.length;
    this.changedKeys ??= new Set();
    if (unchecked.from <= index && unchecked.to >= end) return;
    for (const own of [old, now]) {
      for (const part of own ? changesBetween(own.before, own.after) : []) {
        if (old && now && valueIn(old.after, part) === valueIn(now.after, part)) continue;
        if (part.key !== undefined) this.changedKeys.add(part.key);
        else if (this.fieldsRead.has(part.field)) unchecked.add(index, end);
      }
    }
  }

  private check(index: number, finalWorld: () => unknown): void {
    const holds = ({ offset, reads, finalReads }: Check) =>
      holdIn(reads, this.worlds.before(index, offset)) && (!finalReads || holdIn(finalReads, finalWorld()));
    let checks = this.checks[index];
    if (!checks?.every(holds)) {
      const [segment, old] = [this.segments.at(index), checks];
      // Nothing is kept from a check that throws.
      const made = segment.statements.map((statement, at) => {
        const known = old?.[at];
        return known && holds(known) ? known : this.checkOf(statement, index, finalWorld);
      });
      this.removeReader(segment, old);
      checks = this.checks[index] = this.addReader(segment, made);
    }
    const { watched } = this;
    const at = firstIndex(watched, (own) => own >= index);
    if (!checks.some(({ found, isBroad }) => found || isBroad)) {
      if (watched[at] === index) watched.splice(at, 1);
    } else if (watched[at] !== index) watched.splice(at, 0, index);
  }

  private checkOf(statement: Statement, index: number, finalWorld: () => unknown): Check {
    const { definition } = this;
    const { offset, errors } = statement;
    const own = new Recorder(this.worlds.before(index, offset));
    let final: Recorder | undefined;
    const finalView = () => {
      final ??= new Recorder(finalWorld());
      return final.view();
    };
    const findings =
      definition.check && statement.isChecked
        ? statement.checkedBy((parsed) => definition.check?.(parsed, own.view(), finalView) ?? [])
        : errors;
    const found =
      findings.length > 0
        ? { statement, findings: definition.revise?.(statement.text, findings, own.view()) ?? findings }
        : undefined;
    return { offset, reads: own.reads, finalReads: final?.reads, isBroad: own.isBroad || !!final, found };
  }

  /** Gives the checks, or equal ones that are kept already. */
  private addReader(segment: Segment, checks: readonly Check[]): readonly Check[] {
    let kept = checks;
    for (const check of checks) {
      for (let read = check.reads; read; read = read.next) {
        this.fieldsRead.add(read.field);
        if (read.key === undefined) continue;
        const readers = this.readers.get(read.key) ?? { segments: new Set(), latest: checks };
        if (readers.segments.size === 0) this.readers.set(read.key, readers);
        readers.segments.add(segment);
        const { latest } = readers;
        if (isPlain(checks) && isPlain(latest) && areSame(check.reads, latest[0]?.reads)) kept = latest;
        readers.latest = kept;
      }
    }
    return kept;
  }

  private removeReader(segment: Segment, checks: readonly Check[] = []): void {
    for (const { reads } of checks) {
      for (let read = reads; read; read = read.next) {
        const segments = read.key === undefined ? undefined : this.readers.get(read.key)?.segments;
        if (segments?.delete(segment) && segments.size === 0) this.readers.delete(read.key as string);
      }
    }
  }
}

/** They say nothing of their segment but what it has read. */
const isPlain = (checks: readonly Check[]) => checks.length === 1 && !checks[0]?.found && !checks[0]?.isBroad;
