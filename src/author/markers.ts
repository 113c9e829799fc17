import { nearMisses } from '../driver/spelling.js';

/** What each marker's label is called. `Scope` has none. */
const LABELS = new Map<string, string | undefined>([
  ['Form', 'id'],
  ['Concept', 'topic'],
  ['concept', 'topic'],
  ['Hinted', 'mode'],
  ['hinted', 'mode'],
  ['Field', 'label'],
  ['Scope', undefined],
  ['scope', undefined],
  ['Declares', 'kind'],
  ['declares', 'kind'],
  ['Refers', 'kind'],
  ['refers', 'kind'],
]);

const MARKER = `(?<!\\w)(${[...LABELS.keys()].join('|')})`;
/** The text before an offset ends inside the arguments of a marker. */
const OPEN_MARKER = new RegExp(`${MARKER}\\s*[<(]([^<>=\\n]*)$`);

export interface Advice {
  problem: string;
  write?: string;
}

function declarationOf(marker: string): string {
  const label = LABELS.get(marker);
  return `${marker}<${label ? `${label}, ` : ''}body> = body`;
}

function useOf(marker: string, label = LABELS.get(marker)): string {
  return `${marker}<${LABELS.get(marker) ? `"${label}", ` : ''}${/^[a-z]/.test(marker) ? 'body' : 'Body'}>`;
}

/** For a rule that is named and shaped almost as a marker is, but is none. */
export function adviceOnMisuse(marker: string, fault: 'rule' | 'label'): Advice {
  return fault === 'rule'
    ? { problem: `${marker} marks nothing, since its rule is not that of a marker`, write: declarationOf(marker) }
    : {
        problem: `${marker} marks nothing here, since its first argument is not a name in quotes`,
        write: useOf(marker),
      };
}

/** Adds what to write to one of Ohm's messages, if that is about a marker. `offset` is where it points in `source`. */
export function withMarkerAdvice(problem: string, source: string, offset: number): Advice {
  const [, name = ''] = /\b[Rr]ule (\w+)/.exec(problem) ?? [];
  const isMarker = LABELS.has(name);
  const [, around, earlierArguments] =
    OPEN_MARKER.exec(source.slice(source.lastIndexOf('\n', offset) + 1, offset)) ?? [];
  const advice = (more: string, write: string) => ({ problem: `${problem}. ${more}`, write });

  if (problem.includes(' is not declared')) {
    const isApplied = /^\s*</.test(source.slice(offset + name.length));
    if (isApplied && isMarker)
      return advice('A marker is a rule of your own grammar', undeclaredIn(source, name).map(declarationOf).join('  '));
    const meant = isApplied && markerLike(name);
    if (meant && meant.toLowerCase() === name) return advice(`${meant} has no lexical twin`, useOf(meant));
    if (meant) return advice(`Did you mean the marker ${meant}?`, useOf(meant));
    if (around && LABELS.get(around) && !earlierArguments?.includes(',') && /^\w+\s*,/.test(source.slice(offset)))
      return advice("A marker's first argument is in quotes", useOf(around, name));
  }
  if (isMarker && problem.startsWith('Wrong number of arguments')) {
    const isWellDeclared = problem.includes(`expected ${LABELS.get(name) ? 2 : 1},`);
    return isWellDeclared
      ? { problem, write: useOf(name) }
      : advice('As a marker, it is declared otherwise', declarationOf(name));
  }
  if (isMarker && problem.startsWith('Invalid parameter'))
    return advice('Give those parts a rule of their own, and mark that', useOf(name));
  if (isMarker && problem.startsWith('Cannot apply syntactic rule')) {
    const twin = name.toLowerCase();
    if (LABELS.has(twin)) return advice('Use its lexical twin, and declare that', declarationOf(twin));
    return { problem: `${problem}. It has no lexical twin, so use it in a rule whose name starts with a capital` };
  }
  return around && problem.startsWith('Expected') ? { problem, write: useOf(around) } : { problem };
}

/** `first`, and the other markers that the source applies and does not declare. */
function undeclaredIn(source: string, first: string): string[] {
  const applied = [...source.matchAll(new RegExp(`${MARKER}\\s*<`, 'g'))].map(([, name]) => name ?? first);
  const isDeclared = (name: string) => new RegExp(`(?<!\\w)${name}\\s*<[\\w\\s,]*>\\s*(\\(.*?\\)\\s*)?=`).test(source);
  return [...new Set([first, ...applied])].filter((name) => name === first || !isDeclared(name));
}

function markerLike(name: string): string | undefined {
  const isLexical = (own: string) => /^[a-z]/.test(own);
  const markers = [...LABELS.keys()].sort(
    (one, other) => Number(isLexical(other) === isLexical(name)) - Number(isLexical(one) === isLexical(name)),
  );
  const isBegun = (marker: string) => name.length > 2 && marker.toLowerCase().startsWith(name.toLowerCase());
  return markers.find((marker) => isBegun(marker) || nearMisses(name, [marker]).length > 0);
}
