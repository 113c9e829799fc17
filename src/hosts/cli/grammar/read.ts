import { resolve } from 'node:path';
import { type LanguageSource, loadLanguage } from '../../../author/index.js';
import type { DocumentOptions, Language } from '../../../index.js';
import { formatProblem, problemsIn, withModes } from '../../../workbench/author/index.js';
import { UsageError, withLineFeeds } from '../../../workbench/index.js';
import type { SetUp } from '../../lsp/index.js';
import type { GrammarOptions, LanguageOptions } from '../options.js';
import { inBrief, nameOf, readText } from '../text.js';

/** The language in the files that the options name. A fault in them throws a `UsageError`. */
export async function readLanguage(options: GrammarOptions): Promise<Language> {
  try {
    return await fromSources(options, loadLanguage);
  } catch (error) {
    throw new UsageError(inBrief(problemsIn(error).map(formatProblem)));
  }
}

/** Reads the files that the options name, and calls `use` with their texts. */
export async function fromSources<Result>(
  { grammar = [], strings = [], modes, encoding }: GrammarOptions,
  use: (source: LanguageSource) => Result,
): Promise<Result> {
  const read = async (file: string) => ({ name: nameOf(file), text: withLineFeeds(await readText(file, encoding)) });
  const source = { grammar: await Promise.all(grammar.map(read)), strings: await Promise.all(strings.map(read)) };
  return modes === undefined ? use(source) : withModes(source, await read(modes), use);
}

/** Serves every file in the author's language, which is read again each time that they save it. */
export function grammarSetUp(flags: LanguageOptions): SetUp {
  const { grammar = [], strings = [], modes = [] } = flags;
  return async ({ settings, watch }) => {
    for (const file of [grammar, strings, modes].flat()) watch(resolve(file));
    const { mode = flags.mode, severity }: DocumentOptions = settings;
    const service = { language: await readLanguage(flags), options: { mode, severity } };
    return () => service;
  };
}
