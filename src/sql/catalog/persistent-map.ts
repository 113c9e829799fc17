type Bucket<Value> = readonly { key: string; value: Value | undefined; order: number }[];
type Branch<Value> = readonly (Branch<Value> | Bucket<Value> | undefined)[];

const LEVELS = 3;
const BITS = 4;

function hashOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  return hash;
}

const slotOf = (hash: number, level: number) => (hash >>> (level * BITS)) & (2 ** BITS - 1);

/**
 * A map that is never changed in place. Each statement of a script keeps the version that it saw,
 * so a new version shares all but a few small arrays with the last.
 */
export class PersistentMap<Value> {
  constructor(
    private readonly base: ReadonlyMap<string, Value> = new Map(),
    private readonly changes: Branch<Value> = [],
    private readonly changeCount = 0,
    /** All versions share this, since a list for each would take memory in the square of a script's length. */
    private readonly latest: { of?: PersistentMap<Value>; values: readonly Value[] } = { values: [] },
    /** Set if this is that version with one new key. */
    private readonly grownFrom?: { version: PersistentMap<Value>; value: Value },
  ) {}

  get(key: string): Value | undefined {
    const change = this.changeCount > 0 ? this.bucket(hashOf(key)).find((entry) => entry.key === key) : undefined;
    return change ? change.value : this.base.get(key);
  }

  /** Setting `undefined` removes the key. */
  with(key: string, value: Value | undefined): PersistentMap<Value> {
    const hash = hashOf(key);
    const old = this.bucket(hash);
    const order = old.find((entry) => entry.key === key)?.order ?? this.changeCount;
    const bucket = [...old.filter((entry) => entry.key !== key), { key, value, order }];
    const copy = (branch: Branch<Value>, level: number): Branch<Value> => {
      const slot = slotOf(hash, level);
      const inner = level === LEVELS - 1 ? bucket : copy((branch[slot] ?? []) as Branch<Value>, level + 1);
      const copied = branch.slice();
      copied[slot] = inner;
      return copied;
    };
    const isNew = value !== undefined && order === this.changeCount && !this.base.has(key);
    return new PersistentMap(
      this.base,
      copy(this.changes, 0),
      this.changeCount + 1,
      this.latest,
      isNew ? { version: this, value } : undefined,
    );
  }

  /** In the order in which their keys were first set. */
  values(): readonly Value[] {
    const { latest, grownFrom } = this;
    if (latest.of !== this)
      latest.values = grownFrom && grownFrom.version === latest.of ? [...latest.values, grownFrom.value] : this.list();
    latest.of = this;
    return latest.values;
  }

  private list(): Value[] {
    const all = new Map<string, Value | undefined>(this.base);
    const changes = (this.changes as unknown[]).flat(LEVELS).filter(Boolean) as Bucket<Value>;
    for (const { key, value } of changes.toSorted((one, other) => one.order - other.order)) all.set(key, value);
    return [...all.values()].filter((value) => value !== undefined);
  }

  private bucket(hash: number): Bucket<Value> {
    let branch = this.changes;
    for (let level = 0; level < LEVELS; level++) branch = (branch[slotOf(hash, level)] ?? []) as Branch<Value>;
    return branch as unknown as Bucket<Value>;
  }
}
