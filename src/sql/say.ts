import type { Placeholders as EnginePlaceholders } from '../generated/engine-strings.js';
import type { Placeholders } from '../generated/sql-strings.js';
import {
  type Edit,
  type Finding,
  type ProposedFix,
  type Range,
  type Say,
  say as sayAnything,
  type Wording,
} from '../toolkit.js';

export const say: Say<Placeholders & EnginePlaceholders> = sayAnything;

export function finding({ from, to }: Range, message: Wording, ...fixes: (ProposedFix | undefined | false)[]): Finding {
  return { from, to, message, fixes: fixes.filter((fix) => !!fix) };
}

export function replacing({ from, to }: Range, insert: string): Edit {
  return { from, to, insert };
}

export function inserting(at: number, insert: string): Edit {
  return { from: at, to: at, insert };
}

/** The fix that writes `text` in place of `range`. */
export function changeTo(range: Range, text: string): ProposedFix {
  return { title: say('fix.replace', { text }), edits: [replacing(range, text)] };
}
