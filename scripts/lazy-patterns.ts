import type { Plugin } from 'rolldown';

interface Literal {
  start: number;
  end: number;
  regex: { pattern: string; flags: string };
}

/**
 * V8 checks each literal pattern as it loads a module, and one with a Unicode class such as `\p{L}` takes it a tenth of a
 * millisecond. So those in functions are made when they are first used.
 * All calls then share one object, so a sticky one must be given its `lastIndex` each time. Global ones stay as they are.
 */
export const lazyPatterns: Plugin = {
  name: 'lazy-patterns',
  transform(code) {
    if (!code.includes('\\p{')) return undefined;
    const literals = literalsInFunctions(this.parse(code), false)
      .filter(({ regex }) => regex.pattern.includes('\\p{') && !regex.flags.includes('g'))
      .sort((one, other) => other.start - one.start);
    return literals.reduce((result, { start, end, regex }) => {
      const made = `(pattern${start} ??= new RegExp(${JSON.stringify(regex.pattern)}, '${regex.flags}'))`;
      return `${result.slice(0, start)}${made}${result.slice(end)}\nvar pattern${start};`;
    }, code);
  },
};

function literalsInFunctions(node: unknown, isInFunction: boolean): Literal[] {
  if (typeof node !== 'object' || node === null) return [];
  if ('regex' in node) return isInFunction ? [node as Literal] : [];
  return Object.values(node).flatMap((inner) => literalsInFunctions(inner, isInFunction || 'params' in node));
}
