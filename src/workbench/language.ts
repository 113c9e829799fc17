import type { Language } from '../index.js';

/** A definition is easily passed in place of the language that it defines. */
export function checkIsLanguage(language: Pick<Language, 'modes'> & { open: unknown }): void {
  if (typeof language?.open !== 'function')
    throw new TypeError('The language must be what `loadLanguage` or `defineLanguage` gives.');
}

/** What an editor in a page does with a failure of the language's own functions, unless it has an `onError`. */
export const logError = (error: Error) => console.error(error);

/** Whether its documents have references, renaming and an outline. */
export const knowsNames = (language: Language) => language.marksNames || language.definition.namesIn !== undefined;

/** Finding the uses of a common name in SQL binds most statements, which would hold up the cursor in a longer text. */
const LONGEST_MARKED = 100_000;

/** Whether an editor should mark the uses of the name at the cursor, in a text of this length. */
export function marksUses(language: Language, length: number): boolean {
  return language.marksNames || (language.definition.namesIn !== undefined && length <= LONGEST_MARKED);
}
