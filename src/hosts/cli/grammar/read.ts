import { GrammarError, type LanguageSource, loadLanguage, ModeError, type ModeSources } from '../../../author/load.js';
import { CatalogueError, type Complaint } from '../../../catalogue/validate.js';
import { YamlFile } from '../../../catalogue/yaml-file.js';
import { validate } from '../../../generated/modes-validator.js';
import type { Language } from '../../../index.js';
import { withLineFeeds } from '../../../workbench/lines.js';
import { inBrief, UsageError } from '../../io/console.js';
import { nameOf, readText } from '../../io/files.js';
import type { GrammarOptions } from '../language-options.js';

export type Problem = Complaint & { column?: number };

/** The language in the files that the options name. A fault in them is wrong usage. */
export async function readLanguage(options: GrammarOptions): Promise<Language> {
  try {
    return await fromSources(options, loadLanguage);
  } catch (error) {
    throw new UsageError(inBrief(problemsIn(error).map(lineOf)));
  }
}

/** Reads the files that the options name, and gives what `use` makes of them. */
export async function fromSources<Result>(
  { grammar = [], strings = [], modes, encoding }: GrammarOptions,
  use: (source: LanguageSource) => Result,
): Promise<Result> {
  const read = async (file: string) => ({ name: nameOf(file), text: withLineFeeds(await readText(file, encoding)) });
  const source = { grammar: await Promise.all(grammar.map(read)), strings: await Promise.all(strings.map(read)) };
  if (modes === undefined) return use(source);

  const { name: file, text } = await read(modes);
  const yaml = new YamlFile(text, validate, ({ keyword }) =>
    keyword === 'additionalProperties' ? 'is not a known key' : undefined,
  );
  if (yaml.faults.length > 0) throw new CatalogueError(yaml.faults.map((fault) => ({ file, ...fault })));
  try {
    return use({ ...source, modes: yaml.data as ModeSources });
  } catch (error) {
    throw error instanceof ModeError
      ? new CatalogueError([{ file, ...yaml.fault(error.key, error.complaint) }])
      : error;
  }
}

/** What an error says is wrong in an author's files. Any other error is thrown again. */
export function problemsIn(error: unknown): Problem[] {
  // After a file's first fault of YAML syntax, which has no key, the others mostly follow from it.
  if (error instanceof CatalogueError)
    return error.complaints.filter(({ file, key }, index, all) => key || all[index - 1]?.file !== file);
  if (!(error instanceof GrammarError)) throw error;
  const { file, line, column, problem } = error;
  return [{ file, line, column, key: '', problem }];
}

export function lineOf({ file, line, column, key, problem }: Problem): string {
  return `${[file, line, column ?? []].flat().join(':')}: ${key}${key && ' '}${problem}`;
}
