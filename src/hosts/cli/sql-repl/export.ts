import { DatabaseError, type Rows } from '../../../database/index.js';
import { formatOfFile, rowWriter } from '../../../workbench/exchange/index.js';
import { numeral } from '../../../workbench/index.js';
import { type Command, ReplError } from '../../../workbench/script/index.js';
import { runStatement, type Statement } from '../../../workbench/sql/index.js';
import { expandHome } from '../../io/files.js';
import type { ReplContext } from '../../repl/index.js';
import { text } from '../text.js';
import type { Backend, ReplDatabase } from './backend.js';
import { batchesOf, IN_BATCHES, rethrow } from './batches.js';
import { textOfRows } from './display.js';

/** The last result, or its first part with the query that would give it again, if one still would. */
export interface LastResult {
  rows: Rows;
  query: Statement | undefined;
}

/** Has `write` write a file. One that exists is replaced only with `replace`, or a yes. Gives whether it was written. */
export async function writeFile(
  { file, replace }: { file: string; replace: boolean },
  { person, output }: ReplContext,
  write: (path: string, options: { overwrite: boolean }) => Promise<void>,
): Promise<boolean> {
  const attempt = (overwrite: boolean) => write(expandHome(file), { overwrite });
  try {
    await attempt(replace);
    return true;
  } catch (error) {
    if (!(person && error instanceof DatabaseError && error.code === 'database.file_exists')) rethrow(error);
  }
  const agrees = await person.confirm(text('cli.repl.overwrite', { file }));
  if (agrees) await attempt(true).catch(rethrow);
  else output.say(text('cli.repl.not_saved'));
  return agrees === true;
}

interface Exporter {
  backend: Backend;
  last: LastResult | undefined;
  save(file: string, context: ReplContext, options: { replace: boolean }): Promise<unknown>;
}

/** Carries out `export`. */
export async function exportTo(
  { arguments: [first = '', ...words] }: Command,
  { backend, last, save }: Exporter,
  context: ReplContext,
): Promise<unknown> {
  const { output, signal } = context;
  const { database } = backend;
  const what = first.toLowerCase();
  const table = what === 'table' ? words.shift() : undefined;
  const [, file = '', option] = words;
  const target = { file, replace: option !== undefined };
  const format = formatOfFile(file);
  const write = (pieces: () => AsyncIterable<string>) =>
    writeFile(target, context, (path, options) => database.saveText(path, pieces(), options));

  if (what === 'database') {
    if (format) throw new ReplError(text('cli.repl.export.kind.database'));
    return save(file, context, target);
  }
  if (what === 'schema') {
    const list = database.list?.bind(database);
    if (!list) throw new ReplError(text('cli.repl.no_copy'));
    if (!/\.sql$/i.test(file)) throw new ReplError(text('cli.repl.export.kind.schema'));
    const isWritten = await write(async function* () {
      for await (const batch of list({ part: 'schema' }, { signal })) yield `${batch.join('\n')}\n`;
    });
    return isWritten && output.say(text('cli.repl.export.schema', { file }));
  }

  if (!format) throw new ReplError(text('cli.repl.export.kind.rows'));
  const source = table === undefined ? sourceOf(last) : await backend.queryOf(table);
  const tally = { count: 0 };
  const isWritten = await write(async function* () {
    const rows = 'rows' in source ? source : await firstBatch(source, database, signal);
    yield* textOfRows(batchesOf(rows, database, signal), rowWriter(format), tally);
  });
  const key = tally.count === 1 ? 'cli.repl.export.rows.one' : 'cli.repl.export.rows.many';
  return isWritten && output.say(text(key, { file, count: numeral(tally.count) }));
}

function sourceOf(last: LastResult | undefined): Rows | Statement {
  if (!last) throw new ReplError(text('cli.repl.export.no_result'));
  if (!last.rows.isCut) return last.rows;
  if (!last.query) throw new ReplError(text('cli.repl.export.outdated'));
  return last.query;
}

async function firstBatch(query: Statement, database: ReplDatabase, signal: AbortSignal): Promise<Rows> {
  const outcome = await runStatement(database, query, undefined, { signal, ...IN_BATCHES });
  if (!outcome.ok) throw new DatabaseError(outcome);
  return outcome.result ?? { columns: [], rows: [] };
}
