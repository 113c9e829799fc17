import { FEW_EXPECTED } from '../guesses.js';
import { lexemeOf } from '../lexer.js';
import type { LayoutRepairs } from '../repair-search.js';
import { type Repair, type Stop, wrongSymbol } from '../stop.js';
import { unmatchedBlock } from './blocks.js';
import { byLines, onUnfinishedLine } from './lines.js';
import { carriageReturns, spaceSlips, stopsAtCarriageReturn, straySpace } from './spaces.js';

export const layoutRepairs: LayoutRepairs = {
  lineEnds: (stop) => (stopsAtCarriageReturn(stop) ? carriageReturns(stop.text, stop.at) : undefined),
  straySpace,
  *around(stop, slips) {
    yield* spaceSlips(stop);
    yield* slips;
    yield* mistypedSymbol(stop);
    yield* unmatchedBlock(stop);
  },
  unmatchedBlock,
  byLines: (stop, token, found) => onUnfinishedLine(stop, token, byLines(stop, token, found)),
};

/** `=>` where only `->` will do. Among operators, one that is nearly another means something else. */
function mistypedSymbol({ token, text, probe, isInFile }: Stop): Repair[] {
  const typed = token && isInFile && /^[-+*/%<>=!&|^~?:.]{2,3}/.exec(text.slice(token.from, token.from + 3))?.[0];
  const symbols = typed ? probe.expected.flatMap(({ token }) => token.spellings) : [];
  if (!typed || symbols.length > FEW_EXPECTED) return [];
  const isNear = (own: string) =>
    own.length === typed.length && [...own].filter((character, index) => character !== typed[index]).length === 1;
  const [only, other] = symbols.filter((own) => isNear(own.text));
  return only && !other ? [wrongSymbol(lexemeOf(text, token.from, token.from + typed.length), only.text)] : [];
}
