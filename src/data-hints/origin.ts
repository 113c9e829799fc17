import { type Placeholders, strings } from '../generated/inheritance-strings.js';
import { textsOf } from '../toolkit.js';

export const text = textsOf<Placeholders>(strings);

/** Lowest first. */
export const LEVELS = ['built_in_template', 'user_template', 'source', 'file'] as const;

export interface Origin {
  level: (typeof LEVELS)[number];
  /** Of the template or the source. */
  name?: string;
  /** Of the source's hint. */
  id?: number;
}

export function describeOrigin({ level, name = '', id }: Origin): string {
  if (level === 'file') return text('phrase.origin.file');
  return id === undefined ? text(`phrase.origin.${level}`, { name }) : text('phrase.origin.source.id', { name, id });
}
