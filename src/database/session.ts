import { catalogue, say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import type { Schema } from '../sql/schema.js';
import { child, nameOf } from '../sql/tree.js';
import type { Wording } from '../toolkit.js';
import { type Connection, query } from './connection.js';
import { ContentsReader } from './contents.js';
import type { Failure, Outcome, RunOptions, Status } from './database.js';
import { failureOf } from './failure.js';
import { ForeignKeyGuard } from './foreign-keys.js';
import { Inquest } from './inquest.js';
import { isAction, Job } from './job.js';
import { isDestructive, lossesOf } from './losses.js';
import { type Observation, Observer } from './observer.js';
import { onlyReads } from './script.js';
import { Settings, type SettingValues } from './settings.js';
import { type Task, taskFor } from './task.js';
import { type Direction, entryOf, undoOrRedo } from './undo/commands.js';
import type { Timeline } from './undo/history.js';
import { type Entry, LARGEST_IN_MB, Recorder } from './undo/recorder.js';

/** What a new session needs to go on where one was lost. */
export interface SessionState {
  settings: SettingValues;
  timeline: Timeline | undefined;
}

/** Runs statements of either mode on a connection. It does no I/O of its own, so it works wherever SQLite does. */
export class Session {
  private readonly contents: ContentsReader;
  private readonly settings: Settings;
  private readonly foreignKeys: ForeignKeyGuard;
  private readonly observer: Observer;
  private readonly recorder: Recorder | undefined;
  private isRecording = false;
  /** A destructive statement has run although the database was too large for undo. */
  private hasGoneWithoutUndo = false;

  constructor(
    private readonly connection: Connection,
    earlier?: SessionState,
  ) {
    this.contents = new ContentsReader(connection);
    this.settings = new Settings(connection, earlier?.settings);
    this.foreignKeys = new ForeignKeyGuard(connection, this.contents, this.settings);
    this.observer = new Observer(connection, this.contents);
    this.recorder = connection.images && new Recorder(connection, connection.images, earlier?.timeline);
  }

  schema(): Schema {
    return this.contents.glance().schema;
  }

  status(): Status {
    return this.contents.status();
  }

  /** @internal */
  get state(): SessionState {
    return { settings: this.settings.values, timeline: this.recorder?.history.timeline };
  }

  /** Runs one statement. */
  run(text: string, options: RunOptions = {}): Outcome {
    // SQLite takes a NUL for the end of the text, and would run a `delete` without the `where` after it.
    const nul = text.indexOf('\0');
    if (nul >= 0) return failureOf(say('message.database.nul_character'), { from: nul, to: nul + 1 }, options.mode);

    const { connection, contents, foreignKeys } = this;
    const job = new Job(text, options);
    const wasInTransaction = connection.inTransaction;
    let outcome: Outcome;
    try {
      foreignKeys.before(job.form, options);
      const task = taskFor(job, connection, contents);
      outcome = (options.asks && this.question(job, task)) || this.perform(job, task, options);
      if (job.form?.startsWith('create_')) contents.noteCreated(job.steps);
      else if (!isAction(job.form) && !onlyReads(job.form)) contents.forget();
    } catch (error) {
      contents.forget();
      this.observer.counter.stop({ always: true });
      const inquest = new Inquest({ connection, contents, job, wasInTransaction });
      outcome = { ...inquest.failure(error), ...(job.wrote && { wrote: true }) };
    }
    foreignKeys.after(outcome.ok, options);
    if (outcome.ok || outcome.code === 'database.unconfirmed' || !foreignKeys.willRestore) return outcome;
    return { ...outcome, message: catalogue.phrase(say('phrase.foreign_keys_on', { message: outcome.message })) };
  }

  /** Takes back the last statement that changed rows or structure. */
  undo(): Promise<Outcome> {
    return this.undoOrRedo('undo');
  }

  /** Makes again the last change that was taken back. */
  redo(): Promise<Outcome> {
    return this.undoOrRedo('redo');
  }

  /** @internal What `undo` and `redo` would now take back and make again, in words. */
  next(direction: Direction): string | undefined {
    const { recorder, connection } = this;
    const next = connection.inTransaction ? recorder?.nextInTransaction(direction) : recorder?.history.next(direction);
    return next && catalogue.phrase(next.what);
  }

  /** @internal Makes one change of all that is done to the connection until the result is called. */
  record(what: Wording): (wrote: boolean) => void {
    this.observer.counter.stop();
    this.recorder?.begin(undefined);
    this.isRecording = true;
    return (wrote) => {
      this.isRecording = false;
      this.contents.forget();
      this.recorder?.end(wrote ? { what, wroteElsewhere: false } : undefined, what);
    };
  }

  private async undoOrRedo(direction: Direction): Promise<Outcome> {
    const { counter } = this.observer;
    counter.stop();
    const outcome = await undoOrRedo(direction, this.recorder, this.connection, ({ text, mode }) =>
      this.run(text, { mode }),
    );
    counter.stop({ always: true });
    this.contents.forget();
    return outcome;
  }

  private question(job: Job, task: Task): Failure | undefined {
    const { observer, recorder, connection, contents } = this;
    if (onlyReads(job.form)) return undefined;
    observer.prepare(job);
    const losses = lossesOf(job, connection, contents, () => observer.observe(job, task));
    const isFinal = recorder && isDestructive(job) && recorder.isTooLarge;
    // A person who has gone on once is not asked again about the size alone.
    if (losses.length === 0 && (!isFinal || this.hasGoneWithoutUndo)) return undefined;
    if (isFinal) losses.push(say('phrase.loss.too_large', { limit: LARGEST_IN_MB }));
    else if (this.writesElsewhere(job)) losses.push(say('phrase.loss.elsewhere'));
    const sentences = losses.map((loss) => catalogue.phrase(loss)).join(' ');
    return failureOf(say('message.database.unconfirmed', { losses: sentences }), { from: 0, to: job.text.length });
  }

  private perform(job: Job, task: Task, { joinsNext }: RunOptions): Outcome {
    const { observer, connection } = this;
    const recorder = onlyReads(job.form) || this.isRecording ? undefined : this.recorder;
    observer.prepare(job);
    const wroteElsewhere = !!recorder && this.writesElsewhere(job);
    const [before = 0] = job.isSimple ? [] : connection.changes();
    recorder?.begin(job.form, joinsNext);
    const isFinal = recorder?.hasNoImage && isDestructive(job);
    let observation: Observation | undefined;
    try {
      observation = observer.observe(job, task);
    } finally {
      // Simple mode undoes the whole of a statement that fails.
      job.wrote = observation?.success.wrote ?? (!job.isSimple && (connection.changes()[0] ?? 0) > before);
      if (recorder) {
        const entry: Entry = { ...entryOf(job, observation?.effects() ?? []), wroteElsewhere };
        recorder.end(job.wrote ? entry : undefined, entry.what, joinsNext && !!observation);
      }
    }
    const { success } = observation;
    if (job.form === 'pragma') this.notePragma(job);
    if (isFinal && success.wrote) {
      this.hasGoneWithoutUndo = true;
      success.notes.push(catalogue.phrase(say('phrase.loss.too_large', { limit: LARGEST_IN_MB })));
    }
    return success;
  }

  private notePragma({ statement }: Job): void {
    const [pragma] = statement?.tree.children ?? [];
    const name = child(pragma, 'name');
    if (statement && name) this.settings.note(nameOf(statement, name));
  }

  /** Whether a statement writes to a temporary or attached table. Its program starts a write on each database that it does. */
  private writesElsewhere(job: Job): boolean {
    const { temporary, attached } = this.contents.status();
    const [step, more] = job.steps;
    if (more || (temporary.length + attached.length === 0 && !/^create_/.test(job.form ?? ''))) return false;
    try {
      const program = query(this.connection, `explain ${step}`).rows;
      return program.some(
        ([, opcode, database, writes]) => opcode === 'Transaction' && database !== 0n && writes !== 0n,
      );
    } catch {
      return false;
    }
  }
}
