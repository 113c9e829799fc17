import type { LanguageDefinition, Mode } from '../assist/definition.js';
import { defineLanguage, type Language } from '../assist/language.js';
import { readCatalogue } from '../catalogue/validate.js';
import { compileGrammars } from '../compiler/compile.js';

export interface LanguageSource {
  /** Ohm source text. */
  grammar: string;
  /** YAML source text. */
  strings?: string | readonly string[];
  /** Each mode names its grammar, or takes the last in the source. Default: one mode, named `default`. */
  modes?: Readonly<Record<string, Omit<Mode, 'grammar'> & { grammar?: string }>>;
}

export function definitionOf({ grammar, strings = [], modes = { default: {} } }: LanguageSource) {
  const tables = compileGrammars(grammar);
  const files = [strings]
    .flat()
    .map((text, index, all) => ({ name: all.length > 1 ? `strings[${index}]` : 'strings', text }));
  const compiled = Object.entries(modes).map(([name, mode]): [string, Mode] => {
    const table = mode.grammar === undefined ? Object.values(tables).at(-1) : tables[mode.grammar];
    if (!table) throw new RangeError(`The source has no grammar for the mode ${name}.`);
    return [name, { ...mode, grammar: table }];
  });
  return { modes: Object.fromEntries(compiled), strings: readCatalogue(files) } satisfies LanguageDefinition<
    object,
    undefined
  >;
}

/** Makes a language from source text at run time. Throws on a bad grammar or catalogue. */
export function loadLanguage(source: LanguageSource): Language {
  return defineLanguage(definitionOf(source));
}
