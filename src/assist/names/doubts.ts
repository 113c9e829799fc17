import { codeOf, type Finding } from '../../driver/finding.js';
import { firstIndex, type Range } from '../../driver/tree.js';
import { type Placed, shifted } from '../statement.js';
import type { NameModel, Occurrence } from './resolve.js';
import type { Scope } from './scope.js';

const WORDS = /[\p{L}\p{N}_]+/gu;
/** How many characters away a syntax error casts doubt on words. */
const REACH = 200;

const firstWordOf = (name: string) => name.match(WORDS)?.[0]?.toLowerCase() ?? name;

/** What syntax errors leave unsure about a text's names, since recovery only guesses at what was meant. */
export class Doubts {
  /** Where each word is that stands near an error, or that the parser never reached. */
  private readonly words = new Map<string, number[]>();
  /** The names that an error points at or follows, which may be no names at all. */
  private readonly suspects = new Set<Occurrence>();
  /** The scopes that may have been meant to end elsewhere, and the names that they declare. */
  private readonly scopes = new Set<Scope>();
  private readonly declaredInThose = new Set<string>();

  constructor(private readonly model: NameModel) {
    const unsure: Range[] = [];
    for (const placed of model.broken) {
      const [{ text, errors }, start] = placed;
      for (const error of errors) this.readError(error, placed);
      const range = unsureNesting(text, errors);
      if (range) unsure.push(shifted(range, start));
    }
    if (unsure.length === 0) return;
    // A scope around a whole statement is where it should be, whatever is wrong inside.
    const starts = new Set(model.broken.map(([{ range }, start]) => start + (range?.from ?? 0)));
    for (const scope of model.scopes) {
      if (scope.depth === 1 && starts.has(scope.from)) continue;
      const range = unsure[firstIndex(unsure, ({ to }) => scope.from <= to)];
      if (range && range.from <= scope.to) this.scopes.add(scope);
    }
    for (const { isDefinition, scope, name } of model.occurrences)
      if (isDefinition && this.scopes.has(scope)) this.declaredInThose.add(name.toLowerCase());
  }

  /** Whether a use of an unknown name may be no use at all, or may have lost its declaration to an error. */
  excusesUnknown(use: Occurrence): boolean {
    const mayDeclare = (at: number) => (at < use.from || use.to <= at) && !this.isKnownUse(at);
    return (
      this.suspects.has(use) ||
      this.declaredInThose.has(use.name.toLowerCase()) ||
      (this.words.get(firstWordOf(use.name))?.some(mayDeclare) ?? false)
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

  private readError(error: Finding, [{ text, errors }, start]: Placed): void {
    const { occurrences } = this.model;
    const before = text.slice(Math.max(error.from - REACH, 0), error.from);
    const code = before.trimEnd();
    const blank = before.slice(code.length);
    // A misspelt keyword is read as a name, and the parser stops only at the word after it.
    const blamesWordBefore = codeOf(error) !== 'syntax.incomplete' && !blank.includes('\n');
    const first = start + error.from - (blamesWordBefore ? blank.length : -1);
    let index = firstIndex(occurrences, ({ to }) => first <= to);
    for (let own = occurrences[index]; own && own.from < start + error.to; own = occurrences[++index])
      this.suspects.add(own);

    // The words run from the line of the token before the error to the line of its fix.
    const from = error.from - before.length + code.lastIndexOf('\n') + 1;
    const fixed = Math.min(Math.max(error.fixes?.[0]?.edits.at(-1)?.to ?? 0, error.to), error.to + REACH);
    const isReadOn = error !== errors.at(-1) || (occurrences[index]?.from ?? Infinity) < start + text.length;
    const to = isReadOn ? fixed + text.slice(fixed, fixed + REACH).search(/\n|$/) : text.length;
    for (const { 0: word, index: offset } of text.slice(from, to).matchAll(WORDS)) {
      const [key, at] = [word.toLowerCase(), start + from + offset];
      this.words.get(key)?.push(at) ?? this.words.set(key, [at]);
    }
  }
}

/** The part of a statement in which its errors may have paired the wrong openers and closers of blocks. */
function unsureNesting(text: string, errors: readonly Finding[]): Range | undefined {
  // In a text with braces, other brackets seldom hold a scope.
  const [opener, closer] = text.includes('{') ? [/\{/, /\}/] : [/[([]/, /[)\]]/];
  let [from, to] = [Infinity, 0];
  for (const error of errors) {
    const [code, found] = [codeOf(error), text.slice(error.from, error.to)];
    const written = error.fixes?.[0]?.edits.map(({ insert }) => insert).join() ?? '';
    // A closer that is missing may belong anywhere after its opener, and an opener anywhere before its closer.
    if (code === 'syntax.incomplete') [from, to] = [Math.min(from, error.to), text.length];
    if (opener.test(found) || closer.test(written) || (code === 'syntax.unclosed' && /\p{L}/u.test(found)))
      [from, to] = [Math.min(from, error.from), text.length];
    if (opener.test(written) || (closer.test(found) && code !== 'syntax.missing') || code === 'syntax.unopened')
      [from, to] = [0, Math.max(to, error.to)];
  }
  return from <= to ? { from, to } : undefined;
}
