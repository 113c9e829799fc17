import type { Range, Span } from '../../driver/tree.js';
import type { Placed, Statement } from '../statement.js';
import type { NameKind, NameKinds } from './kinds.js';
import { type NameSymbol, Scope } from './scope.js';

/** A declaration or a use of a name, in offsets of the document. */
export interface Occurrence extends Range {
  name: string;
  kinds: readonly NameKind[];
  isDefinition: boolean;
  scope: Scope;
  /** A use of an unknown name has none. */
  symbol: NameSymbol | undefined;
  /** For a duplicate, the symbol that had the name first. */
  clash: NameSymbol | undefined;
  placed: Placed;
}

/** What the names of a document stand for. The lists are in the order of the text. */
export interface NameModel {
  /** The scope of the whole text. */
  top: Scope;
  scopes: Scope[];
  occurrences: Occurrence[];
  /** The statements with syntax errors. */
  broken: Placed[];
}

/** A statement's scopes and names, which are kept for as long as the statement is, and moved when it moves. */
interface Marked {
  start: number;
  scopes: Scope[];
  occurrences: Occurrence[];
}

const marked = new WeakMap<Statement, Marked>();

/**
 * Resolves the names of statements, whole or not, from their spans alone. `earlier` is the scope that the text continues.
 * It reuses the parts of any earlier model of the same statements, which must not be read again.
 */
export function resolve(statements: readonly Placed[], kinds: NameKinds, earlier: Scope): NameModel {
  const top = new Scope(0, Infinity, earlier);
  const broken = statements.filter(([{ errors }]) => errors.length > 0);
  const model: NameModel = { top, scopes: [], occurrences: [], broken };
  for (const placed of statements) collect(placed, kinds, model);

  const isHoisted = (own: Occurrence) => own.isDefinition && own.kinds[0]?.hoisted;
  const hoisted = kinds.all.some((kind) => kind.hoisted) ? model.occurrences.filter(isHoisted) : [];
  const declarations = new Map<NameSymbol, Occurrence>();
  for (const own of hoisted) declarations.set(declare(own), own);
  for (const own of model.occurrences) {
    if (!own.isDefinition) own.symbol = own.scope.lookUp(own.kinds, own.name, own.from);
    else if (!own.symbol) declare(own);
    // A hoisted name is entered first, but of two declarations the later in the text is the duplicate.
    const rival = own.clash && declarations.get(own.clash);
    if (rival && rival.from > own.from) [rival.clash, own.clash] = [own.symbol, undefined];
  }
  return model;
}

function collect(placed: Placed, kinds: NameKinds, { top, scopes, occurrences }: NameModel): void {
  const statement = placed[0];
  const start = placed[1];
  let own = marked.get(statement);
  if (!own) {
    own = markedIn(placed, kinds, top);
    marked.set(statement, own);
  }
  const shift = start - own.start;
  own.start = start;
  for (const scope of own.scopes) {
    scope.reset(shift, top);
    scopes.push(scope);
  }
  for (const occurrence of own.occurrences) {
    occurrence.from += shift;
    occurrence.to += shift;
    if (occurrence.scope.depth === 0) occurrence.scope = top;
    occurrence.symbol = occurrence.clash = undefined;
    occurrence.placed = placed;
    occurrences.push(occurrence);
  }
}

function markedIn(placed: Placed, kinds: NameKinds, top: Scope): Marked {
  const [{ text, result }, start] = placed;
  const [scopeSpans, nameSpans]: [Span[], Span[]] = [[], []];
  for (const span of result.spans) {
    if (span.kind === 'scope') scopeSpans.push(span);
    else if (span.kind === 'declares' || span.kind === 'refers') nameSpans.push(span);
  }
  scopeSpans.sort((one, other) => one.from - other.from || other.to - one.to);
  nameSpans.sort((one, other) => one.from - other.from);

  const own: Marked = { start, scopes: [], occurrences: [] };
  let scope = top;
  const leaveScopesBefore = (offset: number) => {
    while (scope.to <= start + offset) scope = scope.parent as Scope;
  };
  const enterScopesUpTo = (offset: number) => {
    for (let span = scopeSpans[own.scopes.length]; span && span.from <= offset; span = scopeSpans[own.scopes.length]) {
      leaveScopesBefore(span.from);
      scope = new Scope(start + span.from, start + span.to, scope, scope.depth + 1);
      own.scopes.push(scope);
    }
  };
  for (const span of nameSpans) {
    // A lexical rule may take in the spaces after a name.
    const name = text.slice(span.from, span.to).trimEnd();
    if (name === '') continue;
    enterScopesUpTo(span.from);
    leaveScopesBefore(span.from);
    own.occurrences.push({
      from: start + span.from,
      to: start + span.from + name.length,
      name,
      kinds: kinds.labelled(span.name),
      isDefinition: span.kind === 'declares',
      scope,
      symbol: undefined,
      clash: undefined,
      placed,
    });
  }
  enterScopesUpTo(Infinity);
  return own;
}

function declare(occurrence: Occurrence): NameSymbol {
  const { name, scope, from, to } = occurrence;
  const kind = occurrence.kinds[0] as NameKind;
  const same = scope.own(kind, name);
  for (const rival of kind.rivals) {
    if (rival.repeatable && kind.repeatable) continue;
    occurrence.clash ??= scope.own(rival, name) ?? (scope.depth === 0 ? scope.parent?.own(rival, name) : undefined);
  }
  const seenFrom = same?.seenFrom ?? (kind.hoisted ? 0 : to);
  occurrence.symbol = same && kind.repeatable ? same : { name, kind, declaration: { from, to }, seenFrom };
  // Uses mean the first of two hoisted duplicates, and otherwise the latest so far.
  if (!same || !kind.hoisted) scope.add(occurrence.symbol);
  return occurrence.symbol;
}
