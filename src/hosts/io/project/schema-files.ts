import { open, readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Strings } from '../../../index.js';
import {
  DATABASE_HEADER,
  type DialectName,
  isAddress,
  startsAsDatabase,
  textWith,
  UsageError,
  withLineFeeds,
} from '../../../workbench/index.js';
import {
  inRunningOrder,
  isProgram,
  isSimpleFile,
  type SchemaFile,
  schemaNames,
} from '../../../workbench/project/index.js';
import { fileReader } from '../files.js';
import { isFile, isFolder, realPathOf, sqlFilesBelow } from './folders.js';
import type { Entry } from './project-file.js';

export interface ReadOptions {
  dialect?: DialectName | undefined;
  encoding?: string | undefined;
  strings?: Strings | undefined;
  /** The user does not trust the project, so no database is opened for it, and no other machine is reached. */
  isRestricted?: boolean | undefined;
  /** Is told of each file and folder before it is read or looked for. */
  watch?: ((path: string) => void) | undefined;
}

const DRIZZLE_JOURNAL = 'meta/_journal.json';

/** The names that a folder or a pattern stands for. To have none is an error, since a slip would pass for a clean check. */
export function namesIn({ path, pattern }: Entry, { strings, watch }: ReadOptions): string[] {
  let names: string[];
  try {
    names = sqlFilesBelow(path, watch).filter((name) => pattern?.matches(name) ?? true);
  } catch (error) {
    throw fileReader(strings).unreadable((error as NodeJS.ErrnoException).path ?? path, error);
  }
  if (names.length > 0) return names;
  const text = textWith(strings);
  throw new UsageError(
    pattern
      ? text('cli.project.no_match', { pattern: pattern.written })
      : text('cli.schema.empty_folder', { file: path }),
  );
}

/** Only SQLite has simple mode. */
export function refuseSimpleFile(path: string, { dialect = 'sqlite', strings }: ReadOptions): void {
  if (dialect !== 'sqlite' && isSimpleFile(path))
    throw new UsageError(textWith(strings)('cli.dialect.no_simple_file', { file: relative('', path), dialect }));
}

/** Reads the files that make a schema, in the order in which they run. Each is known by its real path. */
export async function readSchemaFiles(
  entries: readonly Entry[],
  options: ReadOptions,
  isExcluded: (path: string) => boolean = () => false,
): Promise<SchemaFile[]> {
  const { dialect = 'sqlite', encoding, strings, isRestricted, watch } = options;
  const { readText, unreadable } = fileReader(strings);
  const text = textWith(strings);
  const read = async (path: string) => {
    watch?.(path);
    refuseSimpleFile(path, options);
    return { path: realPathOf(path), text: withLineFeeds(await readText(path, encoding)) };
  };

  async function readFolder(entry: Entry): Promise<SchemaFile[]> {
    const { path, pattern } = entry;
    const all = namesIn(entry, options).filter((name) => !isExcluded(join(path, name)));
    const files = [];
    for (const name of pattern ? all : schemaNames(all)) files.push({ name, ...(await read(join(path, name))) });
    for (const name of pattern ? [] : (await readdir(path)).filter(isProgram))
      if (!isExcluded(join(path, name))) files.push({ name, path: realPathOf(join(path, name)), text: '' });
    const journal = join(path, DRIZZLE_JOURNAL);
    return inRunningOrder(files, isFile(journal) ? (await read(journal)).text : undefined);
  }

  async function readDatabase(path: string): Promise<SchemaFile> {
    if (dialect !== 'sqlite')
      throw new UsageError(text('cli.dialect.no_database_file', { file: relative('', path), dialect }));
    if (isRestricted) throw new UsageError(text('cli.schema.untrusted'));
    // In write-ahead mode, a database's changes go to the file beside it.
    watch?.(`${path}-wal`);
    const { NO_DRIVER, readDdl } = await import('../../../database/index.js');
    try {
      return { path: realPathOf(path), text: readDdl(path, strings), isDatabase: true, role: 'up' };
    } catch (error) {
      const { code, message: reason } = error as NodeJS.ErrnoException;
      if (code === NO_DRIVER) throw new UsageError(text('cli.schema.no_driver', { file: path, reason }));
      throw unreadable(path, error);
    }
  }

  async function readServer(entry: Entry): Promise<SchemaFile> {
    if (dialect !== 'postgres') throw new UsageError(text('cli.dialect.address'));
    if (entry !== entries[0]) throw new UsageError(text('cli.dialect.address_first'));
    if (isRestricted) throw new UsageError(text('cli.schema.untrusted'));
    const { DatabaseError, schemaAt } = await import('../../../database/postgres/index.js');
    const schema = await schemaAt(entry.path, { strings, isUntrusted: entry.isFromFile }).catch((error) => {
      throw error instanceof DatabaseError ? new UsageError(error.message) : error;
    });
    return { path: 'postgres:', text: '', schema, isDatabase: true, role: 'up' };
  }

  const lists: SchemaFile[][] = [];
  for (const entry of entries) {
    const { path } = entry;
    if (!isAddress(path)) watch?.(path);
    if (isAddress(path)) lists.push([await readServer(entry)]);
    else if (entry.pattern || isFolder(path)) lists.push(await readFolder(entry));
    else
      lists.push([(await hasDatabaseHeader(path)) ? await readDatabase(path) : { ...(await read(path)), role: 'up' }]);
  }
  return lists.flat();
}

async function hasDatabaseHeader(file: string): Promise<boolean> {
  // What cannot be read here, such as a pipe, is left for `readText` to read or to report.
  const handle = await open(file).catch(() => undefined);
  const start = await handle?.read({ length: DATABASE_HEADER.length, position: 0 }).catch(() => undefined);
  await handle?.close();
  return start !== undefined && startsAsDatabase(start.buffer);
}
