import { excerpt, type Finding, listed } from '../../driver/finding.js';
import { once } from '../../driver/memoize.js';
import { nearMisses } from '../../driver/spelling.js';
import { changeTo } from '../../driver/stop.js';
import type { Doubts } from './doubts.js';
import type { NameKind } from './kinds.js';
import type { NameModel, Occurrence } from './resolve.js';
import { kindWording, say } from './wording.js';

type NameFinding = Finding & { mode: string };

const MOST_SUGGESTIONS = 3;
/** Each unknown name is compared with all that it could see. Past this many comparisons, the rest get no suggestion. */
const MOST_COMPARISONS = 50_000;

/** The unknown and duplicate names of a document, in order. */
export function findingsOf({ occurrences }: NameModel, allKinds: readonly NameKind[], doubts: Doubts): NameFinding[] {
  const wrong = occurrences.filter(({ symbol, clash }) => !symbol || clash);
  const kindsByName = once(() => {
    const all = new Map(wrong.map(({ name }) => [name, new Set<NameKind>()]));
    for (const { isDefinition, symbol, name } of occurrences)
      if (isDefinition && symbol) all.get(name)?.add(symbol.kind);
    return all;
  });

  let comparisons = 0;
  const suggestionsFor = ({ scope, kinds, name, from }: Occurrence) => {
    const letters = lettersOf(name);
    const seen: string[] = [];
    for (const symbol of comparisons < MOST_COMPARISONS ? scope.seenAt(kinds, from) : []) {
      comparisons++;
      const own = lettersOf(symbol.name);
      if (hasAtMostTwo(own & ~letters) && hasAtMostTwo(letters & ~own)) seen.push(symbol.name);
    }
    return nearMisses(name, seen).slice(0, MOST_SUGGESTIONS);
  };

  const unknown = (use: Occurrence): Pick<Finding, 'message' | 'fixes'> => {
    const { scope, kinds, from } = use;
    const values = { name: excerpt(use.name), kind: listed(kinds.map(kindWording), 'or') };
    if (scope.lookUp(kinds, use.name, Infinity)) return { message: say('message.name.unknown.early', values) };
    const other = scope.lookUp(allKinds, use.name, from);
    const near = suggestionsFor(use);
    const fixes = near.map((name) => changeTo(use, name));
    if (other)
      return { message: say('message.name.unknown.other_kind', { ...values, other: kindWording(other.kind) }), fixes };
    if (kinds.some((kind) => kindsByName().get(use.name)?.has(kind)))
      return { message: say('message.name.unknown.out_of_scope', values), fixes };
    if (near.length === 0) return { message: say('message.name.unknown', values) };
    const quoted = near.map((text) => say('phrase.code', { text: excerpt(text) }));
    return { message: say('message.name.unknown.near', { ...values, near: listed(quoted, 'or') }), fixes };
  };

  const findings: NameFinding[] = [];
  for (const own of wrong) {
    const { clash, from, to } = own;
    const mode = own.placed[0].mode.name;
    if (!clash && !doubts.excusesUnknown(own)) findings.push({ from, to, mode, ...unknown(own) });
    if (clash && !doubts.excusesDuplicate(own)) {
      const message = say('message.name.duplicate', { name: excerpt(clash.name), kind: kindWording(clash.kind) });
      findings.push({ from, to, mode, message });
    }
  }
  return findings;
}

/** A bit for each letter, in either case. Two edits add or remove two at most, which rules most names out quickly. */
function lettersOf(name: string): number {
  let bits = 0;
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    if (code < 0x80) bits |= 1 << (code % 32);
  }
  return bits;
}

function hasAtMostTwo(bits: number): boolean {
  const rest = bits & (bits - 1);
  return (rest & (rest - 1)) === 0;
}
