// Most of a dump is inserts that differ only in their values. Parsing each would take several times as long as SQLite
// takes to run it, so the grammar reads one start for all that share it, and their values are only scanned. What is
// not plainly a list of values is left to the grammar. A property test holds these patterns to it.

import type { StatementInfo } from '../../index.js';
import type { PlainInsert } from '../database.js';
import { sql } from './dialect.js';

const SPACE = String.raw`[ \t\r\n]`;
const NAME = String.raw`(?:\w+|"[\w ]+"|\[[\w ]+\]|\x60[\w ]+\x60)`;
const listOf = (item: string) => String.raw`\(${SPACE}*${item}${SPACE}*(?:,${SPACE}*${item}${SPACE}*){0,2000}\)`;
/** A `;` that ends a line in a text may mean that its quote was never closed. */
const TEXT = String.raw`'[^'\0;]*(?:(?:''|;(?![ \t]*[\r\n]))[^'\0;]*){0,100}'`;
const VALUE = String.raw`(?:-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|${TEXT}|null|x'(?:[\da-f]{2}){0,5000}')`;

const START = `insert${SPACE}+into${SPACE}+${NAME}(?:${SPACE}*${listOf(NAME)})?${SPACE}*\\bvalues${SPACE}*`;
const ROW = `${listOf(VALUE)}(?:${SPACE}*,${SPACE}*)?`;
const END = String.raw`(?<=\))${SPACE}*;${SPACE}*`;

/** Gives the function that finds the plain inserts which follow one another from an offset, and where they end. */
export function insertReader() {
  const [startEnd, rowEnd, statementEnd] = [scannerOf(START), scannerOf(ROW), scannerOf(END)];
  const verdicts = new Map<string, boolean>();
  const isSound = (start: string) => {
    const verdict = verdicts.get(start) ?? sql.open(`${start}(1)`).statements()[0]?.complete === true;
    verdicts.set(start, verdict);
    return verdict;
  };

  return (script: string, first: number, mode: string) => {
    const statements: (StatementInfo & PlainInsert)[] = [];
    let [from, start] = [first, ''];
    while (mode === 'advanced') {
      if (!start || !script.startsWith(start, from) || script[from + start.length] !== '(') {
        start = script.slice(from, startEnd(script, from));
        if (!start || !isSound(start)) break;
      }
      let [to, rows] = [from + start.length, 0];
      for (let end = rowEnd(script, to); end > to; end = script[to - 1] === ')' ? to : rowEnd(script, to)) {
        to = end;
        rows++;
      }
      const next = statementEnd(script, to);
      if (rows === 0 || next === to) break;
      statements.push({ from, to, form: 'insert', mode, complete: true, text: script.slice(from, to), rows });
      from = next;
    }
    return { statements, to: from };
  };
}

/** Makes a function that gives where a match at an offset ends, which is that offset if there is none. */
function scannerOf(source: string): (text: string, from: number) => number {
  const pattern = new RegExp(source, 'iy');
  return (text, from) => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex : from;
  };
}
