import { RE2JS } from 're2js';
import type { Strings } from '../catalogue/catalogue.js';
import { allOptions, type Question, type QuestionOption, type TextRule } from './question.js';
import { textIn } from './text.js';

export interface QuestionResponse {
  questionId: string;
  /** Ids of options. */
  selectedOptions: string[];
  freeText?: string;
  /** Milliseconds since 1970. */
  timestamp: number;
}

export interface ResponseDraft {
  questionId: string;
  selectedOptions?: readonly string[] | undefined;
  freeText?: string | undefined;
  timestamp?: number | undefined;
}

/** A response that does not fit its question. The message is for the person who gave it. */
export class ResponseError extends Error {
  override readonly name = 'ResponseError';

  constructor(
    readonly questionId: string,
    message: string,
  ) {
    super(message);
  }
}

export function createResponse(draft: ResponseDraft): QuestionResponse {
  const { questionId, selectedOptions = [], timestamp = Date.now() } = draft;
  const freeText = draft.freeText?.trim();
  return { questionId, selectedOptions: [...new Set(selectedOptions)], ...(freeText && { freeText }), timestamp };
}

/** Reads one typed answer: an option's id or label, or else free text. Commas separate the answers to a multi-select. */
export function responseFromText(question: Question, typed: string): QuestionResponse {
  const options = allOptions(question);
  const parts = question.multiSelect ? typed.split(',') : [typed];
  const selectedOptions = [];
  const rest = [];
  for (let from = 0; from < parts.length; from++) {
    // A label may hold commas of its own, so the longest run of parts that names an option wins.
    const runs = parts.slice(from).map((_, more) => optionNamed(options, parts.slice(from, from + more + 1).join(',')));
    const longest = runs.findLastIndex(Boolean);
    const option = runs[longest];
    if (option) selectedOptions.push(option.id);
    else rest.push(parts[from]);
    from += Math.max(longest, 0);
  }
  return createResponse({ questionId: question.id, selectedOptions, freeText: rest.join(',') });
}

/**
 * Checks a response, and gives what it resolves to: one value, a list for a multi-select, or `undefined` for an
 * optional question that was skipped. Throws a `ResponseError` if it does not fit.
 */
export function resolveResponse(question: Question, draft: ResponseDraft, strings?: Strings): unknown {
  const text = textIn(strings);
  const { id, allowFreeText, multiSelect, required, freeText: rule = {}, placeholder: example = '' } = question;
  const options = allOptions(question);
  const known = options.map((option) => option.id);
  const { questionId, selectedOptions, freeText } = createResponse(draft);
  const refusal = (message: string) => new ResponseError(id, message);
  if (questionId !== id) throw refusal(text('message.response.unknown_question', { id: questionId, known: id }));

  const chosen = new Set<QuestionOption>();
  for (const selected of selectedOptions) {
    const option = options.find((candidate) => candidate.id === selected);
    if (!option) throw refusal(text('message.response.unknown_option', { question: id, option: selected, known }));
    chosen.add(option);
  }
  const named = freeText === undefined ? undefined : optionNamed(options, freeText);
  if (named) chosen.add(named);
  const typed = named ? undefined : freeText;

  const values = [...chosen].flatMap((option) => {
    if (option.id !== rule.option) return [valueOfOption(option)];
    if (typed) return [];
    throw refusal(text('message.response.needs_text', { question: id, option: option.id, example }));
  });
  if (typed) {
    if (!allowFreeText) throw refusal(text('message.response.no_free_text', { question: id, text: typed, known }));
    const value = valueOfText(rule, typed);
    if (value === undefined && rule.choices)
      throw refusal(text('message.response.not_a_choice', { question: id, text: typed, known: rule.choices }));
    if (value === undefined) throw refusal(text('message.response.bad_text', { question: id, text: typed, example }));
    values.push(value);
  }
  if (values.length === 0 && required) throw refusal(text('message.response.unanswered', { question: id }));
  if (values.length > 1 && !multiSelect)
    throw refusal(text('message.response.too_many', { question: id, count: values.length }));
  return multiSelect && values.length > 0 ? values : values[0];
}

/** A copy, so that a host which changes its values does not change the question. */
export function valueOfOption({ id, value = id }: Pick<QuestionOption, 'id' | 'value'>): unknown {
  return structuredClone(value);
}

export function valueOfText({ choices, pattern, value }: TextRule, typed: string): unknown {
  if (choices) return spelledLike(typed, choices, (choice) => choice);
  if (pattern === undefined) return typed;
  const compiled = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  const matcher = compiled.matcher(typed);
  if (!matcher.matches()) return undefined;
  const groups = Object.entries(compiled.namedGroups()).sort(([, one], [, other]) => one - other);
  if (groups.length === 0) return typed;
  const found = groups.flatMap(([name]) => {
    const part = matcher.group(name);
    return part === null ? [] : [[name, PLAIN_NUMBER.test(part) ? Number(part) : part]];
  });
  return { ...Object.fromEntries(found), ...value };
}

/** A number that is not a code with a leading zero, and not so long that it would be rounded. */
const PLAIN_NUMBER = /^(?=.{1,15}$)-?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)$/;

function optionNamed(options: readonly QuestionOption[], typed: string): QuestionOption | undefined {
  const name = typed.trim();
  return spelledLike(name, options, ({ id }) => id) ?? spelledLike(name, options, ({ label }) => label);
}

/** The item with this exact spelling, or else the only one that differs from it just in case. */
function spelledLike<Item>(typed: string, items: readonly Item[], spelling: (item: Item) => string): Item | undefined {
  const alike = items.filter((item) => spelling(item).toLowerCase() === typed.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((item) => spelling(item) === typed);
}
