import type { Strings } from '../catalogue/catalogue.js';
import { MOST_QUESTIONS } from './context.js';
import { allOptions, createQuestion, type Question, typingHelp } from './question.js';
import { createResponse, type QuestionResponse, responseFromText } from './response.js';
import { text, textIn } from './text.js';

/** The input of the AskUserQuestion tool. It adds an "Other" option itself. */
export interface AskUserQuestionInput {
  questions: {
    question: string;
    header: string;
    options: { label: string; description: string }[];
    multiSelect: boolean;
  }[];
}

const LONGEST_HEADER = 12;
const FEWEST_OPTIONS = 2;

export function toAskUserQuestion(questions: readonly Question[], strings?: Strings): AskUserQuestionInput {
  if (questions.length === 0 || questions.length > MOST_QUESTIONS)
    throw new RangeError(text('message.question.count', { most: MOST_QUESTIONS, count: questions.length }));
  return {
    questions: asShown(questions, strings).map((one) => ({
      question: one.question,
      header: shortened(one.header),
      options: [...one.options, ...fillers(one, strings)].map(({ label, description }) => ({ label, description })),
      multiSelect: one.multiSelect,
    })),
  };
}

/** The responses in the tool's answers, which are keyed by the text of each question. They are still to be checked. */
export function responsesFromAskUserQuestion(
  questions: readonly Question[],
  answers: Readonly<Record<string, string>>,
  strings?: Strings,
): QuestionResponse[] {
  return asShown(questions, strings).flatMap((one) => {
    const answer = Object.hasOwn(answers, one.question) ? answers[one.question]?.trim() : undefined;
    // The tool answers with labels, and the label of one option may be the id of another.
    const option = one.options.find(({ label }) => label === answer);
    if (option) return [createResponse({ questionId: one.id, selectedOptions: [option.id] })];
    if (answer && !fillers(one, strings).some(({ label }) => label === answer)) return [responseFromText(one, answer)];
    return one.required ? [] : [createResponse({ questionId: one.id })];
  });
}

/** The text of each question is its id, and the label of each option is its id, as in the tool's answers. */
export function fromAskUserQuestion({ questions }: AskUserQuestionInput): Question[] {
  return questions.map(({ options, ...rest }) =>
    createQuestion({ ...rest, id: rest.question, options: options.map((option) => ({ ...option, id: option.label })) }),
  );
}

/** Adds the id to any question or label that reads like another, since the tool's answers name them by their text. */
function asShown(questions: readonly Question[], strings?: Strings): Question[] {
  const distinct = (shown: string, id: string, all: string[]) =>
    all.indexOf(shown) === all.lastIndexOf(shown) ? shown : `${shown} (${id})`;
  const wordingOf = (one: Question) => `${one.question} ${typingHelp(one, strings)}`.trim();
  return questions.map((one) => {
    const labels = allOptions(one).map(({ label }) => label);
    return {
      ...one,
      question: distinct(wordingOf(one), one.id, questions.map(wordingOf)),
      options: one.options.map((option) => ({ ...option, label: distinct(option.label, option.id, labels) })),
    };
  });
}

/** Options that answer nothing, for a question that has too few of its own. */
function fillers({ options }: Question, strings?: Strings) {
  const text = textIn(strings);
  return [
    { label: text('phrase.filler.type'), description: text('phrase.filler.type.description') },
    { label: text('phrase.filler.skip'), description: text('phrase.filler.skip.description') },
  ].slice(Math.min(options.length, FEWEST_OPTIONS));
}

function shortened(header: string): string {
  if (header.length <= LONGEST_HEADER) return header;
  return `${header.slice(0, LONGEST_HEADER - 1).replace(/[\uD800-\uDBFF\s]$/, '')}…`;
}
