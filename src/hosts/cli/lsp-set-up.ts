import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Sample } from '../../data-hints/index.js';
import type { DocumentOptions } from '../../index.js';
import { hintsWithEnglish } from '../../workbench/hints/index.js';
import { DIALECTS, type DialectName, isAddress, isDialect, UsageError } from '../../workbench/index.js';
import {
  isSimpleFile,
  loadDialect,
  loadFormatter,
  otherDialectIn,
  type Project,
} from '../../workbench/project/index.js';
import { expandHome } from '../io/files.js';
import { Projects, projectNamesAt } from '../io/project/index.js';
import type { EditorFile, SetUp, Workspace } from '../lsp/index.js';
import { readSample } from './csv-file.js';
import { checkMode, type LanguageOptions } from './options.js';
import { inBrief, strings, text } from './text.js';

/** The kinds of file that are served. `simple` comes before `sql`, since an editor calls every `.sql` file `sql`. */
const KINDS = [
  { kind: 'hints', ids: ['data-hints'], name: /\.hints$/i },
  { kind: 'simple', ids: ['sql-simple'], name: /\.simple\.sql$/i },
  { kind: 'sql', ids: ['sql', 'sqlite', 'postgres', 'postgresql', 'pgsql'], name: /\.sql$/i },
] as const;

function kindOf({ name: own, languageId }: EditorFile) {
  return KINDS.find(({ ids, name }) => ids.some((id) => id === languageId) || name.test(own))?.kind;
}

/** Serves SQL and data hints. The flags give the defaults of the settings, and those outrank a project's file. */
export function builtInSetUp(flags: LanguageOptions & { isRestricted?: boolean }): SetUp {
  checkMode(flags.mode, ['advanced', 'simple']);
  if (flags.mode === 'simple' && flags.dialect && flags.dialect !== 'sqlite')
    throw new UsageError(text('cli.dialect.no_simple_mode', { dialect: flags.dialect }));
  const { encoding, isRestricted } = flags;
  const defaults = {
    dialect: flags.dialect,
    mode: flags.mode,
    schema: flags.schema?.map((path) => (isAddress(path) ? path : resolve(path))),
  };
  /** By folder. Each write to a database's rows changes its file, and must not have everything checked again. */
  const knownProjects = new Map<string, Map<string, Project>>();

  return async (given) => {
    const workspace = { ...given, settings: { ...defaults, ...given.settings } };
    const { folder, watch, warn } = workspace;
    const known = knownProjects.get(folder) ?? new Map<string, Project>();
    knownProjects.set(folder, known);
    const dialect = dialectIn(workspace);
    const { mode, severity } = await optionsIn(workspace);
    const overrides = {
      dialect,
      dialectOption: 'setting' as const,
      schema: schemaIn(workspace),
      mode,
      severity,
      encoding,
      strings,
      isRestricted,
      watch,
      warn,
      known,
    };
    const projects = new Projects(overrides);
    const sample = await sampleIn(workspace, encoding).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      warn(error.message);
      return undefined;
    });

    const seen = new Set<Project>();
    async function find(path: string | undefined, source: string) {
      const found = await projects.find(path, source, folder);
      const problems = seen.has(found.project) ? [] : projects.problemsOf(found.project);
      if (problems.length > 0) warn(inBrief(problems));
      seen.add(found.project);
      return found;
    }
    // What is wrong with the folder's own project is said at once.
    await find(undefined, '');

    return async (file) => {
      const kind = kindOf(file);
      if (kind === 'hints') return { language: hintsWithEnglish, options: { severity, sample } };
      if (!kind) return undefined;
      const { project, path } = await find(file.path, file.text);
      const { settings, given: options } = project;
      if (kind === 'simple' && !project.language.modes.includes(kind))
        throw new UsageError(text('cli.dialect.no_simple_mode', { dialect: String(settings.dialect) }));
      const formatter =
        kind === 'simple' || options.mode === 'simple' ? undefined : await loadFormatter(settings.dialect);
      return {
        language: project.language,
        options: { ...project.optionsFor(path), ...(kind === 'simple' && { mode: kind }) },
        diagnostics: (document) => project.diagnostics(path, document),
        findDefinition: (symbol) => project.findDefinition(path, symbol),
        format(source, range) {
          const { edits = [], broken = [] } = formatter?.edits(source, { ...settings.format, range }) ?? {};
          // The text of a function's body could pass for statements.
          return (range || broken.length > 0) && otherDialectIn(source, broken, settings.dialect, options) ? [] : edits;
        },
        // A buffer that only its language id makes simple is not read that way by the project.
        ...((kind === 'sql' || isSimpleFile(path)) && {
          namesAt: (request) => projectNamesAt(request, folder, overrides),
        }),
      };
    };
  };
}

function dialectIn({ settings: { dialect }, warn }: Workspace): DialectName | undefined {
  if (dialect === undefined || isDialect(dialect)) return dialect;
  warn(text('cli.lsp.bad_dialect', { dialects: DIALECTS }));
  return undefined;
}

/** They are tried on the language that has every mode. */
async function optionsIn({ settings, warn }: Workspace): Promise<DocumentOptions> {
  const { mode, severity }: DocumentOptions = settings;
  if (mode === undefined && severity === undefined) return {};
  const { plain } = await loadDialect('sqlite');
  try {
    plain.open('', { mode, severity });
    return { mode, severity };
  } catch (error) {
    warn(text('cli.lsp.options_ignored', { reason: (error as Error).message }));
    return {};
  }
}

function schemaIn(workspace: Workspace): string[] {
  const given = [workspace.settings.schema ?? []].flat();
  if (given.every((path) => typeof path === 'string'))
    return given.map((path) => (isAddress(path) ? path : watched(path, workspace)));
  workspace.warn(text('cli.lsp.bad_schema'));
  return [];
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

/** The path that a setting names, which is watched from now on. One setting may serve all folders from the first. */
function watched(setting: string, { folder, folders: [first = folder], watch }: Workspace): string {
  // VS Code's users write this, though it leaves each extension to expand it.
  const path = expandHome(setting.replace(/^\$\{workspaceFolder\}(?=[\\/]|$)/, '.'));
  const [own, shared] = [resolve(folder, path), resolve(first, path)];
  watch(own);
  watch(shared);
  return existsSync(own) ? own : shared;
}
