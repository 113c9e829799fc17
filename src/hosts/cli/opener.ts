import type { Document } from '../../index.js';
import { checkMode, type LanguageOptions } from './language-options.js';
import { withLineFeeds } from './lines.js';
import { complain } from './output.js';

/** Gives the function that opens a text as the options ask. */
export async function opener(options: LanguageOptions): Promise<(source: string) => Document> {
  const { mode, grammar } = options;
  const language = grammar
    ? await (await import('./grammar/read.js')).readLanguage(options)
    : (await import('../../sql/index.js')).sql;
  checkMode(mode, language.modes);
  const read = options.schema && (await (await import('./schema.js')).readSchema(options.schema, options.encoding));
  for (const problem of read?.problems ?? []) complain(problem);
  const all = { mode, schema: read?.schema };
  return (source) => language.open(withLineFeeds(source), all);
}
