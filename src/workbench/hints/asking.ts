import { type Question, type QuestionResponse, resolveResponse } from '../../clarify/index.js';
import { text } from '../../hosts/hints/text.js';
import type { HintSession } from './session.js';

/**
 * Puts one of a session's questions to a person, who may choose an option or say the hint in other words. Gives whether
 * they did either.
 */
export async function askOrRephrase(
  session: HintSession,
  question: Question,
  choose: (question: Question) => Promise<QuestionResponse | undefined>,
): Promise<boolean> {
  const mayRephrase = !question.allowFreeText && session.canRephrase(question.id);
  for (let objection: string | undefined; ; ) {
    const words = [objection, question.question, mayRephrase && text('cli.rephrase')].filter(Boolean).join(' ');
    const response = await choose(mayRephrase ? { ...question, question: words, allowFreeText: true } : question);
    if (!response) return false;
    if (!mayRephrase || response.freeText === undefined) {
      session.answer({ [question.id]: resolveResponse(question, response) });
      return true;
    }
    objection = session.rephrase(question.id, response.freeText)?.message;
    if (objection === undefined) return true;
  }
}
