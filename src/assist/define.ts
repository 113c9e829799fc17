import { layoutRepairs } from '../driver/layout/repairs.js';
import { Reuse } from '../driver/long/recovery.js';
import { strings as namesStrings } from '../generated/names-strings.js';
import type { AnyDefinition, GrammarNames, LanguageDefinition } from './definition.js';
import { checkDefinition } from './guard/definition.js';
import { type ErrorHandler, guarded } from './guard/functions.js';
import { defineBuiltInLanguage, type Language } from './language.js';
import { namesOf } from './names/names.js';
import { wordsAndSymbols } from './unsupplied.js';

/** Throws a `LanguageError` for a mistake in the definition. So do its documents, when one of its functions fails. */
export function defineLanguage<Options = object, World = undefined, Names extends GrammarNames = GrammarNames>(
  definition: LanguageDefinition<Options, World, Names>,
): Language<Options, Names> {
  const own = definition as unknown as AnyDefinition;
  checkDefinition(own);
  const parts = {
    names: namesOf(own),
    namesStrings,
    newReuse: () => new Reuse(),
    layout: layoutRepairs,
    unsupplied: wordsAndSymbols,
  };
  const languages = new WeakMap<ErrorHandler, Language<Options, Names>>();
  const reportingTo = (onError: ErrorHandler = rethrow) => {
    if (typeof onError !== 'function') throw new TypeError('`onError` is a function.');
    const language =
      languages.get(onError) ?? defineBuiltInLanguage(guarded(own, onError) as unknown as typeof definition, parts);
    languages.set(onError, language);
    return language;
  };
  return { ...reportingTo(), open: (text, options) => reportingTo(options?.onError).open(text, options) };
}

function rethrow(error: Error): never {
  throw error;
}
