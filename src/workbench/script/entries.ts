import type { Range } from '../../index.js';
import { isSyntaxMistake, isUnfinished } from '../diagnostics.js';
import type { ScriptReader } from './reader.js';

/** Each line of an entry costs a reading of all before it. So past this many, the rest of the script is one entry. */
const MOST_LINES = 200;

/**
 * The parts of a script that are run apart. That is all of it, unless the language has no terminator and the first two
 * entries that a person would have made of its lines cannot stand together.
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

/** A line ends an entry, unless it leaves it unfinished. */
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
