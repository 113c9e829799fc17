import { PersistentMap, type TermsOf } from './persistent-map.js';

type Fields = Record<PropertyKey, unknown>;

/** A part of a world. With no `field` it is the world itself, and with no `key` it is the whole value. */
interface Part {
  readonly field: PropertyKey | undefined;
  readonly key: string | undefined;
}

/** One read of a world, in a list of them. Each statement keeps its list, and links take less memory than an array. */
export interface Read extends Part {
  /** What it gave. Keeping the world instead would keep each version that some statement was last checked in. */
  readonly value: unknown;
  readonly next: Read | undefined;
}

/** What a key has in something that is no map. */
const NO_MAP = Symbol('no map');

export function valueIn(world: unknown, { field, key }: Part): unknown {
  const value = field === undefined ? world : (world as Fields | undefined)?.[field];
  if (key === undefined) return value;
  return value instanceof PersistentMap ? value.get(key) : NO_MAP;
}

/** Whether each read would give the same in `world`. */
export function holdIn(reads: Read | undefined, world: unknown): boolean {
  for (let read = reads; read; read = read.next) if (valueIn(world, read) !== read.value) return false;
  return true;
}

export function areSame(one: Read | undefined, other: Read | undefined): boolean {
  for (; one && other; one = one.next, other = other.next)
    if (one.field !== other.field || one.key !== other.key || one.value !== other.value) return false;
  return one === other;
}

/** At least the parts in which two worlds differ. */
export function changesBetween(before: unknown, after: unknown): Part[] {
  const parts: Part[] = [];
  const compare = (was: unknown, now: unknown, field?: string) => {
    if (was === now) return;
    const keys = was instanceof PersistentMap && now instanceof PersistentMap && now.keysChangedSince(was);
    for (const key of keys || [undefined]) parts.push({ field, key });
  };
  if (hasMapField(before) && hasMapField(after)) {
    for (const field in after) compare(before[field], after[field], field);
    for (const field in before) if (!(field in after)) compare(before[field], undefined, field);
  } else compare(before, after);
  return parts;
}

/** Notes what one check reads of a world. */
export class Recorder implements ProxyHandler<Fields> {
  reads: Read | undefined = undefined;
  /** It has read something that `changesBetween` does not name, such as all of a map. */
  isBroad = false;

  constructor(private readonly world: unknown) {}

  /**
   * The world as the check is to see it. Reads are recorded for a `PersistentMap`, and for a plain object that has one
   * among its fields. A world of any other shape is handed over as it is, and the check depends on all of it.
   */
  view(): unknown {
    const { world } = this;
    if (world instanceof PersistentMap) return new RecordingMap(world, this, undefined);
    // Only a proxy sees the read of a field that is absent. It may not alter a frozen object, and so wraps a copy.
    if (hasMapField(world)) return new Proxy({ ...world }, this);
    return this.record(world);
  }

  record<Value>(value: Value, field?: PropertyKey, key?: string): Value {
    let read = key === undefined ? this.reads : undefined;
    while (read && (read.field !== field || read.key !== undefined)) read = read.next;
    if (!read) this.reads = { field, key, value, next: this.reads };
    return value;
  }

  recordAll<Value>(value: Value, field?: PropertyKey): Value {
    this.isBroad = true;
    return this.record(value, field);
  }

  get(fields: Fields, field: PropertyKey): unknown {
    const value = fields[field];
    this.isBroad ||= typeof field === 'symbol';
    return value instanceof PersistentMap ? new RecordingMap(value, this, field) : this.record(value, field);
  }

  has(fields: Fields, field: PropertyKey): boolean {
    this.recordAll(this.world);
    return field in fields;
  }

  ownKeys(fields: Fields): (string | symbol)[] {
    this.recordAll(this.world);
    return Reflect.ownKeys(fields);
  }

  getOwnPropertyDescriptor(fields: Fields, field: PropertyKey): PropertyDescriptor | undefined {
    this.recordAll(this.world);
    return Reflect.getOwnPropertyDescriptor(fields, field);
  }
}

function hasMapField(world: unknown): world is Fields {
  if (typeof world !== 'object' || world === null || Object.getPrototypeOf(world) !== Object.prototype) return false;
  for (const field in world) if ((world as Fields)[field] instanceof PersistentMap) return true;
  return false;
}

/** Reports each key that is looked up in a map, and no key when all of the map is used. */
class RecordingMap<Value> extends PersistentMap<Value> {
  constructor(
    private readonly map: PersistentMap<Value>,
    private readonly recorder: Recorder,
    private readonly field: PropertyKey | undefined,
  ) {
    super();
  }

  override get(key: string): Value | undefined {
    return this.recorder.record(this.map.get(key), this.field, key);
  }

  override with(key: string, value: Value | undefined): PersistentMap<Value> {
    return this.whole().with(key, value);
  }

  override values(): readonly Value[] {
    return this.whole().values();
  }

  override search(termsOf: TermsOf<Value>, term: string, edits?: number): Value[] {
    return this.whole().search(termsOf, term, edits);
  }

  override hasTerms(termsOf: TermsOf<Value>): boolean {
    return this.whole().hasTerms(termsOf);
  }

  private whole(): PersistentMap<Value> {
    return this.recorder.recordAll(this.map, this.field);
  }
}
