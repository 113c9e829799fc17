import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/cli-strings.js';
import { printable } from '../../render/prose.js';

export const Exit = { fine: 0, inputHasErrors: 1, usage: 2, needsAnswer: 3 } as const;

/** Wrong usage, or a file that cannot be read. Its message is for the user. */
export class UsageError extends Error {}

export const text = textsOf<Placeholders>(strings);

export function usesColour(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Prose is hard to read in lines longer than this, however wide the terminal. */
const WIDEST_PROSE = 100;

export function proseWidth(): number {
  return Math.min(process.stdout.columns || 80, WIDEST_PROSE);
}

export function print(output: string): void {
  process.stdout.write(`${output}\n`);
}

export function printError(message: string): void {
  console.error(`clausewise: ${printable(message)}`);
}

/** Several problems on one line. */
export function inBrief([first = '', ...more]: readonly string[]): string {
  return more.length > 0 ? text('cli.more_problems', { first, count: more.length }) : first;
}

export function printJson(data: unknown): void {
  print(JSON.stringify(data, undefined, 2));
}
