import { strings as engineStrings } from '../../generated/engine-strings.js';
import { strings as own, type Placeholders } from '../../generated/steps-strings.js';
import type { Strings } from '../../index.js';
import { Catalogue, excerpt, type Say, say as sayAny, type Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';

export const say: Say<Placeholders> = sayAny;

export const catalogueWith = (strings: Strings | undefined) => new Catalogue([own, engineStrings]).under(strings);

/** Such as "1 row" or "7 rows". */
export function some(count: number, unit: 'rows' | 'groups' | 'pairs' | 'columns' | 'repeats' = 'rows'): Wording {
  return count === 1 ? say(`cli.steps.${unit}.one`) : say(`cli.steps.${unit}.many`, { count: numeral(count) });
}

/** The user's text, fit to stand between backticks. */
export const code = (text: string) => excerpt(text).replaceAll('`', '"');
