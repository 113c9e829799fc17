import type { Strings } from '../../index.js';

/** The build keeps this module apart, as assets/strings.js, so that `clausewise playground --strings` can replace it. */
export const strings: Strings | undefined = undefined;
