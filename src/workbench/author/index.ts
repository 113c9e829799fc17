import { GrammarError, type LanguageSource, ModeError, type ModeSources } from '../../author/load.js';
import { CatalogueError, type CatalogueFile, type Complaint } from '../../catalogue/validate.js';
import { YamlFile } from '../../catalogue/yaml-file.js';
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
  const yaml = new YamlFile(text, validate, ({ keyword }) =>
    keyword === 'additionalProperties' ? 'is not a known key' : undefined,
  );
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
  // After a file's first fault of YAML syntax, which has no key, the others mostly follow from it.
  if (error instanceof CatalogueError)
    return error.complaints.filter(({ file, key }, index, all) => key || all[index - 1]?.file !== file);
  if (!(error instanceof GrammarError)) throw error;
  const { file, line, column, problem } = error;
  return [{ file, line, column, key: '', problem }];
}

export function formatProblem({ file, line, column, key, problem }: SourceProblem): string {
  return `${[file, line, column ?? []].flat().join(':')}: ${key}${key && ' '}${problem}`;
}
