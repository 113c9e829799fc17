// Nearly every phrase that is tried fails on its first letter. Knowing those letters lets it be passed over uncalled.

/** A set of the letters a to z, one bit each, with one more bit for all other characters. */
export type Initials = number;

const OTHER: Initials = 1 << 26;
export const ANY_INITIAL: Initials = 2 * OTHER - 1;

export function initialAt(lowered: string, at: number): Initials {
  const letter = lowered.charCodeAt(at) - 0x61;
  return letter >= 0 && letter < 26 ? 1 << letter : OTHER;
}

/** At least the letters that a match of a pattern can start with: those at the start of a branch or after a group. */
export function initialsOf(source: string): Initials {
  if (/[.[\\]/.test(source) || new RegExp(`^(?:${source})$`).test('')) return ANY_INITIAL;
  let initials = OTHER;
  for (const { index } of source.matchAll(/(?<=^|[|:?*(){}])[a-z]/g)) initials |= initialAt(source, index);
  return initials;
}
