import { listed, type Wording } from '../../../toolkit.js';
import type { Direction } from '../../forms.js';
import { type Effect, effectsInWords, say } from '../../messages.js';
import { type Connection, type Images, numbers, query } from '../connection.js';
import { Refusal } from '../dialect.js';
import { History, type Timeline } from './history.js';
import { normalised, patchBetween } from './image.js';

/** A copy of the database is made before and after each change, so its size has a limit. */
export const LARGEST_IN_MB = 64;
/** One statement may take a database this many times past the limit, and still be taken back. */
const MOST_GROWTH = 4;
/** Each open savepoint adds to the cost of a write. */
const MOST_SAVEPOINTS = 1000;
/** The most statements of a group that its description quotes, and the most characters of each. */
const MOST_NAMED = 3;
const LONGEST_QUOTE = 80;
const SAVEPOINT = 'clausewise_undo';
/** These statements must not run inside a savepoint of ours, and they may end those that are open. */
const TRANSACTION_FORMS = new Set(['begin', 'commit', 'rollback', 'savepoint', 'release']);

/** A statement that changed something. */
interface Entry {
  what: Wording;
  wroteElsewhere: boolean;
  /** The statement, for a `redo` within a transaction. */
  source?: { text: string; mode: string };
}

/** The database as it was before a change that is not yet over. */
interface Start {
  image: Uint8Array | undefined;
  /** SQLite changes this number when another connection commits. */
  dataVersion: number | undefined;
  entries: Entry[];
  /** The change covers a transaction, or the early statements of a long script. */
  isGroup: boolean;
  /** A rollback to a savepoint has taken back some of the entries. */
  isUnsure: boolean;
}

/**
 * Keeps what it takes to undo. Outside a transaction that is how the bytes of the database differ after each change.
 * Inside one it is a savepoint for each, and once it is committed, the transaction is one change.
 */
export class Recorder {
  readonly history: History;
  private start: Start | undefined;
  /** How many of the last entries of the open transaction have a savepoint before them. */
  private savepoints = 0;
  private hasSavepoint = false;
  private undone: Entry[] = [];

  constructor(
    private readonly connection: Connection,
    private readonly images: Images,
    timeline?: Timeline,
  ) {
    this.history = new History(images, timeline);
  }

  get isTooLarge(): boolean {
    return this.size() > LARGEST_IN_MB * 2 ** 20;
  }

  /** The database was too large when the change that is being recorded began. */
  get hasNoImage(): boolean {
    return !!this.start && !this.start.image;
  }

  /** Call this before a statement that may write. A run of statements with `joinsNext` is undone as one change. */
  begin(form: string | undefined, joinsNext = false): void {
    const { connection } = this;
    if (!connection.inTransaction) {
      if (!joinsNext) this.finish();
      this.start ??= this.snapshot(form);
    } else if (joinsNext || TRANSACTION_FORMS.has(form ?? '')) {
      // A commit that fails leaves the transaction as it was.
      if (form !== 'commit' && form !== 'begin') [this.savepoints, this.undone] = [0, []];
      if (this.start && form === 'rollback') this.start.isUnsure = true;
    } else {
      if (this.savepoints === MOST_SAVEPOINTS) for (; this.savepoints > 0; this.savepoints--) this.release();
      query(connection, `savepoint ${SAVEPOINT}`);
      this.hasSavepoint = true;
    }
    if (this.start) this.start.isGroup ||= joinsNext || connection.inTransaction;
  }

  /** Call this after it, even if it failed. `entry` is given if it wrote, and `otherwise` describes it in any case. */
  end(entry: Entry | undefined, otherwise: Wording, joinsNext = false): void {
    const { hasSavepoint } = this;
    this.hasSavepoint = false;
    if (entry) {
      this.start?.entries.push(entry);
      this.undone = [];
    }
    if (!this.connection.inTransaction) {
      [this.savepoints, this.undone] = [0, []];
      if (!joinsNext) this.finish(otherwise);
    } else if (hasSavepoint && entry) this.savepoints++;
    else if (hasSavepoint) this.release();
  }

  /** Closes the change that is being recorded, unless a transaction is open. */
  private finish(otherwise = say('phrase.change.transaction')): void {
    const { start, history } = this;
    if (!start || this.connection.inTransaction) return;
    this.start = undefined;
    const what = describeGroup(start) ?? otherwise;
    let obstacle: Wording | undefined;
    try {
      obstacle = this.record(start, what);
    } catch {
      // The statement is committed, and must not seem to have failed because the file has been locked since.
      obstacle = say('message.database.undo.other_program', { what });
    }
    if (obstacle && start.entries.length > 0) history.clear(obstacle);
  }

  /** What `undo` would now take back, or `redo` make again. */
  next(direction: Direction): Entry | undefined {
    if (!this.connection.inTransaction) return this.history.next(direction);
    return direction === 'redo' ? this.undone.at(-1) : this.savepoints > 0 ? this.start?.entries.at(-1) : undefined;
  }

  /** Takes back a committed change or makes it again, and says what it did. */
  async step(direction: Direction): Promise<Wording[]> {
    this.finish();
    const { what, wroteElsewhere, patch } = await this.history.step(direction);
    if (wroteElsewhere && patch.size === 0)
      throw new Refusal(say(`message.database.undo.elsewhere.${direction}`, { what }));
    return [say(`phrase.${direction}`, { what }), ...(wroteElsewhere ? [say('phrase.undo.elsewhere')] : [])];
  }

  undoInTransaction(): Wording {
    const entry = this.next('undo');
    if (!entry) throw new Refusal(say('message.database.undo.in_transaction'));
    query(this.connection, `rollback to ${SAVEPOINT}`);
    this.release();
    this.savepoints--;
    this.start?.entries.pop();
    this.undone = entry.source ? [...this.undone, entry] : [];
    return say('phrase.undo', { what: entry.what });
  }

  /** A rollback keeps nothing to go forward to, so the statement is run again. */
  redoInTransaction<T extends { ok: boolean }>(run: (source: NonNullable<Entry['source']>) => T): T {
    const entry = this.next('redo');
    if (!entry?.source) throw new Refusal(say('message.database.undo.nothing_to_redo'));
    const rest = this.undone.slice(0, -1);
    const outcome = run(entry.source);
    if (outcome.ok) this.undone = rest;
    return outcome;
  }

  /** Adds a change to the history, or says why it cannot be taken back. */
  private record(start: Start, what: Wording): Wording | undefined {
    const { image: before, dataVersion, entries, isGroup, isUnsure } = start;
    const after = before && this.imageUpTo(MOST_GROWTH * LARGEST_IN_MB);
    if (!before || !after) return say('message.database.undo.too_large', { what, limit: LARGEST_IN_MB });
    if (this.dataVersion() !== dataVersion) return say('message.database.undo.other_program', { what });
    const patch = patchBetween(before, after);
    const wroteElsewhere = !isUnsure && entries.some((entry) => entry.wroteElsewhere);
    // A statement that wrote the values that were there still counts, so that `undo` does not reach past it.
    const counts =
      patch.size > 0 || before.length !== after.length || wroteElsewhere || (!isGroup && entries.length > 0);
    const versionOf = (image: Uint8Array) => ({ length: image.length, digest: this.images.digest(image) });
    if (counts) this.history.add({ what, wroteElsewhere, patch, before: versionOf(before), after: versionOf(after) });
    return undefined;
  }

  private snapshot(form: string | undefined): Start | undefined {
    try {
      // Copying an empty database makes its first page, after which `page_size` and the like cannot be set.
      if (form === 'pragma' && this.size() === 0) return undefined;
      const dataVersion = this.dataVersion();
      return { dataVersion, image: this.imageUpTo(LARGEST_IN_MB), entries: [], isGroup: false, isUnsure: false };
    } catch (error) {
      // These work while another program has the file locked.
      if (form === 'pragma' || TRANSACTION_FORMS.has(form ?? '')) return undefined;
      throw error;
    }
  }

  private imageUpTo(megabytes: number): Uint8Array | undefined {
    return this.size() > megabytes * 2 ** 20 ? undefined : normalised(this.images.read());
  }

  private size(): number {
    const [count = 0] = numbers(this.connection, 'pragma page_count');
    const [size = 0] = numbers(this.connection, 'pragma page_size');
    return count * size;
  }

  private dataVersion(): number | undefined {
    return numbers(this.connection, 'pragma data_version')[0];
  }

  private release(): void {
    query(this.connection, `release ${SAVEPOINT}`);
  }
}

/** Describes one statement's change by the start of its text, and its effects. */
export function describeChange(text: string, effects: readonly Effect[]): Wording {
  const start = text.slice(0, 4 * LONGEST_QUOTE).replace(/\s+/g, ' ');
  const line = [...start.replace(/^ ?:?| $/g, '').replaceAll('`', '"')];
  const statement = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1).join('')}…` : line.join('');
  return effects.length > 0
    ? say('phrase.change.with_effects', { statement, effects: effectsInWords(effects, 'did') })
    : say('phrase.change', { statement });
}

function describeGroup({ entries, isUnsure }: Start): Wording | undefined {
  if (isUnsure) return say('phrase.change.transaction');
  if (entries.length <= 1) return entries[0]?.what;
  const named = entries.slice(0, MOST_NAMED).map(({ what }) => what);
  const rest = entries.length > MOST_NAMED ? [say('phrase.change.more', { count: entries.length - MOST_NAMED })] : [];
  return say('phrase.change.group', { count: entries.length, entries: listed([...named, ...rest], 'and') });
}
