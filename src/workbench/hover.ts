import type { Block, Document, Range, SymbolInfo } from '../index.js';

const BLOCK_ORDER: readonly Block['kind'][] = ['error', 'builtin', 'concept', 'slot', 'form'];

/** For where there may not be room for all. */
export function mostSpecificFirst<Own extends Pick<Block, 'kind'>>(blocks: readonly Own[]): Own[] {
  return blocks.toSorted((one, other) => BLOCK_ORDER.indexOf(one.kind) - BLOCK_ORDER.indexOf(other.kind));
}

/** What hover says of the name at the cursor, from its symbol and the blocks that explain that place. */
export function nameBlock(symbol: SymbolInfo | undefined, blocks: readonly Block[], cursor: number): Block | undefined {
  const builtIn = blocks.find((block) => block.kind === 'builtin' && block.from <= cursor && cursor <= block.to);
  if (builtIn && (!symbol || symbol.from === builtIn.from)) {
    // An aggregate's clause starts with its name, and says what this very call does.
    const here = symbol && blocks.find(({ kind, from }) => kind === 'concept' && from === symbol.from)?.here;
    return { ...builtIn, heading: symbol?.detail ?? builtIn.heading, ...(here && { here }) };
  }
  return (
    symbol && { kind: 'slot', key: '', from: symbol.from, to: symbol.to, heading: symbol.name, what: symbol.detail }
  );
}

/** The blocks that a hover in Markdown shows, and the text that they are about. */
export function hoverOf(document: Document, cursor: number): (Range & { blocks: Block[] }) | undefined {
  const symbol = document.symbolAt(cursor);
  const blocks = document.explain(cursor);
  const ofKind = (wanted: Block['kind']) => blocks.filter(({ kind }) => kind === wanted);
  const name = nameBlock(symbol, blocks, cursor);
  // An operator has a type too, but it is the clause that explains it.
  const isName = name && symbol?.kind !== 'expression';
  const shown = [...(name ? [name] : []), ...(isName ? ofKind('error') : blocks)];
  const [subject] = isName ? shown : [...ofKind('concept'), ...(name ? [name] : []), ...ofKind('error'), ...blocks];
  return subject && { from: subject.from, to: subject.to, blocks: shown };
}
