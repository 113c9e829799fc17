import type { Wording } from '../../catalogue/wording.js';
import { applyEdits } from '../../driver/draft.js';
import { once } from '../../driver/memoize.js';
import { type Edit, firstIndex, type Range } from '../../driver/tree.js';
import type { NameReference, OutlineItem, SymbolInfo, SymbolName } from '../answers.js';
import type { AnyDefinition, Candidate } from '../definition.js';
import type { CursorGap } from '../gap.js';
import { Segments } from '../segments.js';
import { Doubts } from './doubts.js';
import { findingsOf } from './findings.js';
import { NameKinds } from './kinds.js';
import { outlineOf } from './outline.js';
import { obstacleTo, renamed } from './rename.js';
import { type Occurrence, resolve } from './resolve.js';
import { givenSymbol, type NameSymbol, Scope, type SymbolTables } from './scope.js';
import { builtInDetail, kindWording, say } from './wording.js';

/** Names come before the keywords, even those that fit the text after them. */
const RANK = 50;
const QUOTED = /^(["'`])(.+)\1$/;

/** Gives the names of a document's text, which may go on from those that earlier texts have declared. */
export type NamesOfText = (segments: Segments, earlier?: SymbolTables) => DocumentNames;

/** It gives nothing for a language whose grammars mark no names. */
export function namesOf(definition: AnyDefinition): NamesOfText | undefined {
  const kinds = new NameKinds(definition);
  if (kinds.all.length === 0) return undefined;
  const builtIn = new Scope(0, Infinity, undefined);
  for (const kind of kinds.all) for (const name of kind.builtIn ?? []) builtIn.add(givenSymbol(kind, name));
  return (segments, earlier) => new DocumentNames(segments, kinds, new Scope(0, Infinity, builtIn, 0, earlier));
}

/** The answers that come from `Scope`, `Declares` and `Refers`. It holds for one text: an edit needs a new one. */
export class DocumentNames {
  private readonly model = once(() => resolve(this.segments.placed(), this.kinds, this.earlier));
  private readonly doubts = once(() => new Doubts(this.model()));
  readonly findings = once(() => findingsOf(this.model(), this.kinds.all, this.doubts()));

  constructor(
    private readonly segments: Segments,
    private readonly kinds: NameKinds,
    private readonly earlier: Scope,
  ) {}

  /** The names in scope that could be used at a gap and start with what is typed, innermost first. */
  candidates(gap: CursorGap): Candidate[] {
    const uses = gap.probe.expected.filter(({ marker }) => marker?.kind === 'refers');
    if (!uses[0]) return [];
    const { from } = gap.range;
    const kinds = [...new Set(uses.flatMap(({ marker }) => this.kinds.labelled(marker?.name ?? '')))];
    const candidates: Candidate[] = [];
    for (const symbol of this.scopeAt(gap, uses[0].scopes).seenAt(kinds, from)) {
      const { name, kind, declaration } = symbol;
      const label = QUOTED.exec(name)?.[2] ?? name;
      if (gap.matches(label) && name.startsWith(gap.quote ?? '') && declaration?.from !== from)
        candidates.push({ label, insert: name, kind: kind.name, detail: this.detailOf(symbol), rank: RANK });
    }
    return candidates;
  }

  symbolAt(offset: number): (Omit<SymbolInfo, 'detail'> & { detail: Wording }) | undefined {
    const { symbol, from = 0, to = 0 } = this.occurrenceAt(offset) ?? {};
    if (!symbol) return undefined;
    const { kind, name, declaration } = symbol;
    return {
      kind: kind.name,
      name,
      detail: this.detailOf(symbol),
      from,
      to,
      ...(declaration && { definition: { ...declaration } }),
    };
  }

  definitionOf({ kind, name }: SymbolName): Range | undefined {
    const own = this.kinds.all.find((known) => known.name === kind);
    const declaration = own && this.model().top.own(own, name)?.declaration;
    return declaration && { ...declaration };
  }

  references(offset: number): NameReference[] {
    const symbol = this.occurrenceAt(offset)?.symbol;
    const all = symbol ? this.model().occurrences.filter((own) => own.symbol === symbol) : [];
    return all.map(({ from, to, isDefinition }) => ({ from, to, isDefinition }));
  }

  /** The name at `offset`, or why it cannot be renamed. */
  renamable(offset: number): Occurrence | Wording {
    const target = this.occurrenceAt(offset);
    if (target) return obstacleTo(target, this.model(), this.doubts()) ?? target;
    return say('phrase.rename.no_name');
  }

  rename(offset: number, name: string): Edit[] | Wording {
    const target = this.renamable(offset);
    if ('key' in target) return target;
    const { text, mode } = this.segments;
    return renamed(target, name, this.model(), this.doubts(), (edits) =>
      resolve(new Segments(applyEdits(text, edits), mode).placed(), this.kinds, this.earlier),
    );
  }

  outline(): OutlineItem[] {
    return outlineOf(this.model());
  }

  /** Adds the names of the outermost scope to those of the earlier texts. */
  passOn(): void {
    const { top } = this.model();
    for (const kind of this.kinds.all)
      for (const { name } of top.ownSymbols(kind)) this.earlier.add(givenSymbol(kind, name));
  }

  /** Where two names touch, it is the later. */
  private occurrenceAt(offset: number): Occurrence | undefined {
    const { occurrences } = this.model();
    const last = occurrences[firstIndex(occurrences, ({ from }) => from > offset) - 1];
    return last && offset <= last.to ? last : undefined;
  }

  /**
   * Until a word is typed, a scope's span stops at the token before it, and so cannot tell whether the word is inside.
   * The probe can: it has the number of scopes around the word, of which the innermost `opening` start with it.
   */
  private scopeAt({ range, probe }: CursorGap, opening: number): Scope {
    const { scopes, top } = this.model();
    const typed = this.occurrenceAt(range.from);
    if (typed?.from === range.from && !typed.isDefinition && typed.placed[0].sound) return typed.scope;

    const depth = probe.scopeDepth ?? 0;
    let next = firstIndex(scopes, ({ from }) => from >= range.from);
    let scope = scopes[next - 1] ?? top;
    while (scope.depth > depth - opening) scope = scope.parent as Scope;
    for (let inner = scopes[next]; inner?.parent === scope && scope.depth < depth; inner = scopes[++next]) {
      if (/\S/.test(this.segments.text.slice(range.to, inner.from))) break;
      scope = inner;
    }
    return scope;
  }

  private detailOf(symbol: NameSymbol): Wording {
    const isBuiltIn = !symbol.declaration && this.earlier.own(symbol.kind, symbol.name) !== symbol;
    return isBuiltIn ? builtInDetail(symbol) : kindWording(symbol.kind);
  }
}
