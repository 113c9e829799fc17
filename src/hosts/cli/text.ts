import { type Placeholders as Own, strings as own } from '../../generated/cli-strings.js';
import { type Placeholders as Shared, strings as shared } from '../../generated/workbench-strings.js';
import { textsOf } from '../../workbench/index.js';
import { fileReader } from '../io/files.js';
import { strings } from '../io/program-strings.js';

export { strings };
export const text = textsOf<Own & Shared>({ ...shared, ...own }, strings);
export const { nameOf, readText, textPieces, unreadable } = fileReader(strings);

/** Several problems on one line. */
export function inBrief([first = '', ...more]: readonly string[]): string {
  return more.length > 0 ? text('cli.more_problems', { first, count: more.length }) : first;
}
