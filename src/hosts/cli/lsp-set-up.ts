import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Sample } from '../../data-hints/index.js';
import type { DocumentOptions } from '../../index.js';
import { sql } from '../../sql/index.js';
import { hintsWithEnglish } from '../../workbench/hints/index.js';
import { UsageError } from '../../workbench/index.js';
import { ProjectSchema } from '../../workbench/sql/index.js';
import { expandHome } from '../io/files.js';
import type { EditorFile, SetUp, Workspace } from '../lsp/index.js';
import { readSample } from './csv-file.js';
import { checkMode, type LanguageOptions } from './options.js';
import { problemsOf, readSchemaFiles, schemaFilesIn } from './schema.js';
import { inBrief, strings, text } from './text.js';

/** The kinds of file that are served. `simple` comes before `sql`, since an editor calls every `.sql` file `sql`. */
const KINDS = [
  { kind: 'hints', ids: ['data-hints'], name: /\.hints$/i },
  { kind: 'simple', ids: ['sql-simple'], name: /\.simple\.sql$/i },
  { kind: 'sql', ids: ['sql', 'sqlite'], name: /\.sql$/i },
] as const;

function kindOf({ uri, languageId }: EditorFile) {
  return KINDS.find(({ ids, name }) => ids.some((id) => id === languageId) || name.test(uri))?.kind;
}

/** Serves SQL and data hints. The flags give the defaults of the settings. */
export function builtInSetUp(flags: LanguageOptions): SetUp {
  checkMode(flags.mode, sql.modes);
  const defaults = { mode: flags.mode, schema: flags.schema?.map((path) => resolve(path)) };
  let schema: ProjectSchema | undefined;

  return async (given) => {
    const workspace = { ...given, settings: { ...defaults, ...given.settings } };
    const { mode, severity }: DocumentOptions = workspace.settings;
    // Help without a schema is better than none, and part of a schema would have good names reported as unknown.
    const warnOnly = (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      workspace.warn(error.message);
      return undefined;
    };
    schema = await schemaIn(workspace, flags.encoding, schema).catch(warnOnly);
    const sample = await sampleIn(workspace, flags.encoding).catch(warnOnly);

    const own = schema;
    return (file) => {
      const kind = kindOf(file);
      const real = file.path && realPathOf(file.path);
      if (kind === 'hints') return { language: hintsWithEnglish, options: { severity, sample } };
      return (
        kind && {
          language: sql,
          options: {
            mode: kind === 'simple' ? kind : mode,
            severity,
            schema: own?.before((path) => realPathOf(path) === real),
          },
          findDefinition: (symbol) => own?.find(symbol),
        }
      );
    };
  };
}

/** Each write to a database's rows changes its file. If the schema is the same, `last` is kept, so that nothing is checked again. */
async function schemaIn(workspace: Workspace, encoding: string | undefined, last: ProjectSchema | undefined) {
  const given = [workspace.settings.schema ?? []].flat();
  if (!given.every((path) => typeof path === 'string')) throw new UsageError(text('cli.lsp.bad_schema'));
  if (given.length === 0) return undefined;
  const paths = await schemaFilesIn(given.map((path) => watched(path, workspace)));
  // In write-ahead mode, a database's changes go to the file beside it.
  for (const path of paths.flatMap((own) => (/\.sql$/i.test(own) ? own : [own, `${own}-wal`]))) workspace.watch(path);
  const files = await readSchemaFiles(paths, encoding);
  const schema = last && isDeepStrictEqual(last.files, files) ? last : new ProjectSchema(files, strings);
  if (schema.problems.length > 0) workspace.warn(inBrief(problemsOf(schema)));
  return schema;
}

async function sampleIn(workspace: Workspace, encoding: string | undefined): Promise<Sample | undefined> {
  const { sample, header, decimalMark } = workspace.settings;
  if (sample === undefined) return undefined;
  if (typeof sample !== 'string') throw new UsageError(text('cli.lsp.bad_sample'));
  if (header !== undefined && typeof header !== 'boolean') throw new UsageError(text('cli.lsp.bad_header'));
  if (decimalMark !== undefined && decimalMark !== '.' && decimalMark !== ',')
    throw new UsageError(text('cli.lsp.bad_decimal_mark'));
  return readSample(watched(sample, workspace), { encoding, header, decimalMark, awaitsHints: true });
}

/** The path that a setting names, which is watched from now on. */
function watched(setting: string, { folder, watch }: Workspace): string {
  const path = resolve(folder, expandHome(setting));
  watch(path);
  return path;
}

function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
