import type { Treatment } from '../../../database/index.js';
import { type Command, ReplError } from '../../../workbench/script/index.js';
import { awaitsFrom, endsInQuote } from '../../../workbench/sql/index.js';
import { Exit, printError } from '../../io/console.js';
import { expandHome } from '../../io/files.js';
import { type CommandContext, type ReplContext, type ReplOptions, startRepl } from '../../repl/index.js';
import { strings, text } from '../text.js';
import type { Backend } from './backend.js';
import { Display, type Format } from './display.js';
import { StatementRunner } from './runner.js';

interface Settings extends Pick<ReplOptions, 'mode' | 'greeting' | 'script' | 'encoding' | 'stopsOnSignal'> {
  output: Format | undefined;
}

export async function startSqlRepl(backend: Backend, { output, ...settings }: Settings): Promise<void> {
  const { database, isTemporary } = backend;
  const display = new Display(output);
  const runner = new StatementRunner(backend, display);
  const own = backend.repl(display, runner);
  /** By the offset of each statement in the input. */
  let treatments = new Map<number, Treatment>();

  async function save(file: string, context: ReplContext, { replace } = { replace: false }): Promise<boolean> {
    const { output, signal } = context;
    const write = database.save?.bind(database);
    if (!write) throw new ReplError(text('cli.repl.no_copy'));
    const { writeFile } = await import('./export.js');
    const isSaved = await writeFile({ file, replace }, context, (path, options) => write(path, { ...options, signal }));
    if (!isSaved) return false;
    runner.hasChanges = false;
    output.say(text('cli.repl.saved', { file }));
    return true;
  }

  async function saveAndStay(file: string, context: ReplContext, options: { replace: boolean }): Promise<void> {
    if ((await save(file, context, options)) && isTemporary && context.person)
      context.output.say(text('cli.repl.saved.temporary'));
  }

  async function read({ arguments: [file = '', , encoding] }: Command, context: CommandContext): Promise<void> {
    const { readScript } = await import('./read.js');
    const outer = treatments;
    const source = { file, encoding: encoding ?? settings.encoding };
    await readScript(source, runner.files, backend, context).finally(() => (treatments = outer));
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
    if (!database.save) return (await person.confirm(text('cli.repl.quit.lose'))) === true;
    const wantsToSave = await person.confirm(text('cli.repl.quit.save'));
    if (!wantsToSave) return wantsToSave === false;
    const file = await person.ask(text('cli.repl.quit.file'));
    return !!file && save(file.replace(/^(['"])(.*)\1$/, '$2'), context);
  }

  await startRepl({
    ...settings,
    ...own,
    secrets: backend.secrets,
    strings,
    prepare(steps, context) {
      backend.prepare(steps, context);
      treatments = new Map([...database.treatmentsOf(steps)].map(([{ from }, treatment]) => [from, treatment]));
    },
    evaluate: (step, context) => runner.run(step, context, treatments.get(step.from)),
    runAhead: (steps, index, { output }) => runner.runInserts(steps, index, treatments, output),
    evaluatesMistakes: true,
    refusesBrokenScripts: true,
    isPremature: awaitsFrom,
    isOpen: (document) => !document.hasEnded('\n;\n') || endsInQuote(document, backend.lexer),
    documentOptions: async () => ({ schema: await database.schema() }),
    remembers: false,
    prompt(mode) {
      const { inTransaction, isAborted } = database.status;
      return `${backend.prompt(mode)}${isAborted ? '!' : inTransaction ? '*' : ''}>`;
    },
    printsOnlyData: output !== undefined,
    tables: ({ schema }) => schema?.tables.map(({ name }) => name) ?? [],
    commands: {
      export: async (command, context) =>
        (await import('./export.js')).exportTo(command, { backend, last: runner.last, save: saveAndStay }, context),
      read,
      ...own.commands,
    },
    save: saveAndStay,
    async import(request, context) {
      const { importCsv } = await import('./import.js');
      runner.noteWrite(await importCsv({ ...request, file: expandHome(request.file) }, backend, context));
    },
    undo: (context) => runner.undoOrRedo('undo', context),
    redo: (context) => runner.undoOrRedo('redo', context),
    steps: async (statement, context) => (await import('./steps.js')).printSteps(statement, backend, context),
    plan: async (statement, context) => (await import('./steps.js')).printPlan(statement, backend, context),
    explainMore: async (statement, cursor, output) =>
      (await import('./steps.js')).countsAt(statement, cursor, backend, output),
    mayQuit,
  });
  // A script that fails does not quit, and has reported rows that closing the database will now take back.
  if (database.status.inTransaction) printError(text('cli.repl.quit.rolled_back'));
}
