import type { Range } from '../../driver/tree.js';
import { keyOf, type NameKind } from './kinds.js';

/** What a name stands for. */
export interface NameSymbol {
  name: string;
  kind: NameKind;
  /** A name that is built in, or that comes from a REPL's earlier input, has none. */
  declaration: Range | undefined;
  /** The offset from which it is seen in its scope. */
  seenFrom: number;
}

/** For each kind, by its index, the symbols by their keys. */
export type SymbolTables = (Map<string, NameSymbol> | undefined)[];

export class Scope implements Range {
  constructor(
    public from: number,
    public to: number,
    public parent: Scope | undefined,
    /** How many `Scope` markers are around its text. */
    readonly depth = 0,
    private tables: SymbolTables = [],
  ) {}

  /** Empties it, and moves it along in a text whose outermost scope is now `top`. */
  reset(shift: number, top: Scope): void {
    this.from += shift;
    this.to += shift;
    if (this.depth === 1) this.parent = top;
    if (this.tables.length > 0) this.tables = [];
  }

  /** It replaces any symbol of the same kind and name. */
  add(symbol: NameSymbol): void {
    const { kind, name } = symbol;
    const table = this.tables[kind.index] ?? new Map<string, NameSymbol>();
    this.tables[kind.index] = table.set(keyOf(kind, name), symbol);
  }

  own(kind: NameKind, name: string): NameSymbol | undefined {
    return this.tables[kind.index]?.get(keyOf(kind, name));
  }

  ownSymbols(kind: NameKind): Iterable<NameSymbol> {
    return this.tables[kind.index]?.values() ?? [];
  }

  /** The innermost symbol that a use at `offset` sees. */
  lookUp(kinds: readonly NameKind[], name: string, offset: number): NameSymbol | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      for (const kind of kinds) {
        const symbol = scope.own(kind, name);
        if (symbol && symbol.seenFrom <= offset) return symbol;
      }
    }
    return undefined;
  }

  /** The symbols that are declared for a use at `offset`, innermost first. Those that others shadow are among them. */
  *seenAt(kinds: readonly NameKind[], offset: number): Generator<NameSymbol> {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent)
      for (const kind of kinds)
        for (const symbol of scope.ownSymbols(kind)) if (symbol.seenFrom <= offset) yield symbol;
  }
}

/** A symbol that the text does not declare. */
export function givenSymbol(kind: NameKind, name: string): NameSymbol {
  return { name, kind, declaration: undefined, seenFrom: 0 };
}
