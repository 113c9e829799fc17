import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Schema } from '../../sql/index.js';
import { DATABASE_HEADER, startsAsDatabase, UsageError, withLineFeeds } from '../../workbench/index.js';
import { ProjectSchema, type SchemaFile } from '../../workbench/sql/index.js';
import { printError } from '../io/console.js';
import { nameOf, readText, strings, text, unreadable } from './text.js';

/** A folder stands for its `.sql` files, in the order in which migrations are numbered. */
export async function schemaFilesIn(paths: readonly string[]): Promise<string[]> {
  const lists = paths.map(async (path) => {
    const names = await readdir(path).catch(() => undefined);
    if (!names) return path;
    // Down migrations, and the hidden copies that macOS leaves beside files, are no part of the schema.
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

export function problemsOf({ problems }: ProjectSchema): string[] {
  return problems.map((problem) => text('cli.schema.problem', { ...problem, file: nameOf(problem.file) }));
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

export async function readSchema(paths: readonly string[], encoding: string | undefined): Promise<Schema> {
  const project = new ProjectSchema(await readSchemaFiles(await schemaFilesIn(paths), encoding), strings);
  for (const problem of problemsOf(project)) printError(problem);
  return project.schema;
}
