import type { Question, QuestionResponse } from '../../clarify/index.js';
import { printable } from '../../workbench/index.js';
import { usesColour } from '../io/console.js';
import { strings } from './text.js';

/** Asks on standard error, so that the result can be piped. `about` stands above the question while it is asked. */
export async function askUser(question: Question, about: string): Promise<QuestionResponse | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  const [{ presentQuestion }, { Keyboard }] = await Promise.all([
    import('../io/terminal/presenter.js'),
    import('../io/terminal/keyboard.js'),
  ]);
  const output = process.stderr;
  const keyboard = Keyboard.of(process.stdin).open(output);
  // With wrapping off it takes one line, however long it is, and so can be erased.
  output.write(`\x1b[?7l${printable(about)}\x1b[?7h\r`);
  const response = await presentQuestion(question, { keyboard, output, colours: usesColour(), strings });
  keyboard.close();
  output.write('\x1b[K');
  return response;
}
