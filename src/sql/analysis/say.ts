import type { Placeholders as EnginePlaceholders } from '../../generated/engine-strings.js';
import type { Placeholders } from '../../generated/sql-strings.js';
import {
  type Finding,
  type ProposedFix,
  type Range,
  replacing,
  type Say,
  say as sayAnything,
  type Wording,
} from '../../toolkit.js';

export { inserting, replacing } from '../../toolkit.js';

export const say: Say<Placeholders & EnginePlaceholders> = sayAnything;

export function finding({ from, to }: Range, message: Wording, ...fixes: (ProposedFix | undefined | false)[]): Finding {
  return { from, to, message, fixes: fixes.filter((fix) => !!fix) };
}

/** The fix that writes `text` in place of `range`. */
export function changeTo(range: Range, text: string): ProposedFix {
  return { title: say('fix.replace', { text }), edits: [replacing(range, text)] };
}
