import {
  type Failure,
  type Outcome,
  onlyReads,
  type PlainInsert,
  type Rows,
  type Success,
  type Treatment,
} from '../../../database/index.js';
import type { Edit } from '../../../index.js';
import { applyEdits } from '../../../toolkit.js';
import { numeral, SEVERITY_COLOURS } from '../../../workbench/index.js';
import { printableLines } from '../../../workbench/layout/index.js';
import { ReplError, type Step } from '../../../workbench/script/index.js';
import { isEmptyQuery, notesUnder, rowCountNote, runStatement, type Statement } from '../../../workbench/sql/index.js';
import type { Output } from '../../io/terminal/output.js';
import type { Prompter } from '../../io/terminal/prompter.js';
import type { ReplContext } from '../../repl/index.js';
import { strings, text } from '../text.js';
import type { Backend, ReplDatabase } from './backend.js';
import { batchesOf, IN_BATCHES, rethrow } from './batches.js';
import { confirm, continuesWith } from './confirm.js';
import { drawRelationships, unlinkedTables } from './diagram.js';
import { type Display, printData, printPaged, textOfRows } from './display.js';
import type { LastResult } from './export.js';
import { tableLines } from './table.js';

/** The limits on a result in a piped script, which is printed whole or not at all. */
const WHOLE_RESULT = { rows: 1_000_000, size: 128 * 2 ** 20 };
/** The most inserts that are handed to the database at once. */
const MOST_INSERTS = 1000;

const isPlainInsert = (step: Step | undefined): step is Step & PlainInsert => step !== undefined && 'rows' in step;

/** Runs SQL statements and prints their results. At a terminal, it offers to repair those that fail. */
export class StatementRunner {
  /** Something has been written since the last `save`. */
  hasChanges = false;
  /** Something has been written in the open transaction. */
  hasUncommitted = false;
  /** What `export result` writes. */
  last: LastResult | undefined;
  /** The files that are being read, one from another. */
  readonly files: string[] = [];

  /** The last statement, if it changed rows that a further condition would have spared. */
  private lastChange: Statement | undefined;
  /** The outcome of the next statement, which `runInserts` has tried already. */
  private nextOutcome: Outcome | undefined;
  /** The database has refused to run inserts together, and nothing but inserts has run since. */
  private hasNoShortCut = false;

  private readonly database: ReplDatabase;

  constructor(
    private readonly backend: Backend,
    private readonly display: Display,
  ) {
    this.database = backend.database;
  }

  async run(step: Statement, context: ReplContext, treatment?: Treatment): Promise<void> {
    const { database, sql, hasUndo, secrets } = this.backend;
    const { text: statement, mode } = step;
    const { person, output, signal } = context;
    if (treatment?.isSkipped) return;
    const isTyped = !!person && this.files.length === 0;
    const schema = isTyped && (await database.schema());
    const limits = this.display.streamsTo(output) ? IN_BATCHES : person ? undefined : WHOLE_RESULT;
    const attempt = (asks: boolean) => runStatement(database, step, treatment, { signal, asks, ...limits });
    let outcome = this.nextOutcome ?? (await attempt(!!person));
    this.nextOutcome = undefined;
    const isAsked = !outcome.ok && outcome.code === 'database.unconfirmed';
    const { lastChange } = this;
    this.lastChange = undefined;
    if (person && !outcome.ok && isAsked) {
      await confirm(outcome, isTyped ? step : undefined, sql, person);
      outcome = await attempt(false);
    }
    this.noteWrite(outcome.wrote);
    this.noteResult(outcome, step);
    if (!outcome.ok && lastChange && continuesWith(lastChange, statement, sql))
      throw new ReplError(text(hasUndo ? 'cli.repl.ran_without' : 'cli.repl.ran_without.for_good'), {
        code: outcome.code,
      });
    if (!outcome.ok) return this.offerRepair(outcome, statement, mode, context);
    if (isTyped && outcome.wrote && step.complete && (step.form === 'update' || step.form === 'delete'))
      this.lastChange = step;
    if (limits === WHOLE_RESULT && outcome.result?.isCut)
      throw new ReplError(
        text('cli.repl.rows.too_many', {
          rows: numeral(WHOLE_RESULT.rows),
          megabytes: WHOLE_RESULT.size / 2 ** 20,
        }),
      );

    // A dump would fill the screen with a note for each row.
    if (isTyped || !person || !('rows' in step)) await this.show(outcome, context);
    if (person && isTyped && isEmptyQuery(outcome))
      await (await import('./steps.js')).printWhyEmpty(step, this.backend, context);
    // Warnings say that it may not have done what was meant. If the user was asked first, the question has said so.
    for (const { severity, message } of schema && !isAsked
      ? sql.open(statement, { mode, schema, strings }).diagnostics()
      : []) {
      const level = severity === 'info' ? severity : 'warning';
      output.say(secrets?.scrubbed(message, statement) ?? message, {
        label: text(`cli.repl.${level}`),
        style: SEVERITY_COLOURS[level],
      });
    }
  }

  /** After a plain insert, runs some of those that follow it together, and gives how many. */
  runInserts(
    steps: readonly Step[],
    index: number,
    treatments: ReadonlyMap<number, Treatment>,
    output: Output,
  ): Promise<number> | undefined {
    const first = steps[index];
    this.hasNoShortCut &&= isPlainInsert(first);
    if (!isPlainInsert(first) || this.hasNoShortCut || !this.database.runInserts) return undefined;
    const { place, isSkipped } = treatments.get(first.from) ?? {};
    if (isSkipped) return undefined;
    const inserts: PlainInsert[] = [];
    for (let at = index + 1; inserts.length < MOST_INSERTS; at++) {
      const step = steps[at];
      if (!isPlainInsert(step)) break;
      const own = treatments.get(step.from);
      if (own?.isSkipped || own?.text) break;
      inserts.push(step);
    }
    return this.database.runInserts(inserts, { ...(place && { place }) }).then(({ notes, failure }) => {
      this.nextOutcome = failure;
      this.hasNoShortCut = inserts.length > 0 && notes.length === 0;
      let from = 0;
      for (const [at, note] of notes.entries()) {
        if (note === notes[at + 1]) continue;
        output.say(note, { times: at + 1 - from });
        from = at + 1;
      }
      return notes.length;
    });
  }

  async undoOrRedo(direction: 'undo' | 'redo', context: ReplContext): Promise<void> {
    this.lastChange = undefined;
    const outcome = await this.database[direction]();
    if (!outcome.ok) throw new ReplError(outcome.message, { code: outcome.code, blocks: outcome.blocks });
    this.noteWrite(true);
    await this.show(outcome, context);
  }

  noteWrite(wrote = false): void {
    this.hasChanges ||= wrote;
    if (wrote && this.last) this.last.query = undefined;
    this.hasUncommitted = this.database.status.inTransaction && (this.hasUncommitted || wrote);
  }

  /** After a failure there is no last result, since the one before it may not be the one that is meant. */
  private noteResult(outcome: Outcome, statement: Statement): void {
    const query = outcome.ok && onlyReads(outcome.form) && !outcome.wrote ? statement : undefined;
    if (!outcome.ok) this.last = undefined;
    else if (outcome.result) this.last = { rows: outcome.result, query };
    else if (this.last && !query) this.last.query = undefined;
  }

  private async offerRepair(failure: Failure, statement: string, mode: string, context: ReplContext): Promise<void> {
    const { person, output } = context;
    const { code, message, remedy, evidence } = failure;
    // In a transaction the remedy would run, but not the rebuild that it is for.
    const offers = person && remedy && !this.database.status.inTransaction;
    if (offers) {
      output.say(message);
      if (!(await person.confirm(text('cli.repl.remedy.offer', { statement: remedy }))))
        throw new ReplError(text('cli.repl.declined'), { ...failure, evidence: undefined });
      await this.run({ text: remedy, mode }, context).catch(withoutPlace);
      return this.run({ text: statement, mode }, context);
    }

    const edits = person && code === 'name.ambiguous_column' && (await whichColumn(failure, statement, person));
    if (edits) {
      const repaired = applyEdits(statement, edits);
      printLabelled(text('cli.repl.running'), repaired, output);
      return this.run({ text: repaired, mode }, context).catch(withoutPlace);
    }

    const table = evidence && tableLines(evidence, output.width, output.paint).join('\n');
    throw new ReplError(message, {
      ...failure,
      evidence: evidence?.isCut ? `${table}\n${text('cli.repl.rows.more')}` : table,
    });
  }

  private async show({ sql: standsFor, form, result, printed, notes }: Success, context: ReplContext): Promise<void> {
    const { output } = context;
    const isCounted = notes.length === 0 && form !== 'show_table';
    if (standsFor) printSql(standsFor, output);
    if (printed) await printData(printed, context);
    else if (result && this.display.streamsTo(output)) await this.stream(result, isCounted, context);
    else if (form === 'show_relationships') {
      const schema = await this.database.schema();
      output.print(drawRelationships(schema, output.width) || text('cli.repl.no_relationships'));
      const tables = unlinkedTables(schema).map((name) => `\`${name}\``);
      if (tables.length > 0) output.say(text('cli.repl.unlinked', { tables }));
    } else if (result) {
      await printPaged([tableLines(result, output.width, output.paint)], context);
      for (const note of notesUnder(result, isCounted, text)) output.say(note);
    }
    for (const note of notes) output.say(note);
  }

  /** Only a person is told the count, so that a query in a pipeline says nothing beside its data. */
  private async stream(first: Rows, isCounted: boolean, context: ReplContext): Promise<void> {
    const tally = { count: 0 };
    const pieces = textOfRows(batchesOf(first, this.database, context.signal), this.display.writer(), tally);
    const isWhole = await printData(pieces, context).catch(rethrow);
    if (isWhole && isCounted && context.person) context.output.say(rowCountNote(tally.count, text));
  }
}

/** Throws an error again without its offsets, which are in a text that is not the one that was typed. */
export function withoutPlace(error: unknown): never {
  throw error instanceof ReplError
    ? new ReplError(error.message, { ...error.explanation, from: 0, to: 0, fixes: [] })
    : error;
}

export function printSql(statement: string, output: Output): void {
  printLabelled(text('cli.repl.sql'), statement, output);
}

/** Later lines are not indented under the label, since that would change a text in quotes that spans them. */
function printLabelled(label: string, statement: string, output: Output): void {
  const lines = printableLines(statement)
    .split('\n')
    .map((line) => output.paint('green', line));
  output.print(`${output.paint('dim', label)}${lines.length > 1 ? '\n' : ' '}${lines.join('\n')}`);
}

async function whichColumn(
  { from, to, fixes }: Failure,
  statement: string,
  person: Prompter,
): Promise<Edit[] | undefined> {
  if (fixes.length === 0) return undefined;
  const { selectRequest } = await import('../../../clarify/index.js');
  const options = fixes.map(({ edits }, index) => {
    const repaired = applyEdits(statement, edits);
    return { id: `fix ${index}`, label: repaired.slice(from, to + repaired.length - statement.length) };
  });
  const question = text('cli.repl.which', { name: statement.slice(from, to) });
  const response = await person.choose(selectRequest({ id: 'column', question, options }));
  return fixes[options.findIndex(({ id }) => id === response?.selectedOptions[0])]?.edits;
}
