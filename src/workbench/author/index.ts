import { GrammarError, type LanguageSource, ModeError, type ModeSources } from '../../author/load.js';
import { authorYaml } from '../../catalogue/author-yaml.js';
import { CatalogueError, type CatalogueFile, type Complaint } from '../../catalogue/validate.js';
import { wordsOf } from '../../catalogue/yaml-file.js';
import { validate } from '../../generated/modes-validator.js';
import { LanguageError } from '../../index.js';

export { BUILT_HEADER, buildLanguage } from '../../author/build.js';

export type SourceProblem = Complaint & { column?: number };

/** Calls `use` with the modes of a YAML file added to `source`. A fault in them is reported with its line in that file. */
export function withModes<Result>(
  source: LanguageSource,
  { name: file, text }: CatalogueFile,
  use: (source: LanguageSource) => Result,
): Result {
  const yaml = authorYaml(text, validate);
  if (yaml.faults.length > 0) throw new CatalogueError(yaml.faults.map((fault) => ({ file, ...fault })));
  const { names, ...modes } = yaml.data as ModeSources & Pick<LanguageSource, 'names'>;
  try {
    return use({ ...source, names, modes: Object.keys(modes).length > 0 ? modes : undefined });
  } catch (error) {
    if (error instanceof LanguageError && error.key.startsWith('names.'))
      throw new CatalogueError([{ file, ...yaml.fault(error.key, error.problem) }]);
    throw error instanceof ModeError
      ? new CatalogueError([{ file, ...yaml.fault(error.key, error.complaint) }])
      : error;
  }
}

/** What an error says is wrong in an author's files. Any other error is thrown again. */
export function problemsIn(error: unknown): SourceProblem[] {
  if (error instanceof CatalogueError) return error.complaints;
  if (!(error instanceof GrammarError)) throw error;
  const { file, line, column, problem, write } = error;
  return [{ file, line, column, key: '', problem, ...(write && { write }) }];
}

export function formatProblem(problem: SourceProblem): string {
  const { file, line, column } = problem;
  return `${[file, line, column ?? []].flat().join(':')}: ${wordsOf(problem)}`;
}
