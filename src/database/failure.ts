import { catalogue } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { blockText, codeOf, type Range, type Wording } from '../toolkit.js';
import type { Failure } from './database.js';

/** A failure with the catalogue's block for its code. */
export function failureOf(wording: Wording, { from, to }: Range, mode?: string): Failure {
  const [code, message] = [codeOf({ message: wording }), catalogue.phrase(wording)];
  const text = blockText(catalogue, 'error', code, mode);
  const heading = catalogue.phrase({ key: 'heading.error' });
  const blocks = text ? [{ ...text, from, to, heading, here: message }] : [];
  return { ok: false, code, message, from, to, fixes: [], blocks };
}
