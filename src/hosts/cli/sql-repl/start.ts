import { homedir } from 'node:os';
import { join } from 'node:path';
import { DatabaseError, type FileDatabase, type Treatment } from '../../../database/index.js';
import type { Diagnostic, Document } from '../../../index.js';
import { sql } from '../../../sql/index.js';
import { dataFolder } from '../../../store/folder.js';
import { ReplError } from '../../../workbench/script/errors.js';
import type { Step } from '../../../workbench/script/steps.js';
import { Exit, printError } from '../../io/console.js';
import type { ReplContext, ReplOptions } from '../../repl/options.js';
import { startRepl } from '../../repl/repl.js';
import { text } from '../../repl/text.js';
import { StatementRunner } from './runner.js';

interface Settings extends Pick<ReplOptions, 'mode' | 'greeting' | 'script'> {
  isTemporary: boolean;
}

export function startSqlRepl(database: FileDatabase, { isTemporary, ...settings }: Settings): Promise<void> {
  const runner = new StatementRunner(database);
  let treatments = new Map<Step, Treatment>();

  async function save(file: string, { person, output, signal }: ReplContext): Promise<boolean> {
    const path = fromHome(file);
    const attempt = (overwrite: boolean) =>
      database.save(path, { signal, overwrite }).catch((error) => {
        if (error instanceof DatabaseError) return error.failure;
        throw error;
      });
    let failure = await attempt(false);
    if (person && failure?.code === 'database.file_exists') {
      if (!(await person.confirm(text('cli.overwrite', { file })))) {
        output.say(text('cli.not_saved'));
        return false;
      }
      failure = await attempt(true);
    }
    if (failure) throw new ReplError(failure.message, { code: failure.code, blocks: failure.blocks });
    runner.hasChanges = false;
    output.say(text('cli.saved', { file }));
    return true;
  }

  async function mayQuit(context: ReplContext): Promise<boolean> {
    const { person } = context;
    if (database.status.inTransaction) {
      if (!person) printError(text('cli.quit.rolled_back'));
      else if (!(await person.confirm(text('cli.quit.transaction')))) return false;
      if (!person && runner.hasUncommitted) process.exitCode = Exit.inputHasErrors;
      await database.run('rollback');
    }
    if (!person || !isTemporary || !runner.hasChanges) return true;
    const wantsToSave = await person.confirm(text('cli.quit.save'));
    if (!wantsToSave) return wantsToSave === false;
    const file = await person.ask(text('cli.quit.file'));
    return !!file && save(file.replace(/^(['"])(.*)\1$/, '$2'), context);
  }

  return startRepl({
    ...settings,
    language: sql,
    prepare(steps) {
      treatments = database.treatmentsOf(steps);
    },
    evaluate(step, context) {
      const { text, mode, form, complete } = step;
      return runner.run({ text, mode, form: complete ? form : undefined }, context, treatments.get(step));
    },
    evaluatesMistakes: true,
    refusesBrokenScripts: true,
    isPremature: awaitsFrom,
    documentOptions: async () => ({ schema: await database.schema() }),
    prompt: (mode) => `${mode}${database.status.inTransaction ? '*' : ''}>`,
    historyFile: join(dataFolder(), 'history.jsonl'),
    async save(file, context) {
      if ((await save(file, context)) && isTemporary && context.person) context.output.say(text('cli.saved.temporary'));
    },
    async import(request, context) {
      const { importCsv } = await import('./import.js');
      runner.noteWrite(await importCsv({ ...request, file: fromHome(request.file) }, database, context));
    },
    undo: (context) => runner.undoOrRedo('undo', context),
    redo: (context) => runner.undoOrRedo('redo', context),
    mayQuit,
  });
}

function fromHome(file: string): string {
  return file.replace(/^~(?=[\\/])/, homedir);
}

/** A select list is typed before its `from`. Until then no name in it can be known, and no alias until `from` ends. */
function awaitsFrom({ code, from }: Diagnostic, document: Document): boolean {
  if (code.startsWith('syntax.')) return false;
  const token = document.nodeAt(from);
  let select = token;
  while (select && select.rule !== 'SelectCore') select = select.parent;
  if (!select || document.text.slice(select.to).trim() !== '') return false;
  const clauses = select.children.map(({ rule }) => rule);
  return !clauses.includes('From') || (clauses.at(-1) === 'From' && token?.parent?.rule === 'Qualifier');
}
