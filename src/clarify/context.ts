import type { Strings } from '../catalogue/catalogue.js';
import type { QuestionPack, ResolvedValues } from './pack.js';
import { type Question, withDistinctIds } from './question.js';
import {
  createResponse,
  type QuestionResponse,
  type ResponseDraft,
  ResponseError,
  resolveResponse,
} from './response.js';
import { type Columns, questionFor } from './templates.js';
import { text, textIn } from './text.js';

/** Questions that are being asked, a round at a time. It is plain data, so it can be stored and resumed. */
export interface ElicitationContext {
  /** The questions of this round, at most four. */
  questions: Question[];
  /** The questions for later rounds. They move up when this round's required questions are answered. */
  waiting: Question[];
  /** The questions of earlier rounds. */
  earlier: Question[];
  /** The latest response to each question, by its id. */
  responses: Record<string, QuestionResponse>;
  /** How long a host should wait for one round. */
  timeoutMs: number;
  /** No question waits, and every required one is answered. */
  complete: boolean;
}

export const MOST_QUESTIONS = 4;

export interface ContextOptions {
  timeoutMs?: number;
  /** The pack in which the ids of templates are looked up, and the table that their questions are fitted to. */
  pack?: QuestionPack;
  columns?: Columns;
  strings?: Strings | undefined;
}

/** Takes questions, and the ids of templates as `needsElicitation` gives them. */
export function createElicitationContext(
  questions: readonly (Question | string)[],
  { timeoutMs = 60_000, pack, columns, strings }: ContextOptions = {},
): ElicitationContext {
  const all = questions.map((given) => {
    if (typeof given === 'string') return questionFor(given, columns, pack, strings);
    if (typeof given?.id === 'string' && Array.isArray(given.options) && 'required' in given) return given;
    throw new TypeError(text('message.question.malformed', { given: String(JSON.stringify(given)) }));
  });
  const waiting = withDistinctIds(all);
  const context = { questions: [], waiting, earlier: [], responses: {}, timeoutMs, complete: false };
  advance(context);
  return context;
}

/** This round's questions that have no response yet. */
export function openQuestions(context: ElicitationContext): Question[] {
  return context.questions.filter((question) => isOpen(context, question));
}

/** The questions of this round and of later ones that have no response yet. */
export function allOpenQuestions(context: ElicitationContext): Question[] {
  return [...context.questions, ...context.waiting].filter((question) => isOpen(context, question));
}

/**
 * Records responses in `context`, and gives all the values resolved so far. If one does not fit, it throws a
 * `ResponseError` and records none.
 */
export function handleElicitationResponse(
  context: ElicitationContext,
  given: ResponseDraft | readonly ResponseDraft[],
  strings?: Strings,
): ResolvedValues {
  const questions = [...context.earlier, ...context.questions, ...context.waiting];
  const added = [given].flat().map(createResponse);
  const responses = { ...context.responses, ...Object.fromEntries(added.map((one) => [one.questionId, one])) };
  const unknown = Object.keys(responses).find((id) => !questions.some((question) => question.id === id));
  if (unknown !== undefined) throw unknownQuestion(unknown, questions, strings);

  const values = questions.flatMap((question) => {
    const response = Object.hasOwn(responses, question.id) ? responses[question.id] : undefined;
    const value = response && resolveResponse(question, response, strings);
    return value === undefined ? [] : [[question.id, value]];
  });
  context.responses = responses;
  advance(context);
  return Object.fromEntries(values);
}

export function unknownQuestion(id: string, questions: readonly Question[], strings?: Strings): ResponseError {
  const known = questions.map((question) => question.id);
  const variant = known.length > 0 ? '' : '.none';
  return new ResponseError(id, textIn(strings)(`message.response.unknown_question${variant}`, { id, known }));
}

function isOpen({ responses }: ElicitationContext, { id }: Question): boolean {
  return !Object.hasOwn(responses, id);
}

/** Starts the next round if this one is over. An optional question that is still open goes on into it. */
function advance(context: ElicitationContext): void {
  const roundIsOver = () => openQuestions(context).every(({ required }) => !required);
  if (roundIsOver() && context.waiting.length > 0) {
    const open = allOpenQuestions(context);
    context.earlier.push(...[...context.questions, ...context.waiting].filter((one) => !isOpen(context, one)));
    context.questions = open.slice(0, MOST_QUESTIONS);
    context.waiting = open.slice(MOST_QUESTIONS);
  }
  context.complete = roundIsOver() && context.waiting.length === 0;
}
