import { type Question, type QuestionResponse, resolveResponse } from '../../clarify/index.js';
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
  for (let error: string | undefined; ; ) {
    const words = [error, question.question, mayRephrase && session.text('cli.dialog.rephrase')]
      .filter(Boolean)
      .join(' ');
    const response = await choose(mayRephrase ? { ...question, question: words, allowFreeText: true } : question);
    if (!response) return false;
    if (!mayRephrase || response.freeText === undefined) {
      session.answer({ [question.id]: resolveResponse(question, response, session.context.strings) });
      return true;
    }
    error = session.rephrase(question.id, response.freeText)?.message;
    if (error === undefined) return true;
  }
}
