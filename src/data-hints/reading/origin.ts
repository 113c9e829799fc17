import type { Strings } from '../../index.js';
import { inWords, say } from '../text.js';

/** Where a hint can come from. A later level overrides an earlier one. */
export const LEVELS = ['built_in_template', 'user_template', 'source', 'file'] as const;

export interface Origin {
  level: (typeof LEVELS)[number];
  /** The name of the template or the source. */
  name?: string;
  /** The id of the source's hint. */
  id?: number;
}

/** A phrase such as "the source clinic, hint 2". */
export function describeOrigin({ level, name = '', id }: Origin, strings?: Strings): string {
  const key = level !== 'file' && id !== undefined ? 'phrase.origin.source.id' : (`phrase.origin.${level}` as const);
  return inWords(say(key, { name, id: id ?? '' }), strings);
}
