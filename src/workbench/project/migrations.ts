// How migration tools name their files, and the order in which they run them.

import type { Schema } from '../../sql/index.js';
import { hasSections, isForDbmate } from './sections.js';

interface SourceFile {
  /** What the host knows the file by. */
  path: string;
  text: string;
  /** The text is the DDL of a database file. */
  isDatabase?: boolean;
  /** The schema of a database on a server, which has no text. */
  schema?: Schema;
}

/** A file that is part of the schema. */
export interface SchemaFile extends SourceFile {
  /**
   * - `up` changes the schema for the files after it.
   * - `aside` is checked at its place and changes nothing, as a down file does.
   * - `baseline` makes the whole schema from nothing.
   * - `restating` changes the schema, and may create again what is there, as a dump beside the migrations does.
   * - `program` is not SQL, and may change anything. Its text is not read.
   */
  role: 'up' | 'aside' | 'baseline' | 'restating' | 'program';
  /** The style of placeholders that its tool fills in. */
  placeholders?: string;
}

/** A file in a folder of migrations. Its `name` is its path from there, with forward slashes. */
type FolderFile = SourceFile & { name: string };

const FLYWAY = /^([VUB])(\d+(?:[._]\d+)*)(?:__.*)?\.sql$/;
const REPEATABLE = /^R__/;
const CALLBACK = /^(before|after)[A-Z][A-Za-z]*(?:__.*)?\.sql$/;
const VERSIONED = /^v?\d/i;
const UP_FILE = /\.up\.sql$/i;
const DOWN_FILE = /(?:^|\.)down\.sql$/i;
/** These words can also end the title of an ordinary migration, so they count only beside the file that they undo. */
const DOWN_SUFFIX = /[._-](?:down|undo|rollback)(?=\.sql$)/i;
const PROGRAM = /^v?\d.*(?<!_test|\.(?:test|spec|d))\.(?:go|java|kt|[cm]?[jt]s|py|rb|rs)$/i;
const FILE_IN_OWN_FOLDER = /^(?:up|down|migration)\.sql$/i;

const byValue = new Intl.Collator('en', { numeric: true });
const byCharacter = (one: string, other: string) => (one < other ? -1 : one > other ? 1 : 0);
const lastPart = (name: string) => name.slice(name.lastIndexOf('/') + 1);
const isFlyway = (base: string) => FLYWAY.test(base) || REPEATABLE.test(base);

/** Whether a file beside the migrations is one too, though not in SQL, as those of goose can be. */
export const isProgram = (name: string) => PROGRAM.test(name);

/**
 * Which of the files below a folder make its schema. Where it has scripts of its own, the only others are migrations in
 * folders of their own and Flyway's, so that queries or old scripts beside them stay out.
 */
export function schemaNames(names: readonly string[]): string[] {
  const hasOwn = names.some((name) => !name.includes('/'));
  // A tool that gives each migration a folder does not run a numbered script that was left beside them.
  const hasFolders = names.some((name) => name.includes('/') && migrationDepth(name, () => '') === 2);
  return names.filter((name) =>
    name.includes('/')
      ? !hasOwn || VERSIONED.test(name) || isFlyway(lastPart(name))
      : !(hasFolders && VERSIONED.test(name)),
  );
}

/** How many folders above a file its migrations start, if its path and text show that it is one. */
export function migrationDepth(path: string, text: () => string): number | undefined {
  const [base = '', folder = ''] = path.split(/[\\/]/).reverse();
  if (FILE_IN_OWN_FOLDER.test(base)) return VERSIONED.test(folder) ? 2 : undefined;
  if (isFlyway(base)) return 1;
  if (!VERSIONED.test(base)) return undefined;
  return UP_FILE.test(base) || DOWN_FILE.test(base) || /migrat|drizzle/i.test(folder) || hasSections(text())
    ? 1
    : undefined;
}

/** Puts a folder's files in the order in which they run. `journal` is the text of Drizzle's list of them. */
export function inRunningOrder(files: readonly FolderFile[], journal?: string): SchemaFile[] {
  const tags = journal === undefined ? undefined : tagsIn(journal);
  if (tags) return inJournalOrder(files, tags);
  // A program has the place that a script of its name would have.
  const programs = new Set(files.filter(({ name }) => isProgram(name)).map(({ path }) => path));
  const scripts = files.map((file) =>
    programs.has(file.path) ? { ...file, name: file.name.replace(/\w+$/, 'sql') } : file,
  );
  const ordered = scripts.some(({ name }) => isFlyway(lastPart(name))) ? inFlywayOrder(scripts) : inNameOrder(scripts);
  return ordered.map((file) =>
    programs.has(file.path) && file.role !== 'aside' ? { ...file, role: 'program' } : file,
  );
}

function tagsIn(journal: string): string[] | undefined {
  try {
    return (JSON.parse(journal) as { entries: { tag: string }[] }).entries.map(({ tag }) => tag);
  } catch {
    return undefined;
  }
}

/** Drizzle does not run a file that its journal lacks. Such a file is put before the first with a later name. */
function inJournalOrder(files: readonly FolderFile[], tags: readonly string[]): SchemaFile[] {
  const places = new Map(tags.map((tag, index) => [`${tag}.sql`, index]));
  let next = tags.length;
  return files
    .toSorted((one, other) => byValue.compare(other.name, one.name))
    .map((file) => {
      const own = places.get(file.name);
      next = own ?? next;
      return { file, place: own ?? next - 0.5 };
    })
    .sort((one, other) => one.place - other.place)
    .map(({ file }) => ({ ...file, role: places.has(file.name) ? 'up' : 'aside' }));
}

/** Flyway goes by version whatever the folder, and then runs the repeatable files by their descriptions. */
function inFlywayOrder(files: readonly FolderFile[]): SchemaFile[] {
  const ROLES = { V: 'up', U: 'aside', B: 'baseline' } as const;
  const described = files.map((file) => {
    const base = lastPart(file.name);
    const [, prefix, numbers = ''] = FLYWAY.exec(base) ?? [];
    const stage = prefix ? 1 : REPEATABLE.test(base) ? 2 : CALLBACK.exec(base)?.[1] === 'before' ? 0 : 3;
    const role = prefix ? ROLES[prefix as keyof typeof ROLES] : ('restating' as const);
    // Versions that differ only in zeros at their end are the same.
    const version = numbers.replaceAll('_', '.').replace(/(\.0+)+$/, '');
    const title = base.replace(/\.sql$/, '').replaceAll('_', ' ');
    return {
      file: { ...file, role, placeholders: 'dollar' },
      stage,
      version,
      rank: 'VUB'.indexOf(prefix ?? ''),
      title,
    };
  });
  return described
    .sort(
      (one, other) =>
        one.stage - other.stage ||
        byValue.compare(one.version, other.version) ||
        one.rank - other.rank ||
        byCharacter(one.title, other.title),
    )
    .map(({ file }) => file);
}

/** dbmate, Prisma and Diesel compare names as text. The other tools read the number at the start. */
function inNameOrder(files: readonly FolderFile[]): SchemaFile[] {
  const names = new Set(files.map(({ name }) => name));
  const isByText = files.some(
    ({ name, text }) => isForDbmate(text) || (/^[^/]+\//.test(name) && FILE_IN_OWN_FOLDER.test(lastPart(name))),
  );
  const hasVersions = files.some(({ name }) => VERSIONED.test(name));
  // golang-migrate pairs its files by their numbers, whatever their titles.
  const ups = new Map([...names].filter((name) => UP_FILE.test(name)).map((name) => [Number.parseInt(name, 10), name]));
  ups.delete(Number.NaN);
  const described = files.map((file) => {
    const { name } = file;
    const base = lastPart(name);
    const undone = [
      name.replace(DOWN_SUFFIX, ''),
      name.replace(/down(?=\.sql$)/i, 'up'),
      /^[^/]*\.down\.sql$/i.test(name) ? ups.get(Number.parseInt(name, 10)) : undefined,
    ].find((own) => own !== undefined && own !== name && names.has(own));
    const isDown = undone !== undefined || DOWN_FILE.test(base);
    const role = isDown ? 'aside' : hasVersions && !VERSIONED.test(name) ? 'restating' : 'up';
    return { file: { ...file, role } as SchemaFile, key: keyOf(undone ?? name), isDown };
  });
  const compare = isByText ? byCharacter : byValue.compare;
  return described
    .sort((one, other) => compare(one.key, other.key) || Number(one.isDown) - Number(other.isDown))
    .map(({ file }) => file);
}

/** What a migration and its down file have in common. */
function keyOf(name: string): string {
  const base = lastPart(name);
  // Diesel takes no notice of the dashes in a date.
  if (FILE_IN_OWN_FOLDER.test(base)) return name.slice(0, -base.length - 1).replace(/^[\d-]+/, withoutDashes);
  return name.replace(/\.(?:up|down)\.sql$/i, '.sql');
}

const withoutDashes = (text: string) => text.replaceAll('-', '');
