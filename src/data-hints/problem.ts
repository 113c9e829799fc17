import { strings } from '../generated/data-hints-strings.js';
import { strings as engineStrings } from '../generated/engine-strings.js';
import { type Finding, textsOf, type Wording } from '../toolkit.js';

export interface Problem {
  code: string;
  severity: 'error' | 'warning' | 'info';
  /** It names the cause and suggests the repair. */
  message: string;
}

// Lists are joined with the engine's words.
const words = textsOf<Record<string, string>>({ ...engineStrings, ...strings });

export function phrase({ key, values = {} }: Wording): string {
  return words(key, values);
}

/** The key of the message is `message.data.<code>[.<variant>]`. */
export function problemOf({ message, severity = 'error' }: Pick<Finding, 'message' | 'severity'>): Problem {
  return { code: message.key.split('.')[2] ?? '', severity, message: phrase(message) };
}

export function isError({ severity = 'error' }: Pick<Finding, 'severity'>): boolean {
  return severity === 'error';
}
