import type { Block } from '../index.js';
import { catalogue } from '../sql/to-sql/refusal.js';
import { codeOf, type Range, type Wording } from '../toolkit.js';
import type { Failure } from './database.js';

/** A failure with the catalogue's block for its code. */
export function failureOf(wording: Wording, { from, to }: Range, mode?: string): Failure {
  const [code, message] = [codeOf({ message: wording }), catalogue.phrase(wording)];
  const key = `hint.err.${code}`;
  const [what = '', example, concept] = ['what', 'example', 'concept'].map((part) =>
    catalogue.text(`${key}.${part}`, mode),
  );
  const heading = catalogue.phrase({ key: 'heading.error' });
  const block: Block = {
    kind: 'error',
    key,
    from,
    to,
    heading,
    what,
    here: message,
    ...(example && { example }),
    ...(concept && { concept }),
  };
  return { ok: false, code, message, from, to, fixes: [], blocks: [block] };
}
