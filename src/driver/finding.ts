import { type Message, type Say, say as sayAnything, type Wording } from '../catalogue/wording.js';
import type { Placeholders } from '../generated/engine-strings.js';
import type { Edit, Range } from './tree.js';

export const say: Say<Placeholders> = sayAnything;

export type Severity = 'error' | 'warning' | 'info';

export interface ProposedFix<Title extends Message = Wording> {
  title: Title;
  /** In order, and not overlapping. */
  edits: readonly Edit[];
}

/** Something wrong in a statement. A `Finding<Message>` may be in plain text. */
export interface Finding<Text extends Message = Wording> extends Range {
  message: Text;
  /** Default: `<family>.<name>` for the key `message.<family>.<name>[.<variant>]`, and `check` for plain text. */
  code?: string;
  /** Default: `error`. */
  severity?: Severity;
  fixes?: readonly ProposedFix<Text>[];
}

export function codeOf({ message, code }: Pick<Finding<Message>, 'message' | 'code'>): string {
  if (code || typeof message === 'string') return code || 'check';
  const { key } = message;
  const from = key.indexOf('.') + 1;
  const to = key.indexOf('.', key.indexOf('.', from) + 1);
  return key.slice(from, to > from ? to : key.length);
}

/** A list in running text: "a, b and c". */
export function listed(items: readonly (string | Wording)[], joiner: 'and' | 'or'): Wording {
  const last = items.at(-1) ?? '';
  return items.length > 1
    ? say(`phrase.${joiner}`, { most: items.slice(0, -1), last })
    : say('phrase.plain', { text: last });
}

const LONGEST_QUOTE = 40;

/** The user's own text, cut to fit in a one-line message. A line end, a tab or a space by itself is shown as a symbol. */
export function excerpt(text: string): string {
  if (text.length <= LONGEST_QUOTE && !/\s/.test(text)) return text;
  if (/^\s+$/.test(text)) return /[\r\n]/.test(text) ? '↵' : text.startsWith('\t') ? '⇥' : '␣';
  const line = text
    .slice(0, LONGEST_QUOTE * 4)
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...line];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE - 1).join('')}…` : line;
}
