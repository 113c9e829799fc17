import type { Database, Failure, Success } from '../../../database/index.js';
import type { Edit } from '../../../index.js';
import { SEVERITY_COLOURS } from '../../../render/paint.js';
import { sql } from '../../../sql/index.js';
import { applyEdits } from '../../../toolkit.js';
import { countOf, hasLongValue, LONGEST_VALUE } from '../../shared/rows.js';
import type { ReplContext } from '../options.js';
import type { Output } from '../output.js';
import type { Person } from '../person.js';
import { ReplError } from '../repl-error.js';
import { printableLines } from '../style.js';
import { text } from '../text.js';
import { drawRelationships, unlinkedTables } from './diagram.js';
import { drawTable } from './table.js';

type Statement = { text: string; mode: string; form?: string | undefined };

/** Runs statements and shows what came of them. Where a person can say how to mend one, it asks. */
export class Tutor {
  /** Something has been written since this was last cleared. */
  hasChanges = false;

  constructor(private readonly database: Database) {}

  async run({ text: statement, mode, form }: Statement, context: ReplContext): Promise<void> {
    const { person, output, signal } = context;
    const schema = person && (await this.database.schema());
    const outcome = await this.database.run(statement, { mode, form, signal });
    this.hasChanges ||= outcome.wrote ?? false;
    if (!outcome.ok) return this.mend(outcome, statement, mode, context);

    await this.show(outcome, output);
    // It ran, but may not have done what was meant.
    for (const { severity, message } of schema ? sql.open(statement, { mode, schema }).diagnostics() : []) {
      const level = severity === 'info' ? severity : 'warning';
      output.say(message, { label: text(`cli.${level}`), style: SEVERITY_COLOURS[level] });
    }
  }

  private async mend(failure: Failure, statement: string, mode: string, context: ReplContext): Promise<void> {
    const { person, output } = context;
    const { code, message, remedy, evidence } = failure;
    // In a transaction the remedy would run, but not the rebuild that it is for.
    const offers = person && remedy && !this.database.status.inTransaction;
    if (offers) {
      output.say(message);
      if (!(await person.confirm(text('cli.remedy.offer', { statement: remedy }))))
        throw new ReplError(text('cli.remedy.declined'), { ...failure, evidence: undefined });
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

    const table = evidence && drawTable(evidence, output.width, output.paint);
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
      output.print(drawTable(result, output.width, output.paint));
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
  person: Person,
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
