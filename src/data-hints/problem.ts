import type { Strings } from '../index.js';
import type { Finding, Wording } from '../toolkit.js';
import { inWords } from './text.js';

export interface Problem {
  code: string;
  severity: 'error' | 'warning' | 'info';
  /** It names the cause and suggests the repair. */
  message: string;
}

/** A problem that is not yet put into words. Its message has the key `message.data.<code>[.<variant>]`. */
export interface Issue extends Pick<Finding, 'message' | 'severity'> {
  /** A name that was probably meant, in place of the one that was written. If it `isSyntax`, it goes in as it is. */
  respelling?: { written: string; meant: string; isSyntax?: boolean };
}

export const error = (message: Wording): Issue => ({ message });
export const warning = (message: Wording): Issue => ({ message, severity: 'warning' });
export const note = (message: Wording): Issue => ({ message, severity: 'info' });

export function problemOf({ message, severity = 'error' }: Issue, strings: Strings | undefined): Problem {
  return { code: message.key.split('.')[2] ?? '', severity, message: inWords(message, strings) };
}

export function problemsOf(issues: readonly Issue[], strings: Strings | undefined): Problem[] {
  return issues.map((issue) => problemOf(issue, strings));
}

export function isError({ severity = 'error' }: Pick<Finding, 'severity'>): boolean {
  return severity === 'error';
}

/** Input that cannot be read at all. */
export class DataError extends Error {
  override readonly name = 'DataError';
  readonly problem: Problem;

  /** @internal */
  constructor(message: Wording, strings: Strings | undefined) {
    super(inWords(message, strings));
    this.problem = problemOf({ message }, strings);
  }
}
