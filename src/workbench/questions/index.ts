import { allOptions, type Question, ResponseError, resolveResponse, responseFromText } from '../../clarify/index.js';
import { typingHelp, unknownQuestion } from '../../clarify/internal.js';
import type { Strings } from '../../index.js';
import { printable } from '../../render/prose.js';
import { textWith, UsageError } from '../text.js';

export { createResponse, questionFor, takesText, textIn, typingHelp } from '../../clarify/internal.js';

/** The values of `--answer ID=VALUE`, by id. */
export function givenAnswers(flags: readonly string[] = [], strings?: Strings): Map<string, string[]> {
  const answers = new Map<string, string[]>();
  for (const given of flags) {
    const [, id, value] = /^([^=]+)=(.*)$/s.exec(given) ?? [];
    if (id === undefined || value === undefined) throw new UsageError(textWith(strings)('cli.answer.bad', { given }));
    answers.set(id.trim(), [...(answers.get(id.trim()) ?? []), value]);
  }
  return answers;
}

/** What the texts given for one of `questions` resolve to. An answer that does not fit throws a `UsageError`. */
export function givenValue(
  questions: readonly Question[],
  id: string,
  texts: readonly string[],
  strings?: Strings,
): unknown {
  const question = questions.find((one) => one.id === id);
  try {
    if (!question) throw unknownQuestion(id, questions, strings);
    const parts = texts.map((typed) => responseFromText(question, typed));
    const response = {
      questionId: id,
      selectedOptions: parts.flatMap(({ selectedOptions }) => selectedOptions),
      freeText: parts.flatMap(({ freeText }) => freeText ?? []).join(', '),
    };
    return resolveResponse(question, response, strings);
  } catch (error) {
    throw error instanceof ResponseError ? new UsageError(error.message) : error;
  }
}

/** Questions as text, with the way to answer them. */
export function listQuestions(questions: readonly Question[], strings?: Strings): string {
  const text = textWith(strings);
  const blocks = questions.map((one) => {
    const options = allOptions(one);
    const width = Math.max(...options.map(({ id }) => id.length));
    const lines = options.map(({ id, label, description }) => {
      const about = [label.toLowerCase() === id.toLowerCase() ? '' : label, description].filter(Boolean).join(': ');
      return `  ${id.padEnd(width)}  ${about}`;
    });
    const help = one.moreOptions ? '' : typingHelp(one, strings);
    if (one.allowFreeText) lines.push(`  ${options.length > 0 ? text('cli.answer.other', { help }) : help}`);
    return [`${one.id}: ${one.question}`, ...lines]
      .map((line) => printable(line).trimEnd())
      .filter(Boolean)
      .join('\n');
  });
  const flags = questions.map(({ id }) => `--answer ${printable(id)}=VALUE`).join(' ');
  return [...blocks, text('cli.answer.resume', { flags })].join('\n\n');
}
