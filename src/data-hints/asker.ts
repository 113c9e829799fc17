import { type Question, selectRequest } from '../clarify/index.js';
import type { Wording } from '../toolkit.js';
import { inWords, type TextOptions } from './text.js';

interface Choice<Id> {
  id: Id;
  label: Wording | string;
  description: Wording | string;
}

export interface AskOptions extends TextOptions {
  /** The chosen option for each question of an earlier call, by the question's id. */
  answers?: Readonly<Record<string, unknown>> | undefined;
}

/** Gives the user's answers about one hint, and collects the questions that have none yet. */
export class Asker {
  readonly questions: Question[] = [];
  wasAnswered = false;
  private count = 0;

  /** Its questions have the ids `id`, `id.2` and so on, unless they have a topic: `id.topic`. */
  constructor(
    private readonly id: string,
    private readonly options: AskOptions,
  ) {}

  /** Gives the answer, or else records the question and gives `undefined`. */
  ask<Id extends string>(
    header: Wording,
    question: Wording,
    choices: readonly Choice<Id>[],
    topic?: string,
  ): Id | undefined {
    const { answers = {}, strings } = this.options;
    const suffix = topic ?? (++this.count > 1 && this.count);
    const id = suffix ? `${this.id}.${suffix}` : this.id;
    const answer = choices.find((choice) => choice.id === String(answers[id]))?.id;
    this.wasAnswered ||= answer !== undefined;
    if (answer !== undefined) return answer;
    const text = (words: Wording | string) => (typeof words === 'string' ? words : inWords(words, strings));
    const options = choices.map((one) => ({ id: one.id, label: text(one.label), description: text(one.description) }));
    this.questions.push(selectRequest({ id, header: text(header), question: text(question), options }));
    return undefined;
  }

  /** An answer may change the sample so that its question no longer arises, and must still count then. */
  hasAnswer(topic: string): boolean {
    return `${this.id}.${topic}` in (this.options.answers ?? {});
  }
}
