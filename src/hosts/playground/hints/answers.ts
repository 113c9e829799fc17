import { allOptions, type Question } from '../../../clarify/index.js';
import { interpret, type Sample } from '../../../data-hints/index.js';
import { save, saved } from '../storage/saved.js';
import { strings } from '../strings.js';

/** A question beside the hint that raised it. One that is answered stays, so that its answer can be changed. */
export interface Asked {
  question: Question;
  /** Where its hint starts. */
  at: number;
  chosen: string | undefined;
  choose(option: string): void;
}

const KEY = 'hints.answers';
/** Answers about hints that have been edited or deleted are kept too, in case the edit is undone. */
const MOST_KEPT = 500;

export const clearAnswers = () => save(KEY, '[]');

/** Reads hints with the saved answers. An answer may raise a further question. */
export function interpretWithAnswers(hints: string | string[], sample: Sample | undefined) {
  const given = savedAnswers();
  const answers: Record<string, string> = {};
  const asked = new Map<string, Asked>();
  for (;;) {
    const known = Object.keys(answers).length;
    const interpretation = interpret(hints, { sample, answers, strings });
    for (const { questions, original, from: at } of interpretation.readings) {
      // What follows an open question assumes its first option.
      const [question] = questions;
      if (!question) continue;
      // The hint's number, which starts the id, changes when a line is added above.
      const key = [original, question.id.replace(/^hint\d+/, ''), question.question].join('\n');
      const chosen = allOptions(question).find(({ id }) => id === given.get(key))?.id;
      asked.set(question.id, { question, at, chosen, choose: (option) => saveAnswer(key, option) });
      if (chosen !== undefined) answers[question.id] = chosen;
    }
    if (Object.keys(answers).length === known) return { interpretation, answers, asked: [...asked.values()] };
  }
}

function saveAnswer(key: string, option: string): void {
  const others = [...savedAnswers()].filter(([other]) => other !== key);
  save(KEY, JSON.stringify([...others, [key, option]].slice(-MOST_KEPT)));
}

function savedAnswers(): Map<string, string> {
  try {
    return new Map(JSON.parse(saved(KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}
