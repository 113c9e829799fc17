import { join, resolve } from 'node:path';
import type { Origin } from '../data-hints/index.js';
import type { Strings } from '../index.js';
import { Messages } from './error.js';
import { StoreFile } from './file.js';
import { dataFolder, STORE_FILE, TEMPLATE_FILE } from './folder.js';
import { type AppliedReading, type Context, record, type Suggestion, suggest, type TriggerOptions } from './history.js';
import { SourceHints } from './source-hints.js';
import { COUNT_USE, SavedTemplates, seedTemplates } from './templates.js';
import { checkPriority } from './validation.js';

export interface StoreOptions {
  /** Default: `CLAUSEWISE_HOME`, or else the platform's data folder. */
  folder?: string | undefined;
  /** The time, in milliseconds since 1970. */
  now?: () => number;
  /** A catalogue laid over the built-in one, key by key. */
  strings?: Strings | undefined;
}

/** What `interpret` or `inheritHints` gave, or some of its readings. */
export interface Result {
  readings: readonly AppliedReading[];
  origins?: readonly Origin[];
}

/** Nothing is opened until it is needed, and nothing is made until it is written to. */
export function openStore({ folder = dataFolder(), now = Date.now, strings }: StoreOptions = {}): Store {
  return new Store(resolve(folder), now, new Messages(strings));
}

/** Saved data hints. Any method may throw a `StoreError`. What a method writes is on the disk when it returns. */
export class Store {
  readonly templates: SavedTemplates;
  readonly sourceHints: SourceHints;
  private readonly file: StoreFile;

  /** @internal */
  constructor(
    folder: string,
    private readonly now: () => number,
    private readonly messages: Messages,
  ) {
    this.file = new StoreFile(join(folder, STORE_FILE), messages, (prepare) => seedTemplates(prepare, now()));
    this.templates = new SavedTemplates(this.file, join(folder, TEMPLATE_FILE), now, messages);
    this.sourceHints = new SourceHints(this.file, this.templates, now, messages);
  }

  /** Counts a success for each hint that was applied, and records its trigger. */
  approve(result: Result, context: Context, trigger: TriggerOptions = {}): void {
    checkPriority(trigger.priority ?? 0, this.messages);
    this.recordVerdict(result, context, trigger);
  }

  /** Counts a failure for each hint that was applied. */
  reject(result: Result, context: Context): void {
    this.recordVerdict(result, context);
  }

  /** Hints that were approved for samples like this one, best first. */
  suggest(context: Context, { limit = 5 } = {}): Suggestion[] {
    return this.file.read((prepare) => suggest(prepare, context, this.now(), limit)) ?? [];
  }

  close(): void {
    this.file.close();
  }

  /** Without an `approval`, the verdict is a rejection. */
  private recordVerdict({ readings, origins = [] }: Result, context: Context, approval?: TriggerOptions): void {
    const applied = readings.filter(({ hints }) => hints.length > 0);
    if (applied.length === 0) return;
    const templates = origins.flatMap(({ level, name }) => (name && level !== 'source' ? name : []));
    this.file.write((prepare) => {
      record(prepare, applied, context, this.now(), approval);
      for (const name of approval ? new Set(templates) : []) prepare(COUNT_USE).run(name);
    });
  }
}
