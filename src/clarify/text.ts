import type { Strings } from '../catalogue/catalogue.js';
import { textsOf } from '../catalogue/texts.js';
import { strings as builtIn, type Placeholders } from '../generated/clarify-strings.js';

export const textIn = (strings: Strings | undefined) => textsOf<Placeholders>(builtIn, strings);

/** For the mistakes of a program, which no user is meant to see. */
export const text = textIn(undefined);
