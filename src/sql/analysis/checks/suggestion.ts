import { nearMisses } from '../../../toolkit.js';
import type { Catalog } from '../../model/catalog.js';
import type { Named } from '../../model/names.js';

const namesOf = (known: readonly Named[]) => known.map(({ name }) => name);

function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/ies$/, 'y')
    .replace(/e?s$|e$/, '');
}

/** The nearest of the known names, allowing for a slip, a plural, or other ways to part words. */
export function suggestion(typed: string, known: readonly Named[]): string | undefined {
  const names = namesOf(known);
  const stem = stemOf(typed);
  const mayShare = (name: string) =>
    stem.length < 2 || name.charAt(0).toLowerCase() === stem.charAt(0) || /^[\s_-]/.test(name);
  return names.find((name) => mayShare(name) && stemOf(name) === stem) ?? nearMisses(typed, names)[0];
}

/**
 * Makes a `suggestion` for tables, which looks only at those with names near the typed one. It keeps an index that
 * follows the catalog, so each caller that goes through a script makes its own.
 */
export function tableSuggester(): (typed: string, catalog: Catalog, ctes?: Iterable<Named>) => string | undefined {
  const byStem = ({ name }: Named) => [stemOf(name)];
  const byName = ({ name }: Named) => [name.toLowerCase()];
  return (typed, { tables }, ctes = []) => {
    const [lower, known] = [typed.toLowerCase(), [...ctes, ...tables.search(byStem, stemOf(typed))]];
    // Names that are two edits away are many more, and matter only if none is nearer.
    const nearest = tables.search(byName, lower, 1);
    const isNear = nearMisses(typed, namesOf(nearest)).length > 0;
    return suggestion(typed, known.concat(isNear ? nearest : tables.search(byName, lower, 2)));
  };
}
