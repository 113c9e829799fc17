import type { Range } from '../../index.js';
import { isSyntaxMistake, isUnfinished } from '../diagnostics.js';
import type { ScriptReader } from './reader.js';

/** An entry is parsed again for each line that it gains, so after this many the rest of the script is one entry. */
const MOST_LINES = 200;

/**
 * Divides a script into entries, which are read separately. It is all one entry, unless the language has no terminator
 * and the first two entries that typing its lines at the prompt would have made do not parse together.
 */
export function entriesOf(script: string, reader: ScriptReader): Iterable<Range> {
  const whole = [{ from: 0, to: script.length }];
  if (reader.reference().terminator) return whole;
  const isWrong = (text: string) => reader.open(text).diagnostics().some(isSyntaxMistake);
  let start: number | undefined;
  for (const { from, to } of asTyped(script, reader)) {
    const entry = script.slice(from, to);
    if (reader.asCommand(entry) || reader.open(entry).statements().length === 0) continue;
    if (start !== undefined) return isWrong(script.slice(start, to)) ? asTyped(script, reader) : whole;
    if (isWrong(entry)) break;
    start = from;
  }
  return whole;
}

/** The entries that typing the script would make: each line ends one, unless it leaves it unfinished. */
function* asTyped(script: string, reader: ScriptReader): Generator<Range> {
  let [from, count] = [-1, 0];
  for (const { index, 0: line } of script.matchAll(/\S.*/g)) {
    if (count++ === 0) from = index;
    if (count > MOST_LINES) break;
    const to = index + line.length;
    const entry = script.slice(from, to);
    const [found] = reader.asCommand(entry) ? [] : reader.open(entry).diagnostics();
    if (found && isUnfinished(found)) continue;
    yield { from, to };
    count = 0;
  }
  if (count > 0) yield { from, to: script.length };
}
