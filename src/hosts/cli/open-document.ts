import type { Document } from '../../index.js';
import { withLineFeeds } from '../../workbench/index.js';
import { checkMode, type LanguageOptions } from './options.js';
import { strings } from './text.js';

/** Gives the function that opens a text as the options ask. */
export async function documentOpener(options: LanguageOptions): Promise<(source: string) => Document> {
  const { mode, grammar } = options;
  const language = grammar
    ? await (await import('./grammar/read.js')).readLanguage(options)
    : (await import('../../sql/index.js')).sql;
  checkMode(mode, language.modes);
  const schema = options.schema && (await (await import('./schema.js')).readSchema(options.schema, options.encoding));
  const all = { mode, schema, strings };
  return (source) => language.open(withLineFeeds(source), all);
}
