import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Sample } from '../../data-hints/sample.js';
import { sql } from '../../sql/index.js';
import { hintsWithEnglish } from '../../workbench/hints/english.js';
import { ProjectSchema } from '../../workbench/sql/project-schema.js';
import { inBrief, text, UsageError } from '../io/console.js';
import { type EditorFile, optionsIn, type SetUp, type Workspace } from '../lsp/set-up.js';
import { checkMode, type LanguageOptions } from './language-options.js';
import { readSchemaFiles, schemaFilesIn } from './schema.js';

/** The most exact comes first, since an editor calls every `.sql` file `sql`. */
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
    const { mode, severity } = optionsIn(workspace.settings);
    // Help without a schema is better than none, and part of a schema would have good names reported as unknown.
    const without = (error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      workspace.warn(error.message);
      return undefined;
    };
    schema = await schemaIn(workspace, flags.encoding, schema).catch(without);
    const sample = await sampleIn(workspace, flags.encoding).catch(without);

    const own = schema;
    return (file) => {
      const kind = kindOf(file);
      if (kind === 'hints') return { language: hintsWithEnglish, options: { severity, sample } };
      return (
        kind && {
          language: sql,
          options: { mode: kind === 'simple' ? kind : mode, severity, schema: own?.before(file.path) },
          findDefinition: (symbol) => own?.find(symbol),
        }
      );
    };
  };
}

/** Each write to a database's rows changes its file. A schema that stays the same is kept, and so are the checks. */
async function schemaIn(workspace: Workspace, encoding: string | undefined, last: ProjectSchema | undefined) {
  const given = [workspace.settings.schema ?? []].flat();
  if (!given.every((path) => typeof path === 'string')) throw new UsageError(text('cli.lsp.bad_schema'));
  if (given.length === 0) return undefined;
  const paths = await schemaFilesIn(given.map((path) => watched(path, workspace)));
  // In write-ahead mode, a database's changes go to the file beside it.
  for (const path of paths.flatMap((own) => (/\.sql$/i.test(own) ? own : [own, `${own}-wal`]))) workspace.watch(path);
  const files = await readSchemaFiles(paths, encoding);
  const schema = last?.isOf(files) ? last : new ProjectSchema(files);
  if (schema.problems.length > 0) workspace.warn(inBrief(schema.problems));
  return schema;
}

async function sampleIn(workspace: Workspace, encoding: string | undefined): Promise<Sample | undefined> {
  const { sample, header, decimalMark } = workspace.settings;
  if (sample === undefined) return undefined;
  if (typeof sample !== 'string') throw new UsageError(text('cli.lsp.bad_sample'));
  if (header !== undefined && typeof header !== 'boolean') throw new UsageError(text('cli.lsp.bad_header'));
  if (decimalMark !== undefined && decimalMark !== '.' && decimalMark !== ',')
    throw new UsageError(text('cli.lsp.bad_decimal_mark'));
  const csv = await (await import('./csv-file.js')).openCsv(watched(sample, workspace), {
    encoding,
    header,
    decimalMark,
    awaitsHints: true,
  });
  await csv.close();
  return csv.sample;
}

/** No shell has expanded a `~` in a setting. */
function watched(setting: string, { folder, watch }: Workspace): string {
  const path = resolve(folder, setting.replace(/^~(?=[\\/])/, homedir));
  watch(path);
  return path;
}
