import { codeOf } from '../../driver/finding.js';
import { firstIndex, type Range } from '../../driver/tree.js';
import type { Placed } from '../statement.js';
import type { NameModel, Occurrence } from './resolve.js';
import type { Scope } from './scope.js';

const WORDS = /[\p{L}\p{N}_]+/gu;
/** How far along its line a syntax error casts doubt. */
const REACH = 200;

const firstWordOf = (name: string) => name.match(WORDS)?.[0]?.toLowerCase() ?? name;

/** What syntax errors leave unsure about a text's names, since recovery only guesses at what was meant. */
export class Doubts {
  /** Where each word is that stands near an error, or that the parser never reached. */
  private readonly words = new Map<string, number[]>();
  /** The names that are part of an error, or right next to one. */
  private readonly suspects = new Set<Occurrence>();
  /** Those that may have been meant to start or end elsewhere. */
  private readonly scopes = new Set<Scope>();
  private readonly declaredInThose = new Set<string>();

  constructor(private readonly model: NameModel) {
    const { broken, occurrences, scopes } = model;
    const edges: Range[] = [];
    for (const placed of broken) edges.push(...this.readErrors(placed, occurrences));
    for (const scope of broken.length > 0 ? scopes : []) {
      const near = edges[firstIndex(edges, ({ to }) => scope.to <= to)];
      if (this.scopes.has(scope.parent as Scope) || (near && near.from <= scope.to)) this.scopes.add(scope);
    }
    for (const { isDefinition, scope, name } of this.scopes.size > 0 ? occurrences : [])
      if (isDefinition && this.scopes.has(scope)) this.declaredInThose.add(firstWordOf(name));
  }

  /** Whether a use of an unknown name may be no use at all, or may have lost its declaration to an error. */
  excusesUnknown(use: Occurrence): boolean {
    const word = firstWordOf(use.name);
    return (
      this.suspects.has(use) ||
      this.declaredInThose.has(word) ||
      (this.words.get(word)?.some((at) => (at < use.from || use.to <= at) && !this.isKnownUse(at)) ?? false)
    );
  }

  excusesDuplicate(declaration: Occurrence): boolean {
    return this.suspects.has(declaration) || this.scopes.has(declaration.scope);
  }

  isNearError(name: string): boolean {
    return this.words.has(firstWordOf(name));
  }

  private isKnownUse(offset: number): boolean {
    const { occurrences } = this.model;
    const own = occurrences[firstIndex(occurrences, ({ to }) => offset < to)];
    return own !== undefined && own.from <= offset && own.symbol !== undefined && !own.isDefinition;
  }

  /** Notes the words and names near a statement's errors. Gives, in order, the places where a scope may have ended wrongly. */
  private readErrors([{ text, errors }, start]: Placed, occurrences: readonly Occurrence[]): Range[] {
    const edges: Range[] = [];
    for (const error of errors) {
      const before = text.slice(Math.max(error.from - REACH, 0), error.from);
      const after = text.slice(error.to, error.to + REACH);
      const next = firstIndex(
        occurrences,
        ({ to }) => start + error.from - (/[ \t]*$/.exec(before)?.[0].length ?? 0) <= to,
      );
      let index = next;
      for (let own = occurrences[index]; own && own.from < start + error.to; own = occurrences[++index])
        this.suspects.add(own);

      // An error at the start of a line is often that of the line before.
      const from = error.from - (before.length - before.trimEnd().lastIndexOf('\n') - 1);
      const isReadOn = (occurrences[index]?.from ?? Infinity) < start + text.length;
      const to = isReadOn || error !== errors.at(-1) ? error.to + after.search(/\n|$/) : text.length;
      for (const { 0: word, index: at } of text.slice(from, to).toLowerCase().matchAll(WORDS))
        this.words.get(word)?.push(start + from + at) ?? this.words.set(word, [start + from + at]);
      if (/incomplete|unclosed/.test(codeOf(error)))
        edges.push({ from: start + text.trimEnd().length, to: start + text.length });
    }
    return edges;
  }
}
