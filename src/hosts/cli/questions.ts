import { textsOf } from '../../catalogue/texts.js';
import { unknownQuestion } from '../../clarify/context.js';
import {
  type Question,
  type QuestionResponse,
  ResponseError,
  resolveResponse,
  responseFromText,
} from '../../clarify/index.js';
import { allOptions, typingHelp } from '../../clarify/question.js';
import { type Placeholders, strings } from '../../generated/ask-strings.js';
import { printable } from '../../render/prose.js';
import { UsageError, usesColour } from '../io/console.js';

const text = textsOf<Placeholders>(strings);

/** The values of `--answer ID=VALUE`, by id. */
export function givenAnswers(flags: readonly string[] = []): Map<string, string[]> {
  const answers = new Map<string, string[]>();
  for (const given of flags) {
    const [, id, value] = /^([^=]+)=(.*)$/s.exec(given) ?? [];
    if (id === undefined || value === undefined) throw new UsageError(text('cli.answer.bad', { given }));
    answers.set(id.trim(), [...(answers.get(id.trim()) ?? []), value]);
  }
  return answers;
}

/** What the texts given for one of `questions` resolve to. An answer that does not fit is wrong usage. */
export function givenValue(questions: readonly Question[], id: string, texts: readonly string[]): unknown {
  const question = questions.find((one) => one.id === id);
  try {
    if (!question)
      throw unknownQuestion(
        id,
        questions.map((one) => one.id),
      );
    const parts = texts.map((typed) => responseFromText(question, typed));
    return resolveResponse(question, {
      questionId: id,
      selectedOptions: parts.flatMap(({ selectedOptions }) => selectedOptions),
      freeText: parts.flatMap(({ freeText }) => freeText ?? []).join(', '),
    });
  } catch (error) {
    throw error instanceof ResponseError ? new UsageError(error.message) : error;
  }
}

function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY && process.env.TERM !== 'dumb';
}

/** Asks on standard error, so that the result can be piped. `about` stands above the question while it is asked. */
export async function askUser(question: Question, about: string): Promise<QuestionResponse | undefined> {
  if (!canAsk()) return undefined;
  const [{ presentQuestion }, { Keyboard }] = await Promise.all([
    import('../io/terminal/presenter.js'),
    import('../io/terminal/keyboard.js'),
  ]);
  const output = process.stderr;
  const keyboard = Keyboard.of(process.stdin).open(output);
  // With wrapping off it takes one line, however long it is, and so can be erased.
  output.write(`\x1b[?7l${printable(about)}\x1b[?7h\r`);
  const response = await presentQuestion(question, { keyboard, output, colours: usesColour() });
  keyboard.close();
  output.write('\x1b[K');
  return response;
}

/** Questions as text, with the way to answer them. */
export function listQuestions(questions: readonly Question[]): string {
  const blocks = questions.map((one) => {
    const options = allOptions(one);
    const width = Math.max(...options.map(({ id }) => id.length));
    const lines = options.map(({ id, label, description }) => {
      const about = [label.toLowerCase() === id.toLowerCase() ? '' : label, description].filter(Boolean).join(': ');
      return `  ${id.padEnd(width)}  ${about}`;
    });
    const help = one.moreOptions ? '' : typingHelp(one);
    if (one.allowFreeText) lines.push(`  ${options.length > 0 ? text('cli.answer.other', { help }) : help}`);
    return [`${one.id}: ${one.question}`, ...lines]
      .map((line) => printable(line).trimEnd())
      .filter(Boolean)
      .join('\n');
  });
  const flags = questions.map(({ id }) => `--answer ${printable(id)}=VALUE`).join(' ');
  return [...blocks, text('cli.answer.resume', { flags })].join('\n\n');
}
