import type { Placeholders as EnginePlaceholders } from '../../generated/engine-strings.js';
import type { Placeholders } from '../../generated/sql-strings.js';
import type { Edit, Finding, ProposedFix, Range, Say, Wording } from '../../toolkit.js';
import { inserting, listed, replacing, say as sayAnything } from '../../toolkit.js';

export { inserting, replacing };

export const say: Say<Placeholders & EnginePlaceholders> = sayAnything;

export function finding({ from, to }: Range, message: Wording, ...fixes: (ProposedFix | undefined | false)[]): Finding {
  return { from, to, message, fixes: fixes.filter((fix) => !!fix) };
}

export function fixOf(title: Wording, ...edits: Edit[]): ProposedFix {
  return { title, edits };
}

/** The fix that writes `text` in place of `range`. */
export function changeTo(range: Range, text: string): ProposedFix {
  return fixOf(say('fix.replace', { text }), replacing(range, text));
}

/** The fix that puts in `text`. `spaced` is that text as it is written, with any spaces around it. */
export function insertAt(at: number, text: string, spaced = text): ProposedFix {
  return fixOf(say('fix.insert', { text }), inserting(at, spaced));
}

/** A list of names or values in running text, each marked as code. */
export function listedCode(texts: readonly string[], joiner: 'and' | 'or'): Wording {
  const items = texts.map((text) => say('phrase.code', { text }));
  return listed(items, joiner);
}
