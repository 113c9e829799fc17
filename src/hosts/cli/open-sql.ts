import { open } from 'node:fs/promises';
import { readDdl } from '../../database/read-schema.js';
import { type Schema, schemaFromDdl, sql } from '../../sql/index.js';
import { nameOf, readText, unreadable } from './files.js';
import { Lines } from './lines.js';
import { complain, text, UsageError } from './output.js';
import type { SqlOptions } from './sql-commands.js';

/** Gives the function that opens a text as the options ask. */
export async function opener({ mode, schema: file, encoding }: SqlOptions) {
  const schema = file === undefined ? undefined : await readSchema(file, encoding);
  return (source: string) => sql.open(withLineFeeds(source), { mode, schema });
}

/** Only a line feed ends a `--` comment, so a file with lone carriage returns would be all comment. No offset changes. */
function withLineFeeds(source: string): string {
  return source.replace(/\r(?!\n)/g, '\n');
}

async function readSchema(file: string, encoding: string | undefined): Promise<Schema> {
  const ddl = (await isDatabase(file)) ? await databaseDdl(file) : await readText(file, encoding);
  const schema = schemaFromDdl(withLineFeeds(ddl));
  const lines = new Lines(ddl);
  for (const { from, message } of schema.problems) {
    complain(text('cli.schema.problem', { file: nameOf(file), ...lines.position(from), message }));
  }
  return schema;
}

const DATABASE_HEADER = 'SQLite format 3\0';

async function isDatabase(file: string): Promise<boolean> {
  // What cannot be read here, such as a pipe, is left for `readText` to read or to report.
  const handle = await open(file).catch(() => undefined);
  const start = await handle?.read({ length: DATABASE_HEADER.length, position: 0 }).catch(() => undefined);
  await handle?.close();
  return start?.buffer.toString('latin1', 0, DATABASE_HEADER.length) === DATABASE_HEADER;
}

async function databaseDdl(file: string): Promise<string> {
  try {
    return await readDdl(file);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND';
    throw isMissing ? new UsageError(text('cli.schema.no_driver', { file })) : unreadable(file, error);
  }
}
