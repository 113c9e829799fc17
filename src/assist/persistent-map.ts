type Bucket<Value> = readonly { key: string; value: Value | undefined; order: number }[];
type Branch<Value> = readonly (Branch<Value> | Bucket<Value> | undefined)[];

/** Changes are held in a trie of this many levels, each of which is indexed by this many bits of a key's hash. */
const [LEVELS, BITS] = [3, 4];
const NO_ENTRIES = new Map<string, never>();

function hashOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  return hash;
}

const slotOf = (hash: number, level: number) => (hash >>> (level * BITS)) & (2 ** BITS - 1);

/**
 * A map for worlds: `with` gives a new version, which shares all but a few small arrays with the old one.
 * The engine records the keys that a check looks up, and runs it again only when one of them has a different value.
 */
export class PersistentMap<Value> {
  private changes: Branch<Value> = [];
  private changeCount = 0;
  /** The last answer of `values`. All versions share one, since a list for each would take quadratic memory. */
  private listed: { version?: PersistentMap<Value>; values: readonly Value[] } = { values: [] };
  /** Set if this is that version with one new key, so that its list can be extended. */
  private grownFrom: { version: PersistentMap<Value>; value: Value } | undefined;

  /** The map keeps `initial`, which must not be changed afterwards. */
  constructor(private readonly initial: ReadonlyMap<string, Value> = NO_ENTRIES) {}

  get(key: string): Value | undefined {
    const change = this.changeCount > 0 ? this.bucket(hashOf(key)).find((entry) => entry.key === key) : undefined;
    return change ? change.value : this.initial.get(key);
  }

  /** Setting `undefined` removes the key. */
  with(key: string, value: Value | undefined): PersistentMap<Value> {
    const hash = hashOf(key);
    const old = this.bucket(hash);
    const order = old.find((entry) => entry.key === key)?.order ?? this.changeCount;
    const bucket = [...old.filter((entry) => entry.key !== key), { key, value, order }];
    const copy = (branch: Branch<Value>, level: number): Branch<Value> => {
      const slot = slotOf(hash, level);
      const copied = branch.slice();
      copied[slot] = level === LEVELS - 1 ? bucket : copy((branch[slot] ?? []) as Branch<Value>, level + 1);
      return copied;
    };
    const next = new PersistentMap(this.initial);
    next.changes = copy(this.changes, 0);
    next.changeCount = this.changeCount + 1;
    next.listed = this.listed;
    if (value !== undefined && order === this.changeCount && !this.initial.has(key))
      next.grownFrom = { version: this, value };
    return next;
  }

  /** In the order in which their keys were first set. */
  values(): readonly Value[] {
    const { listed, grownFrom } = this;
    if (listed.version !== this)
      listed.values =
        grownFrom && grownFrom.version === listed.version ? [...listed.values, grownFrom.value] : this.list();
    listed.version = this;
    return listed.values;
  }

  private list(): Value[] {
    const all = new Map<string, Value | undefined>(this.initial);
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
