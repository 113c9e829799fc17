import { join } from 'node:path';
import { DatabaseError, type FileDatabase, type Treatment } from '../../../database/index.js';
import type { Diagnostic, Document } from '../../../index.js';
import { sql } from '../../../sql/index.js';
import { dataFolder } from '../../../store/folder.js';
import { ReplError, type Step } from '../../../workbench/script/index.js';
import { Exit, printError } from '../../io/console.js';
import { expandHome } from '../../io/files.js';
import { type ReplContext, type ReplOptions, startRepl } from '../../repl/index.js';
import { strings, text } from '../text.js';
import { StatementRunner } from './runner.js';

interface Settings extends Pick<ReplOptions, 'mode' | 'greeting' | 'script'> {
  isTemporary: boolean;
}

export function startSqlRepl(database: FileDatabase, { isTemporary, ...settings }: Settings): Promise<void> {
  const runner = new StatementRunner(database);
  let treatments = new Map<Step, Treatment>();

  async function save(file: string, { person, output, signal }: ReplContext): Promise<boolean> {
    const path = expandHome(file);
    const attempt = (overwrite: boolean) =>
      database.save(path, { signal, overwrite }).catch((error) => {
        if (error instanceof DatabaseError) return error.failure;
        throw error;
      });
    let failure = await attempt(false);
    if (person && failure?.code === 'database.file_exists') {
      if (!(await person.confirm(text('cli.repl.overwrite', { file })))) {
        output.say(text('cli.repl.not_saved'));
        return false;
      }
      failure = await attempt(true);
    }
    if (failure) throw new ReplError(failure.message, { code: failure.code, blocks: failure.blocks });
    runner.hasChanges = false;
    output.say(text('cli.repl.saved', { file }));
    return true;
  }

  async function mayQuit(context: ReplContext): Promise<boolean> {
    const { person } = context;
    if (database.status.inTransaction) {
      if (!person) printError(text('cli.repl.quit.rolled_back'));
      else if (!(await person.confirm(text('cli.repl.quit.transaction')))) return false;
      if (!person && runner.hasUncommitted) process.exitCode = Exit.inputHasErrors;
      await database.run('rollback');
    }
    if (!person || !isTemporary || !runner.hasChanges) return true;
    const wantsToSave = await person.confirm(text('cli.repl.quit.save'));
    if (!wantsToSave) return wantsToSave === false;
    const file = await person.ask(text('cli.repl.quit.file'));
    return !!file && save(file.replace(/^(['"])(.*)\1$/, '$2'), context);
  }

  return startRepl({
    ...settings,
    language: sql,
    strings,
    prepare(steps) {
      treatments = database.treatmentsOf(steps);
    },
    evaluate: (step, context) => runner.run(step, context, treatments.get(step)),
    evaluatesMistakes: true,
    refusesBrokenScripts: true,
    isPremature: awaitsFrom,
    documentOptions: async () => ({ schema: await database.schema() }),
    prompt: (mode) => `${mode}${database.status.inTransaction ? '*' : ''}>`,
    historyFile: join(dataFolder(), 'history.jsonl'),
    async save(file, context) {
      if ((await save(file, context)) && isTemporary && context.person)
        context.output.say(text('cli.repl.saved.temporary'));
    },
    async import(request, context) {
      const { importCsv } = await import('./import.js');
      runner.noteWrite(await importCsv({ ...request, file: expandHome(request.file) }, database, context));
    },
    undo: (context) => runner.undoOrRedo('undo', context),
    redo: (context) => runner.undoOrRedo('redo', context),
    mayQuit,
  });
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
