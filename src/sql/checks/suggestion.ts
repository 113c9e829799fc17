import { nearMisses } from '../../toolkit.js';

function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/ies$/, 'y')
    .replace(/e?s$|e$/, '');
}

/** The nearest of `names`, allowing for a slip, a plural, or other ways to part words. */
export function suggestion(typed: string, names: readonly string[]): string | undefined {
  const stem = stemOf(typed);
  return names.find((name) => stemOf(name) === stem) ?? nearMisses(typed, names)[0];
}
