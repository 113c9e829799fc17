import { resolve } from 'node:path';
import type { DocumentOptions } from '../../../index.js';
import type { SetUp } from '../../lsp/index.js';
import type { LanguageOptions } from '../options.js';
import { readLanguage } from './read.js';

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
