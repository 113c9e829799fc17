import { nearMisses } from '../../../toolkit.js';

function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/ies$/, 'y')
    .replace(/e?s$|e$/, '');
}

/** The nearest of the known names, allowing for a slip, a plural, or other ways to part words. */
export function suggestion(typed: string, known: readonly { name: string }[]): string | undefined {
  const names = known.map(({ name }) => name);
  const stem = stemOf(typed);
  const mayShare = (name: string) =>
    stem.length < 2 || name.charAt(0).toLowerCase() === stem.charAt(0) || /^[\s_-]/.test(name);
  return names.find((name) => mayShare(name) && stemOf(name) === stem) ?? nearMisses(typed, names)[0];
}
