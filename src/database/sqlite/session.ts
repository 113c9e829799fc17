import * as Kind from '../../generated/sql-kinds.js';
import type { Strings } from '../../index.js';
import type { Wording } from '../../toolkit.js';
import type {
  Answer,
  Failure,
  InsertsOutcome,
  Outcome,
  PlainInsert,
  Planned,
  Prepared,
  Rows,
  RunOptions,
  Status,
  Success,
} from '../database.js';
import { type Direction, isAboutRows, isAction, onlyReads } from '../forms.js';
import { Messages, rowCount, say } from '../messages.js';
import { orNothing } from '../or-nothing.js';
import type { Attempt } from './attempt.js';
import { type Connection, query } from './connection.js';
import { diagnose } from './diagnose.js';
import { nameOf, Refusal, type Schema, type Structure } from './dialect.js';
import { EffectCounter } from './effect-counter.js';
import { errorWording } from './errors.js';
import { ForeignKeyGuard } from './foreign-keys.js';
import { planned, prepared, readOnly } from './inspect.js';
import { isDestructive, lossesOf } from './losses.js';
import { type Counted, runCounted } from './outcome.js';
import { planFor } from './plan.js';
import { SchemaCache } from './schema-cache.js';
import type { Place } from './script.js';
import { Settings, type SettingValues } from './settings.js';
import { Statement } from './statement.js';
import { NO_CHANGES, type Timeline } from './undo/history.js';
import { describeChange, LARGEST_IN_MB, Recorder } from './undo/recorder.js';

/** What a new session needs to go on where one was lost. */
export type SessionState = Timeline & { settings: SettingValues };

export interface SessionOptions {
  /** Text to use in place of the built-in text, key by key. */
  strings?: Strings | undefined;
  /** @internal The state of a session on the same file that was lost. */
  state?: SessionState | undefined;
}

/** A run of inserts stops after this long, so that what has been done is soon reported. */
const LONGEST_RUN_MS = 20;
const TOO_LARGE = say('phrase.loss.too_large', { limit: LARGEST_IN_MB });

/** Runs statements of either mode on a connection. It does no I/O of its own, so it works wherever SQLite does. */
export class Session {
  private readonly schemas: SchemaCache;
  private readonly counter: EffectCounter;
  private readonly messages: Messages;
  private readonly settings: Settings;
  private readonly foreignKeys: ForeignKeyGuard;
  private readonly recorder: Recorder | undefined;
  private isGrouping = false;
  /** The statement whose result has more rows to give. */
  private held: Attempt | undefined;
  /** A destructive statement has run although the database was too large for undo. */
  private hasGoneWithoutUndo = false;

  constructor(
    private readonly connection: Connection,
    options: SessionOptions = {},
  ) {
    this.schemas = new SchemaCache(connection);
    this.settings = new Settings(connection, options.state?.settings);
    this.counter = new EffectCounter(connection, this.schemas);
    this.messages = new Messages(options.strings);
    this.foreignKeys = new ForeignKeyGuard(this.settings);
    this.recorder = connection.images && new Recorder(connection, connection.images, options.state);
  }

  schema(): Schema {
    return this.schemas.readWithoutWaiting().schema;
  }

  status(): Status {
    return this.schemas.status();
  }

  /** @internal */
  get state(): SessionState {
    return { ...(this.recorder?.history.timeline ?? NO_CHANGES), settings: this.settings.values };
  }

  /** Runs one statement. */
  run(text: string, options: RunOptions = {}): Outcome {
    const { schemas, messages } = this;
    this.dropRest();
    // SQLite takes a NUL for the end of the text, and would run a `delete` without the `where` after it.
    const from = text.indexOf('\0');
    if (from >= 0) return messages.failure(say('message.database.nul_character'), { from, to: from + 1 }, options.mode);

    const statement = new Statement(text, options);
    const { form } = statement;
    const place: Place = options.place ?? {};
    return this.attempt(statement, place, this.connection.inTransaction, (attempt) => {
      attempt.plan = planFor(statement, this.structureFor(statement), messages);
      const outcome = (statement.asks && this.question(attempt)) || this.perform(attempt, place);
      if (attempt.cursor) this.held = attempt;
      if (form?.startsWith('create_')) schemas.noteCreated(attempt.plan.steps);
      else if (!isAction(form) && !onlyReads(form)) schemas.forget();
      return outcome;
    });
  }

  /** @internal The next batch of the result that was cut with `holdsRest`. */
  readRest(): Rows | Failure {
    const { held } = this;
    if (!held?.cursor) throw new RangeError('No result is held.');
    const { scales } = held.plan;
    try {
      return { ...held.cursor.read(held.statement.limit), ...(scales && { scales }) };
    } catch (error) {
      this.dropRest();
      return diagnose(held, error);
    }
  }

  /** @internal */
  dropRest(): void {
    this.held?.cursor?.close();
    this.held = undefined;
  }

  /**
   * @internal Runs the first few of the plain inserts that follow one which has just been run with the same `options`.
   * It gives each one's note, and the failure of the next if that has failed. Where they need more care, it runs none.
   */
  runInserts(inserts: readonly PlainInsert[], options: RunOptions): InsertsOutcome {
    const { connection, schemas, messages } = this;
    const notes: string[] = [];
    const isSpecial = () => (['serial', 'trigger', 'irregular'] as const).some((trait) => schemas.mayHave(trait));
    if (this.recorder || !connection.execute || (orNothing(isSpecial) ?? true)) return { notes };
    const { inTransaction } = connection;
    const end = performance.now() + LONGEST_RUN_MS;
    let [count, note] = [0, ''];
    for (const { text, rows } of inserts) {
      try {
        connection.execute(text);
      } catch (error) {
        const statement = new Statement(text, { ...options, form: 'insert' });
        const failure = this.attempt(statement, options.place ?? {}, inTransaction, (attempt) => {
          attempt.plan = { steps: [text] };
          throw error;
        });
        return { notes, failure };
      }
      if (rows !== count) [count, note] = [rows, messages.phrase(say('phrase.insert', { rows: rowCount(rows) }))];
      notes.push(note);
      if (performance.now() > end) break;
    }
    return { notes };
  }

  /** @internal As `Database.query`, but it is for the caller to keep time. */
  query(sql: string, limit: Pick<RunOptions, 'rows' | 'size'>): Answer | Failure {
    const attempt = this.newAttempt(new Statement(sql, { ...limit, form: 'select' }));
    attempt.plan = { steps: [sql] };
    try {
      return { ok: true, result: readOnly(attempt) };
    } catch (error) {
      return this.messages.failure(errorWording(error));
    }
  }

  /** @internal */
  prepare(text: string, mode: string): Prepared | Failure {
    return this.inspect(new Statement(text, { mode }), prepared);
  }

  /** @internal */
  plan(text: string, mode: string): Planned | Failure {
    return this.inspect(new Statement(text, { mode }), (attempt) => ({ ok: true, plan: planned(attempt) }));
  }

  /** Takes back the last statement that changed rows or structure. */
  undo(): Promise<Outcome> {
    return this.undoOrRedo('undo');
  }

  /** Makes again the last change that was taken back. */
  redo(): Promise<Outcome> {
    return this.undoOrRedo('redo');
  }

  /** @internal What `undo` would now take back, or `redo` make again, in words. */
  next(direction: Direction): string | undefined {
    const next = this.recorder?.next(direction);
    return next && this.messages.phrase(next.what);
  }

  /** @internal Until the function that it gives is called, all that is done to the connection is one change to undo. */
  beginGroup(what: Wording): (wrote: boolean) => void {
    this.counter.stop();
    this.recorder?.begin(undefined);
    this.isGrouping = true;
    return (wrote) => {
      this.isGrouping = false;
      this.schemas.forget();
      this.recorder?.end(wrote ? { what, wroteElsewhere: false } : undefined, what);
    };
  }

  private newAttempt(statement: Statement): Attempt {
    const { connection, schemas, counter, messages } = this;
    return { connection, schemas, counter, messages, statement, plan: { steps: [] }, wrote: false };
  }

  /** Plans a statement for `look`, which does not run it, and explains what that throws. */
  private inspect<T>(statement: Statement, look: (attempt: Attempt) => T): T | Failure {
    const attempt = this.newAttempt(statement);
    try {
      if (!statement.isSound) throw new Refusal(say('message.database.one_statement'));
      // Even to compile a pragma is to carry it out.
      if (!isAboutRows(statement.form)) return this.messages.failure(say('message.database.no_query'));
      attempt.plan = planFor(statement, this.structureFor(statement), this.messages);
      return look(attempt);
    } catch (error) {
      return diagnose(attempt, error);
    }
  }

  /** Does the `work` of a statement, and explains what that throws. */
  private attempt(
    statement: Statement,
    place: Place,
    wasInTransaction: boolean,
    work: (attempt: Attempt) => Outcome,
  ): Outcome {
    const { connection, schemas, counter, messages, foreignKeys } = this;
    const attempt = this.newAttempt(statement);
    let outcome: Outcome;
    try {
      foreignKeys.before(attempt, place);
      outcome = work(attempt);
    } catch (error) {
      schemas.forget();
      counter.stop({ always: true });
      const isRolledBack = wasInTransaction && !connection.inTransaction;
      outcome = diagnose(attempt, error);
      if (isRolledBack) outcome = messages.withConsequence(outcome, 'rolled_back');
      else if (attempt.wrote && statement.onConflict('fail')) outcome = messages.withConsequence(outcome, 'rows_kept');
      if (attempt.wrote) outcome.wrote = true;
    }
    foreignKeys.after(attempt, outcome.ok, place);
    if (outcome.ok || outcome.code === 'database.unconfirmed' || !foreignKeys.willRestore) return outcome;
    return messages.withConsequence(outcome, 'foreign_keys_on');
  }

  private async undoOrRedo(direction: Direction): Promise<Outcome> {
    const { connection, schemas, counter, messages, recorder } = this;
    const command = { from: 0, to: direction.length };
    counter.stop();
    try {
      if (!recorder) return messages.failure(say('message.database.undo.off'), command);
      if (connection.inTransaction && direction === 'redo')
        return recorder.redoInTransaction(({ text, mode }) => this.run(text, { mode }));
      const said = connection.inTransaction ? [recorder.undoInTransaction()] : await recorder.step(direction);
      const notes = said.map((note) => messages.phrase(note));
      return { ok: true, form: direction, notes, changes: { own: 0, other: 0 }, wrote: true };
    } catch (error) {
      return messages.failure(errorWording(error), command);
    } finally {
      counter.stop({ always: true });
      schemas.forget();
    }
  }

  /** As much of the structure as it takes to plan a statement. Most in advanced mode need none. */
  private structureFor(statement: Statement): Structure | undefined {
    const { schemas } = this;
    if (!statement.isSimple)
      return statement.form === 'insert' && schemas.mayHave('serial') ? schemas.read(statement.tables) : undefined;
    if (statement.form === undefined) return undefined;
    const structure = schemas.read(statement.tables);
    return statement.changesStructure ? { ...structure, analyzed: schemas.analyzedTables() } : structure;
  }

  /** The failure that asks a person to confirm the statement, if they should. */
  private question(attempt: Attempt): Failure | undefined {
    const { recorder } = this;
    const { counter, messages, statement } = attempt;
    if (onlyReads(statement.form)) return undefined;
    counter.prepareFor(statement);
    const losses = lossesOf(attempt);
    const isFinal = recorder && isDestructive(statement) && recorder.isTooLarge;
    // A person who has gone on once is not asked again about the size alone.
    if (losses.length === 0 && (!isFinal || this.hasGoneWithoutUndo)) return undefined;
    if (isFinal) losses.push(TOO_LARGE);
    else if (this.writesElsewhere(attempt)) losses.push(say('phrase.loss.elsewhere'));
    const sentences = losses.map((loss) => messages.phrase(loss)).join(' ');
    const whole = { from: 0, to: statement.text.length };
    return messages.failure(say('message.database.unconfirmed', { losses: sentences }), whole);
  }

  /** Runs the statement for good, and records it for undo. */
  private perform(attempt: Attempt, { joinsNext }: Place): Success {
    const { connection, counter, messages, statement } = attempt;
    const { form, isSimple } = statement;
    const recorder = onlyReads(form) || this.isGrouping ? undefined : this.recorder;
    counter.prepareFor(statement);
    const wroteElsewhere = !!recorder && this.writesElsewhere(attempt);
    const [before = 0] = isSimple ? [] : connection.changes();
    recorder?.begin(form, joinsNext);
    const isFinal = recorder?.hasNoImage && isDestructive(statement);
    let counted: Counted | undefined;
    try {
      counted = runCounted(attempt);
    } finally {
      // Simple mode undoes the whole of a statement that fails.
      attempt.wrote = counted?.success.wrote ?? (!isSimple && (connection.changes()[0] ?? 0) > before);
      if (recorder) {
        const { text, mode } = statement;
        const what = describeChange(text, counted?.effects() ?? []);
        const entry = attempt.wrote ? { what, wroteElsewhere, source: { text, mode } } : undefined;
        recorder.end(entry, what, joinsNext && !!counted);
      }
    }
    const { success } = counted;
    if (form === 'pragma' && statement.core?.rule === Kind.Pragma) this.settings.note(nameOf(statement.core.name));
    if (isFinal && success.wrote) {
      this.hasGoneWithoutUndo = true;
      success.notes.push(messages.phrase(TOO_LARGE));
    }
    return success;
  }

  /** Whether a statement writes to a temporary or attached table, which its bytecode shows. */
  private writesElsewhere({ connection, statement, plan }: Attempt): boolean {
    const { temporary, attached } = this.status();
    const [step, more] = plan.steps;
    if (more || (temporary.length + attached.length === 0 && !statement.form?.startsWith('create_'))) return false;
    const bytecode = orNothing(() => query(connection, `explain ${step}`).rows) ?? [];
    return bytecode.some(
      ([, opcode, database, writes]) => opcode === 'Transaction' && database !== 0n && writes !== 0n,
    );
  }
}
