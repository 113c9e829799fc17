import { textsOf } from '../catalogue/texts.js';
import { strings as defaults, type Placeholders } from '../generated/workbench-strings.js';
import type { Strings } from '../index.js';

/** Gives the text for a key of strings/en-US/workbench. */
export type Text = ReturnType<typeof textWith>;

/** The user's `strings` replace the workbench's own, key by key. */
export const textWith = (strings: Strings | undefined) => textsOf<Placeholders>(defaults, strings);

/** Wrong usage, or a file that cannot be read. Its message is for the user. */
export class UsageError extends Error {}
