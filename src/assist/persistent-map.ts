type Bucket<Value> = readonly { key: string; value: Value | undefined; order: number }[];

const NO_ENTRIES = new Map<string, never>();

/** The path to a key's bucket, in a trie of three levels that each branch 16 ways. */
function pathOf(key: string): [number, number, number] {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  return [hash & 15, (hash >> 4) & 15, (hash >> 8) & 15];
}

function withItem<Item>(list: readonly Item[] | undefined, index: number, item: Item): Item[] {
  const copy = list?.slice() ?? [];
  copy[index] = item;
  return copy;
}

/**
 * A map for worlds: `with` gives a new version, which shares all but a few small arrays with the old one.
 * The engine records the keys that a check looks up, and runs it again only when one of them has a different value.
 */
export class PersistentMap<Value> {
  private changes: Bucket<Value>[][][] = [];
  private changeCount = 0;
  /** The last answer of `values`. All versions share one, since a list for each would take quadratic memory. */
  private listed: { version?: PersistentMap<Value>; values: readonly Value[] } = { values: [] };
  /** Set if this is that version with one new key, so that its list can be extended. */
  private grownFrom: { version: PersistentMap<Value>; value: Value } | undefined;

  /** The map keeps `initial`, which must not be changed afterwards. */
  constructor(private readonly initial: ReadonlyMap<string, Value> = NO_ENTRIES) {}

  get(key: string): Value | undefined {
    const change = this.changeCount > 0 ? this.bucket(key).find((entry) => entry.key === key) : undefined;
    return change ? change.value : this.initial.get(key);
  }

  /** Setting `undefined` removes the key. */
  with(key: string, value: Value | undefined): PersistentMap<Value> {
    const [top, middle, bottom] = pathOf(key);
    const old = this.bucket(key);
    const order = old.find((entry) => entry.key === key)?.order ?? this.changeCount;
    const bucket = [...old.filter((entry) => entry.key !== key), { key, value, order }];
    const branch = this.changes[top];
    const next = new PersistentMap(this.initial);
    next.changes = withItem(this.changes, top, withItem(branch, middle, withItem(branch?.[middle], bottom, bucket)));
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
    for (const { key, value } of this.changes.flat(3).sort((one, other) => one.order - other.order))
      all.set(key, value);
    return [...all.values()].filter((value) => value !== undefined);
  }

  private bucket(key: string): Bucket<Value> {
    const [top, middle, bottom] = pathOf(key);
    return this.changes[top]?.[middle]?.[bottom] ?? [];
  }
}
