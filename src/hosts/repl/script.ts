import type { Document, StatementInfo } from '../../index.js';
import { type Dialect, terminatedStatements } from './dialect.js';

export interface ReplStatement extends StatementInfo {
  /** Without its terminator, or the prefix that put it in another mode. */
  text: string;
}

export type Step = ReplStatement | { from: number; command: Document };

/**
 * The statements and commands of a script, in order. A command can change the mode, so the text after it is not read
 * until the next step is asked for.
 */
export function* stepsOf(script: string, dialect: Dialect): Generator<Step> {
  let unread = 0;
  const statementsUpTo = (end: number) =>
    terminatedStatements(dialect.open(script.slice(unread, end))).map((statement) => {
      const [from, to] = [unread + statement.from, unread + statement.to];
      return { ...statement, from, to, text: script.slice(from, to) };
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
  for (const statement of statementsUpTo(script.length)) {
    const command = !statement.complete && dialect.asCommand(statement.text);
    yield command ? { from: statement.from, command } : statement;
  }
}
