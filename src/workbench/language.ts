import type { Language } from '../index.js';

/** A definition is easily passed in place of the language that it defines. */
export function checkIsLanguage(language: Pick<Language, 'modes'> & { open: unknown }): void {
  if (typeof language?.open !== 'function')
    throw new TypeError('The language must be what `loadLanguage` or `defineLanguage` gives.');
}
