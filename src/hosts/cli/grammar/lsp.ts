import { resolve } from 'node:path';
import { optionsIn, type SetUp } from '../../lsp/set-up.js';
import type { LanguageOptions } from '../language-options.js';
import { readLanguage } from './read.js';

/** Serves every file in the author's language, which is read again each time that they save it. */
export function grammarSetUp(flags: LanguageOptions): SetUp {
  const { grammar = [], strings = [], modes = [], mode } = flags;
  return async ({ settings, watch }) => {
    for (const file of [grammar, strings, modes].flat()) watch(resolve(file));
    const service = { language: await readLanguage(flags), options: optionsIn({ mode, ...settings }) };
    return () => service;
  };
}
