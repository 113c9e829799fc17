import { relative } from 'node:path';
import type { Diagnostic, Document } from '../../index.js';
import { diagnosticsOfFile, UsageError, withLineFeeds } from '../../workbench/index.js';
import type { Project } from '../../workbench/project/index.js';
import { printError } from '../io/console.js';
import { checkMode, type LanguageOptions } from './options.js';
import { strings, text } from './text.js';

/** The files of a command, in the language and with the schema that the options and their projects give them. */
interface Sources {
  list(given: readonly string[]): Promise<string[]>;
  /** A text that is in no file has no `path`. */
  open(path: string | undefined, source: string): Promise<{ document(): Document; diagnostics(): Diagnostic[] }>;
}

/** With `tellsLimits`, it says which file of a schema keeps some names from being checked. */
export function sourcesFor(options: LanguageOptions, tellsLimits = false): Promise<Sources> {
  return options.grammar ? grammarSources(options) : sqlSources(options, tellsLimits);
}

async function grammarSources(options: LanguageOptions): Promise<Sources> {
  const language = await (await import('./grammar/read.js')).readLanguage(options);
  const { mode } = options;
  checkMode(mode, language.modes);
  const open = (source: string) => language.open(withLineFeeds(source), { mode, strings });
  return {
    async list(given) {
      if (given.length === 0) throw new UsageError(text('cli.check.no_files'));
      return [...given];
    },
    open: async (_, source) => ({
      document: () => open(source),
      diagnostics: () => diagnosticsOfFile(open(source), open),
    }),
  };
}

async function sqlSources(
  { dialect, schema, mode, encoding }: LanguageOptions,
  tellsLimits: boolean,
): Promise<Sources> {
  const { Projects, realPathOf } = await import('../io/project/index.js');
  const projects = new Projects({ dialect, schema, mode, encoding, strings });
  const seen = new Set<Project>();
  let listed: string[] = [];
  return {
    async list(given) {
      listed = await projects.list(given);
      return listed;
    },
    async open(given, source) {
      const { project, path } = await projects.find(given, source);
      if (!seen.has(project)) {
        checkMode(mode, project.language.modes);
        // The mistakes of a file that is itself checked are reported with the others.
        const checked = new Set(project.schemaFiles.length > 0 ? listed.map(realPathOf) : []);
        for (const problem of projects.problemsOf(project, (own) => !checked.has(own))) printError(problem);
        const unfollowed = tellsLimits && !project.given.isInferred && project.firstUnfollowed();
        if (unfollowed) printError(text('cli.check.unfollowed', { file: relative('', unfollowed) }));
        seen.add(project);
      }
      return { document: () => project.open(path, source), diagnostics: () => project.check(path, source) };
    },
  };
}
