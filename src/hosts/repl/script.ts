import type { Document, StatementInfo } from '../../index.js';
import { applyEdits } from '../../toolkit.js';
import { isSyntaxMistake } from '../shared/unfinished.js';
import { type Dialect, terminatedStatements } from './dialect.js';
import { entriesOf } from './entries.js';

export interface ReplStatement extends StatementInfo {
  /** Without its terminator, or the prefix that put it in another mode. */
  text: string;
}

/** A line that goes on with the statement before it, where a line end has already ended that. Neither may run. */
interface StrayLine {
  from: number;
  stray: string;
}

export type Step = ReplStatement | StrayLine | { from: number; command: Document };

/**
 * The statements and commands of a script, in order. A command can change the mode, so the text after it is not read
 * until the next step is asked for.
 */
export function* stepsOf(script: string, dialect: Dialect): Generator<Step> {
  for (const { from, to } of entriesOf(script, dialect))
    for (const step of stepsIn(script.slice(from, to), dialect)) {
      step.from += from;
      if ('to' in step) step.to += from;
      yield step;
    }
}

function* stepsIn(script: string, dialect: Dialect): Generator<Step> {
  let unread = 0;
  const statementsUpTo = (end: number) =>
    terminatedStatements(dialect.open(script.slice(unread, end))).map((statement) => {
      const [from, to] = [unread + statement.from, unread + statement.to];
      return Object.assign(statement, { from, to, text: script.slice(from, to) });
    });

  const commandWords = new RegExp(`(^[ \\t]*|;[ \\t]*)((?:${dialect.offer.commands.join('|')})\\b)(?=(.*))`, 'gim');
  for (const { index, 1: lead = '', 2: word = '', 3: rest = '' } of script.matchAll(commandWords)) {
    const from = index + lead.length;
    const command = from >= unread && dialect.asCommand(word + rest);
    if (!command) continue;

    // Only the language can tell whether the word starts a statement, or is in the middle of one.
    const statements = statementsUpTo(from + word.length);
    const last = statements.pop();
    if (!statements.every(({ complete }) => complete)) continue;
    yield* statements;
    unread = statements.at(-1)?.to ?? unread;
    if (last?.from !== from) continue;
    const length = command.statements()[0]?.to ?? 0;
    yield { from, command: dialect.asCommand(script.slice(from, from + length)) ?? command };
    unread = from + length;
  }
  const statements = statementsUpTo(script.length);
  for (const [index, statement] of statements.entries()) {
    const next = statements[index + 1];
    const command = !statement.complete && dialect.asCommand(statement.text);
    if (command) yield { from: statement.from, command };
    else if (next && continues(next, statement, script, dialect)) yield { from: next.from, stray: next.text };
    else yield statement;
  }
}

/** A `delete` on one line would otherwise run without the `where` on the next. */
function continues(next: ReplStatement, first: ReplStatement, script: string, dialect: Dialect): boolean {
  if (next.complete || !first.complete || dialect.asCommand(next.text)) return false;
  const between = dialect.open(script.slice(first.to, next.from)).highlights();
  if (between.some(({ kind }) => kind !== 'comment')) return false;
  const mistakeAt = (offset: number, text: string, mode: string) =>
    dialect
      .open(text, mode)
      .diagnostics()
      .find((found) => isSyntaxMistake(found) && found.from <= offset);
  // Its first word can start no statement, but can follow this one, as it is or once it is spelt right.
  const own = mistakeAt(0, next.text, next.mode);
  if (!own) return false;
  const start = `${first.text} `;
  const joined = mistakeAt(start.length, start + next.text, first.mode);
  if (!joined) return true;
  const isWhole = (text: string) =>
    dialect
      .open(text, first.mode)
      .statements()
      .every(({ complete }) => complete);
  if (own.fixes.some(({ edits }) => isWhole(applyEdits(next.text, edits)))) return false;
  if (joined.fixes.length > 0) return true;

  // Or it makes a whole statement with a keyword in place of that word, or before it. A lone word always would.
  const rests = [next.text.replace(/^\S+/, ''), next.text];
  return dialect
    .open(start, first.mode)
    .complete(start.length)
    .items.some(
      ({ kind, insert }) =>
        kind === 'keyword' && rests.some((rest) => /\w\W/.test(rest) && isWhole(`${start}${insert} ${rest}`)),
    );
}
