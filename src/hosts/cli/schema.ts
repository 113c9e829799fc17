import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Schema, schemaFromDdl } from '../../sql/index.js';
import { DATABASE_HEADER, startsAsDatabase } from '../../workbench/bytes/index.js';
import { Lines, withLineFeeds } from '../../workbench/lines.js';
import { text, UsageError } from '../io/console.js';
import { nameOf, readText, unreadable } from '../io/files.js';

export interface SchemaFile {
  file: string;
  ddl: string;
  isDatabase: boolean;
}

/** Ends a file's last statement, even after a line comment. */
export const BETWEEN_FILES = '\n;\n';

export async function readSchema(paths: readonly string[], encoding: string | undefined) {
  return schemaOf(await readSchemaFiles(await schemaFilesIn(paths), encoding));
}

/** A folder stands for its `.sql` files, in the order in which migrations are numbered. */
export async function schemaFilesIn(paths: readonly string[]): Promise<string[]> {
  const lists = paths.map(async (path) => {
    const names = await readdir(path).catch(() => undefined);
    if (!names) return path;
    // A migration's way back, and the copies that macOS leaves beside files, are no part of the schema.
    const scripts = names.filter((name) => /^[^.].*(?<!\.down)\.sql$/i.test(name));
    if (scripts.length === 0) throw new UsageError(text('cli.schema.empty_folder', { file: path }));
    return scripts.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(path, name));
  });
  return (await Promise.all(lists)).flat();
}

export async function readSchemaFiles(files: readonly string[], encoding: string | undefined): Promise<SchemaFile[]> {
  const read: SchemaFile[] = [];
  for (const file of files) {
    const isDatabase = await hasDatabaseHeader(file);
    read.push({
      file,
      isDatabase,
      ddl: withLineFeeds(await (isDatabase ? databaseDdl(file) : readText(file, encoding))),
    });
  }
  return read;
}

export function scriptOf(files: readonly SchemaFile[]): string {
  return files.map(({ ddl }) => ddl).join(BETWEEN_FILES);
}

/** The file that holds an offset of `scriptOf(files)`, and the offset in it. */
export function fileAt(files: readonly SchemaFile[], offset: number): { source: SchemaFile; at: number } | undefined {
  let at = offset;
  for (const source of files) {
    if (at < source.ddl.length + BETWEEN_FILES.length) return { source, at: Math.min(at, source.ddl.length) };
    at -= source.ddl.length + BETWEEN_FILES.length;
  }
  return undefined;
}

export function schemaOf(files: readonly SchemaFile[]): { schema: Schema; problems: string[] } {
  const schema = schemaFromDdl(scriptOf(files));
  const lines = new Map<SchemaFile, Lines>();
  const problems = schema.problems.flatMap(({ from, message }) => {
    const found = fileAt(files, from);
    if (!found) return [];
    const own = lines.get(found.source) ?? new Lines(found.source.ddl);
    lines.set(found.source, own);
    return text('cli.schema.problem', { file: nameOf(found.source.file), ...own.position(found.at), message });
  });
  return { schema, problems };
}

async function hasDatabaseHeader(file: string): Promise<boolean> {
  // What cannot be read here, such as a pipe, is left for `readText` to read or to report.
  const handle = await open(file).catch(() => undefined);
  const start = await handle?.read({ length: DATABASE_HEADER.length, position: 0 }).catch(() => undefined);
  await handle?.close();
  return start !== undefined && startsAsDatabase(start.buffer);
}

async function databaseDdl(file: string): Promise<string> {
  try {
    return await (await import('../../database/index.js')).readDdl(file);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND';
    throw isMissing ? new UsageError(text('cli.schema.no_driver', { file })) : unreadable(file, error);
  }
}
