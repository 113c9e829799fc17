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
  private listed: Value[] | undefined;

  constructor(
    private readonly base: ReadonlyMap<string, Value> = new Map(),
    private readonly changes: Branch<Value> = [],
    private readonly changeCount = 0,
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
    return new PersistentMap(this.base, copy(this.changes, 0), this.changeCount + 1);
  }

  /** In the order in which their keys were first set. */
  values(): readonly Value[] {
    if (!this.listed) {
      const all = new Map<string, Value | undefined>(this.base);
      const changes = (this.changes as unknown[]).flat(LEVELS).filter(Boolean) as Bucket<Value>;
      for (const { key, value } of changes.toSorted((one, other) => one.order - other.order)) all.set(key, value);
      this.listed = [...all.values()].filter((value) => value !== undefined);
    }
    return this.listed;
  }

  private bucket(hash: number): Bucket<Value> {
    let branch = this.changes;
    for (let level = 0; level < LEVELS; level++) branch = (branch[slotOf(hash, level)] ?? []) as Branch<Value>;
    return branch as unknown as Bucket<Value>;
  }
}
