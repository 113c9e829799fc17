import type { Document } from '../../index.js';
import { withLineFeeds } from '../../workbench/lines.js';
import { printError } from '../io/console.js';
import { checkMode, type LanguageOptions } from './language-options.js';

/** Gives the function that opens a text as the options ask. */
export async function opener(options: LanguageOptions): Promise<(source: string) => Document> {
  const { mode, grammar } = options;
  const language = grammar
    ? await (await import('./grammar/read.js')).readLanguage(options)
    : (await import('../../sql/index.js')).sql;
  checkMode(mode, language.modes);
  const read = options.schema && (await (await import('./schema.js')).readSchema(options.schema, options.encoding));
  for (const problem of read?.problems ?? []) printError(problem);
  const all = { mode, schema: read?.schema };
  return (source) => language.open(withLineFeeds(source), all);
}
