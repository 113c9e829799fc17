import { PersistentMap } from './persistent-map.js';

type Fields = Record<PropertyKey, unknown>;

/**
 * One read of a world, in a list of them. With no `field` it is of the world itself, and with no `key` it is of the
 * whole value. Each statement keeps its list, and links take less memory than an array that has grown.
 */
interface Read {
  field: PropertyKey | undefined;
  key: string | undefined;
  next: Read | undefined;
}

/** What one check has read of a world. */
export class Dependencies {
  private reads: Read | undefined;

  constructor(private world: unknown) {}

  /**
   * The world as the check is to see it. Reads are recorded for a `PersistentMap`, and for a plain object that has one
   * among its fields. A world of any other shape is handed over as it is, and the check depends on all of it.
   */
  recordingView(): unknown {
    const { world } = this;
    if (world instanceof PersistentMap) return new RecordingMap(world, this, undefined);
    if (!hasMapField(world)) {
      this.record();
      return world;
    }
    // Only a proxy sees the read of a field that is absent. It wraps a copy, since it may not alter a frozen object.
    return new Proxy<Fields>(
      { ...world },
      {
        get: (fields, field) => {
          const value = fields[field];
          if (value instanceof PersistentMap) return new RecordingMap(value, this, field);
          this.record(field);
          return value;
        },
        has: (fields, field) => this.record() && field in fields,
        ownKeys: (fields) => this.record() && Reflect.ownKeys(fields),
        getOwnPropertyDescriptor: (fields, field) => this.record() && Reflect.getOwnPropertyDescriptor(fields, field),
      },
    );
  }

  /** Whether each read would give the same in `world`. */
  areSameIn(world: unknown): boolean {
    for (let read = this.reads; read && world !== this.world; read = read.next) {
      const { field, key } = read;
      const was = field === undefined ? this.world : (this.world as Fields)[field];
      const now = field === undefined ? world : (world as Fields | undefined)?.[field];
      if (was === now) continue;
      if (key === undefined || !(now instanceof PersistentMap)) return false;
      if (now.get(key) !== (was as PersistentMap<unknown>).get(key)) return false;
    }
    this.world = world;
    return true;
  }

  record(field?: PropertyKey, key?: string): true {
    let read = key === undefined ? this.reads : undefined;
    while (read && (read.field !== field || read.key !== undefined)) read = read.next;
    if (!read) this.reads = { field, key, next: this.reads };
    return true;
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
    private readonly dependencies: Dependencies,
    private readonly field: PropertyKey | undefined,
  ) {
    super();
  }

  override get(key: string): Value | undefined {
    this.dependencies.record(this.field, key);
    return this.map.get(key);
  }

  override with(key: string, value: Value | undefined): PersistentMap<Value> {
    this.dependencies.record(this.field);
    return this.map.with(key, value);
  }

  override values(): readonly Value[] {
    this.dependencies.record(this.field);
    return this.map.values();
  }
}
