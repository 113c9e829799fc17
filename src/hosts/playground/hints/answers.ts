import { allOptions, type Question } from '../../../clarify/index.js';
import { type Interpretation, interpret, type Sample } from '../../../data-hints/index.js';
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

/** The answers that were given about the data, kept over a reload. */
export class Answers {
  private readonly chosen = restored();

  /** Reads hints with the answers so far. An answer may raise a further question. */
  interpretWith(hints: string | string[], sample: Sample | undefined) {
    const answers: Record<string, string> = {};
    const asked = new Map<string, Asked>();
    let interpretation: Interpretation;
    let known: number;
    do {
      known = Object.keys(answers).length;
      interpretation = interpret(hints, { sample, answers, strings });
      for (const { questions, original, from: at } of interpretation.readings) {
        // What follows an open question assumes its first option.
        const [question] = questions;
        if (!question) continue;
        // The hint's number, which starts the id, changes when a line is added above.
        const key = [original, question.id.replace(/^hint\d+/, ''), question.question].join('\n');
        const chosen = allOptions(question).find(({ id }) => id === this.chosen.get(key))?.id;
        asked.set(question.id, { question, at, chosen, choose: (option) => this.set(key, option) });
        if (chosen !== undefined) answers[question.id] = chosen;
      }
    } while (Object.keys(answers).length > known);
    return { interpretation, answers, asked: [...asked.values()] };
  }

  clear(): void {
    this.chosen.clear();
    this.keep();
  }

  private set(key: string, option: string): void {
    this.chosen.delete(key);
    this.chosen.set(key, option);
    this.keep();
  }

  private keep(): void {
    save(KEY, JSON.stringify([...this.chosen].slice(-MOST_KEPT)));
  }
}

function restored(): Map<string, string> {
  try {
    return new Map(JSON.parse(saved(KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}
