import type { Database, Failure, Success, Treatment } from '../../../database/index.js';
import type { Edit } from '../../../index.js';
import { SEVERITY_COLOURS } from '../../../render/paint.js';
import { sql } from '../../../sql/index.js';
import { applyEdits } from '../../../toolkit.js';
import { printableLines } from '../../../workbench/layout/wrap.js';
import { ReplError } from '../../../workbench/script/errors.js';
import { countOf, hasLongValue, LONGEST_VALUE } from '../../../workbench/sql/results.js';
import type { Output } from '../../io/terminal/output.js';
import type { Prompter } from '../../io/terminal/prompter.js';
import type { ReplContext } from '../../repl/options.js';
import { text } from '../../repl/text.js';
import { carriesOn, confirm } from './confirm.js';
import { drawRelationships, unlinkedTables } from './diagram.js';
import { tableLines } from './table.js';

type Statement = { text: string; mode: string; form?: string | undefined };

/** A script's result is printed whole, or else not at all. */
const WHOLE_RESULT = { rows: 1_000_000, size: 128 * 2 ** 20 };

/** Runs statements and shows what came of them. Where a person can say how to mend one, it asks. */
export class StatementRunner {
  /** Something has been written since this was last cleared. */
  hasChanges = false;
  /** Something has been written in the open transaction. */
  hasUncommitted = false;

  /** The last statement, if it changed rows that a further condition would have spared. */
  private lastChange: Statement | undefined;

  constructor(private readonly database: Database) {}

  async run({ text: statement, mode, form }: Statement, context: ReplContext, treatment?: Treatment): Promise<void> {
    const { database } = this;
    const { person, output, signal } = context;
    if (treatment?.isSkipped) return;
    const schema = person && (await database.schema());
    const options = Object.assign({ mode, form, signal }, treatment, !person && WHOLE_RESULT);
    const attempt = (asks: boolean) =>
      database.run(treatment?.text ?? statement, asks ? { ...options, asks } : options);
    let outcome = await attempt(!!person);
    const isAsked = !outcome.ok && outcome.code === 'database.unconfirmed';
    const { lastChange } = this;
    this.lastChange = undefined;
    if (person && !outcome.ok && isAsked) {
      await confirm(outcome, statement, mode, person);
      outcome = await attempt(false);
    }
    this.noteWrite(outcome.wrote);
    if (!outcome.ok && lastChange && carriesOn(lastChange.text, statement, lastChange.mode))
      throw new ReplError(text('cli.ran_without'), { code: outcome.code });
    if (!outcome.ok) return this.mend(outcome, statement, mode, context);
    if (person && outcome.wrote && (form === 'update' || form === 'delete'))
      this.lastChange = { text: statement, mode };
    if (!person && outcome.result?.isCut)
      throw new ReplError(
        text('cli.rows.too_many', {
          rows: WHOLE_RESULT.rows.toLocaleString('en-US'),
          megabytes: WHOLE_RESULT.size / 2 ** 20,
        }),
      );

    await this.show(outcome, output);
    // It ran, but may not have done what was meant. A question has said so already.
    for (const { severity, message } of schema && !isAsked ? sql.open(statement, { mode, schema }).diagnostics() : []) {
      const level = severity === 'info' ? severity : 'warning';
      output.say(message, { label: text(`cli.${level}`), style: SEVERITY_COLOURS[level] });
    }
  }

  async undoOrRedo(direction: 'undo' | 'redo', { output }: ReplContext): Promise<void> {
    this.lastChange = undefined;
    const outcome = await this.database[direction]();
    if (!outcome.ok) throw new ReplError(outcome.message, { code: outcome.code, blocks: outcome.blocks });
    this.noteWrite(true);
    await this.show(outcome, output);
  }

  noteWrite(wrote = false): void {
    this.hasChanges ||= wrote;
    this.hasUncommitted = this.database.status.inTransaction && (this.hasUncommitted || wrote);
  }

  private async mend(failure: Failure, statement: string, mode: string, context: ReplContext): Promise<void> {
    const { person, output } = context;
    const { code, message, remedy, evidence } = failure;
    // In a transaction the remedy would run, but not the rebuild that it is for.
    const offers = person && remedy && !this.database.status.inTransaction;
    if (offers) {
      output.say(message);
      if (!(await person.confirm(text('cli.remedy.offer', { statement: remedy }))))
        throw new ReplError(text('cli.declined'), { ...failure, evidence: undefined });
      await this.run({ text: remedy, mode }, context);
      return this.run({ text: statement, mode }, context);
    }

    const edits = person && code === 'name.ambiguous_column' && (await whichColumn(failure, statement, person));
    if (edits) {
      const repaired = applyEdits(statement, edits);
      printLabelled(text('cli.running'), repaired, output);
      return this.run({ text: repaired, mode }, context).catch((error) => {
        // Its offsets are in the repaired text, which is not the one that was typed.
        throw error instanceof ReplError
          ? new ReplError(error.message, { ...error.explanation, from: 0, to: 0 })
          : error;
      });
    }

    const table = evidence && tableLines(evidence, output.width, output.paint).join('\n');
    throw new ReplError(message, {
      ...failure,
      evidence: evidence?.isCut ? `${table}\n${text('cli.rows.more')}` : table,
    });
  }

  private async show({ sql: standsFor, form, result, notes }: Success, output: Output): Promise<void> {
    if (standsFor) printSql(standsFor, output);
    if (form === 'show_relationships') {
      const schema = await this.database.schema();
      output.print(drawRelationships(schema, output.width) || text('cli.no_relationships'));
      const tables = unlinkedTables(schema).map((name) => `\`${name}\``);
      if (tables.length > 0) output.say(text('cli.unlinked', { tables }));
    } else if (result) {
      for (const line of tableLines(result, output.width, output.paint)) output.print(line);
      if (result.isCut || (notes.length === 0 && form !== 'show_table')) output.say(countOf(result));
      if (hasLongValue(result)) output.say(text('cli.values_cut', { count: LONGEST_VALUE }));
    }
    for (const note of notes) output.say(note);
  }
}

export function printSql(statement: string, output: Output): void {
  printLabelled(text('cli.sql'), statement, output);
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
  const { selectRequest } = await import('../../../clarify/question.js');
  const options = fixes.map(({ edits }, index) => {
    const repaired = applyEdits(statement, edits);
    return { id: `fix ${index}`, label: repaired.slice(from, to + repaired.length - statement.length) };
  });
  const question = text('cli.which', { name: statement.slice(from, to) });
  const response = await person.choose(selectRequest({ id: 'column', question, options }));
  return fixes[options.findIndex(({ id }) => id === response?.selectedOptions[0])]?.edits;
}
