import { stat } from 'node:fs/promises';
import type { TableSample } from '../../../data-hints/index.js';
import { HintSession, isError } from '../../../workbench/hints/index.js';
import { numeral } from '../../../workbench/index.js';
import { givenAnswers, givenValue, listQuestions } from '../../../workbench/questions/index.js';
import { type ImportRequest, ReplError } from '../../../workbench/script/index.js';
import { printError } from '../../io/console.js';
import { SavedHints } from '../../io/saved-hints.js';
import type { Output } from '../../io/terminal/output.js';
import { ScreenPrompter } from '../../io/terminal/prompter.js';
import type { ReplContext } from '../../repl/index.js';
import { type CsvFileOptions, openCsv, readSample } from '../csv-file.js';
import { strings, text } from '../text.js';
import { misfitLine, problemLine } from '../wizard/problem-line.js';
import type { Backend } from './backend.js';
import { RowsDiscarded, TableRows, type TableWriter } from './import-rows.js';
import { printSql } from './runner.js';

/** Loads a CSV file into a new table, all or nothing. Gives whether it did. */
export async function importCsv(request: ImportRequest, backend: Backend, context: ReplContext): Promise<boolean> {
  const { file, table, options } = request;
  const { output, person } = context;
  const { tables, indexes = [] } = await backend.database.schema();
  const { fold } = await backend.tableWriter();
  if (!table.trim()) throw new ReplError(text('cli.import.no_name'));
  if ([...tables.filter(({ schema }) => !schema), ...indexes].some(({ name }) => fold(name) === fold(table)))
    throw new ReplError(text('cli.import.exists', { table }), { code: 'import.exists' });

  const stats = await stat(file).catch(() => undefined);
  if (file === '-' || (stats && !stats.isFile() && !stats.isDirectory()))
    throw new ReplError(text('cli.import.not_a_file', { file }));
  const sample = await readSample(file, csvOptionsOf(request));
  const isAtScreen = person instanceof ScreenPrompter;
  const store = new SavedHints(person ? (message) => output.say(message, { style: 'yellow' }) : printError);
  try {
    const hints = options.get('hint') ?? [];
    const inheritance = await store.inheritance(hints, options.get('source')?.at(-1), isAtScreen);
    const session = new HintSession('parser', sample, hints, inheritance);
    answerFrom(options.get('answer'), session);
    const load = () => loadRows(request, session, backend, context);
    if (!isAtScreen) return await importUnattended(session, load, output);

    const { Review } = await import('../hint-dialog/review.js');
    const review = new Review(session, { person, store, name: file, isImport: true });
    await review.askQuestions();
    for (let isFirst = true; await review.run(isFirst); isFirst = false) {
      // Another hint may put a refusal right, so the review goes on.
      const refusal = await load();
      if (refusal) output.say(refusal.message, { style: 'red' });
      if (refusal?.explanation.evidence) output.print(refusal.explanation.evidence);
      if (refusal) continue;
      await store.record('approve', session.result, session);
      return true;
    }
    output.say(text('cli.import.cancelled'));
    return false;
  } finally {
    store.close();
  }
}

function csvOptionsOf({ options }: ImportRequest): CsvFileOptions {
  const [encoding, mark] = [options.get('encoding')?.at(-1), options.get('decimal-mark')?.at(-1)];
  if (mark !== undefined && mark !== '.' && mark !== ',') throw new ReplError(text('cli.import.bad_mark', { mark }));
  const header = options.has('no-header') ? false : options.has('header') || undefined;
  return { header, decimalMark: mark, awaitsHints: true, ...(encoding !== undefined && { encoding }) };
}

/** Gives the session the answers of `--answer` one at a time, since an answer may raise a further question. */
function answerFrom(flags: string[] | undefined, session: HintSession): void {
  const given = givenAnswers(flags, strings);
  while (given.size > 0) {
    const { questions } = session.result;
    const id = questions.find((question) => given.has(question.id))?.id ?? [...given.keys()][0] ?? '';
    session.answer({ [id]: givenValue(questions, id, given.get(id) ?? [], strings) });
    given.delete(id);
  }
}

async function importUnattended(session: HintSession, load: () => Promise<ReplError | undefined>, output: Output) {
  const { problems, questions } = session.preview();
  const lines = problems.map((problem) => problemLine(problem));
  if (questions.length > 0 || problems.some(isError)) {
    const evidence = [...lines, ...(questions.length > 0 ? [listQuestions(questions, strings)] : [])].join('\n');
    throw new ReplError(text('cli.import.unsettled'), { code: 'import.unsettled', evidence });
  }
  for (const line of lines) output.print(line);
  const refusal = await load();
  if (refusal) throw refusal;
  return true;
}

/** Returns an error that another hint could put right, and throws any other. */
async function loadRows(
  request: ImportRequest,
  session: HintSession<TableSample>,
  { database, tableWriter }: Backend,
  { output, signal }: ReplContext,
): Promise<ReplError | undefined> {
  const { file, table } = request;
  const { sample, result } = session;
  const writer = await tableWriter();
  const rows = new TableRows(result.hints, sample, writer);
  const clash = clashIn(rows.names, writer);
  if (clash) return clash;

  for (;;) {
    const input = await openCsv(file, csvOptionsOf(request));
    const create = rows.createSql(table);
    try {
      const batches = rows.batches(input.batches(rows.plan.sample), signal);
      const failure = await database.load({ create, table, width: rows.names.length, batches }, { signal });
      if (failure) throw new ReplError(failure.message, { code: failure.code, blocks: failure.blocks });
      printSql(`${create};`, output);
      const shown = new Set(session.preview().problems.map(({ message }) => message));
      for (const problem of rows.plan.problemsAtEnd())
        if (!shown.has(problem.message)) output.print(problemLine(problem));
      const count = numeral(rows.count);
      output.say(
        rows.count === 1 ? text('cli.import.done.one', { table }) : text('cli.import.done.many', { table, count }),
      );
      return undefined;
    } catch (error) {
      if (signal.aborted && !(error instanceof ReplError)) throw new ReplError(text('cli.import.stopped'));
      if (!(error instanceof RowsDiscarded)) throw error;
      if (rows.misfitCount > 0 && !rows.plan.isStale) return misfitsIn(rows, file);
    } finally {
      await input.close();
    }
  }
}

function clashIn(names: readonly string[], { fold }: TableWriter): ReplError | undefined {
  const seen = new Map<string, string>();
  for (const [index, other] of names.entries()) {
    const one = seen.get(fold(other));
    if (one !== undefined)
      return new ReplError(text('cli.import.same_names', { one, other, position: index + 1 }), {
        code: 'import.same_names',
      });
    seen.set(fold(other), other);
  }
  return undefined;
}

function misfitsIn({ misfits, misfitCount: count }: TableRows, file: string): ReplError {
  const lines = misfits.map((misfit) => misfitLine(misfit, file));
  if (count > new Set(misfits.map(({ line }) => line)).size) lines.push(text('cli.import.misfits.more'));
  return new ReplError(text('cli.import.misfits', { count }), { code: 'import.misfits', evidence: lines.join('\n') });
}
