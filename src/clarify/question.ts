import type { Strings } from '../catalogue/catalogue.js';
import { text, textIn } from './text.js';

export interface QuestionOption {
  id: string;
  label: string;
  description: string;
  /** What choosing it resolves to. Default: its id. */
  value?: unknown;
}

/** What free text must be, where not any text will do. */
export interface TextRule {
  /** The only texts that are taken, whatever their case. */
  choices?: string[];
  /** An RE2 pattern for the whole text, whatever its case. Its named groups become the resolved value. */
  pattern?: string;
  /** Added to the named groups, such as a unit. */
  value?: Record<string, unknown>;
  /** The id of an option that only stands for "I will type it". */
  option?: string;
}

export interface Question {
  id: string;
  /** A word or two, for a tab or a field title. */
  header: string;
  question: string;
  /** At most four, best first. */
  options: QuestionOption[];
  /** The options past the fourth. Typing the id or label of one chooses it, even where free text is not allowed. */
  moreOptions?: QuestionOption[];
  allowFreeText: boolean;
  multiSelect: boolean;
  required: boolean;
  /** An example of free text. */
  placeholder?: string;
  freeText?: TextRule;
}

/** An id, a label or both. One that is left out is the same as the other. */
type Named = { id: string; label?: string } | { id?: string; label: string };

/** A bare string is both the id and the label. */
export type OptionDraft = string | (Named & Partial<QuestionOption>);

export interface QuestionDraft extends Partial<Omit<Question, 'options' | 'moreOptions'>> {
  id: string;
  question: string;
  options?: readonly OptionDraft[];
}

const MOST_OPTIONS = 4;

/** Fills in the defaults: free text is allowed, one option may be chosen, and an answer is required. */
export function createQuestion(draft: QuestionDraft): Question {
  const { id, header = id, question, allowFreeText = true, multiSelect = false, required = true } = draft;
  const { placeholder, freeText } = draft;
  if (typeof id !== 'string' || typeof question !== 'string') throw new TypeError(text('message.question.incomplete'));
  const options = (draft.options ?? []).map(optionOf);
  const repeated = repeatedId(options);
  if (repeated !== undefined)
    throw new RangeError(text('message.question.repeated_option', { question: id, id: repeated }));
  if (options.length === 0 && !allowFreeText)
    throw new RangeError(text('message.question.unanswerable', { question: id }));
  return {
    id,
    header,
    question,
    options: options.slice(0, MOST_OPTIONS),
    ...(options.length > MOST_OPTIONS && { moreOptions: options.slice(MOST_OPTIONS) }),
    allowFreeText,
    multiSelect,
    required,
    ...(placeholder !== undefined && { placeholder }),
    ...(freeText && { freeText }),
  };
}

/** A menu. It takes no free text unless `allowFreeText` says so. */
export function selectRequest(draft: QuestionDraft & { options: readonly OptionDraft[] }): Question {
  return createQuestion({ allowFreeText: false, ...draft });
}

export function textRequest(draft: Omit<QuestionDraft, 'options' | 'allowFreeText' | 'multiSelect'>): Question {
  return createQuestion(draft);
}

export type GroupDraft = Named & { options: readonly OptionDraft[] };

/** Several labelled single-choice groups under one prompt. Each becomes a question of its own. */
export function multiGroupRequest(draft: { question: string; groups: readonly GroupDraft[] }): Question[] {
  const questions = draft.groups.map((group) => {
    const { id, label } = namesOf(group);
    return selectRequest({ id, header: label, question: `${draft.question} (${label})`, options: group.options });
  });
  return withDistinctIds(questions);
}

export function withDistinctIds(questions: Question[]): Question[] {
  const repeated = repeatedId(questions);
  if (repeated !== undefined) throw new RangeError(text('message.question.repeated', { id: repeated }));
  return questions;
}

export function allOptions({ options, moreOptions = [] }: Question): QuestionOption[] {
  return [...options, ...moreOptions];
}

/** Whether there is anything to type: free text, or the name of an option that is not shown. */
export function takesText({ allowFreeText, moreOptions }: Question): boolean {
  return allowFreeText || moreOptions !== undefined;
}

/** What can be typed, in a few words. It may be empty. */
export function typingHelp({ moreOptions, placeholder }: Question, strings?: Strings): string {
  const text = textIn(strings);
  if (moreOptions) return text('phrase.other.more', { labels: moreOptions.map(({ label }) => label) });
  return placeholder ? text('phrase.other.example', { example: placeholder }) : '';
}

export function repeatedId(items: readonly { id: string }[]): string | undefined {
  const seen = new Set<string>();
  return items.find(({ id }) => seen.size === seen.add(id).size)?.id;
}

function optionOf(draft: OptionDraft): QuestionOption {
  const option = typeof draft === 'string' ? { id: draft } : draft;
  const { description = '', value } = option;
  return { ...namesOf(option), description, ...(value !== undefined && { value }) };
}

function namesOf(named: Named): { id: string; label: string } {
  const id = named.id ?? named.label;
  if (typeof id !== 'string') throw new TypeError(text('message.question.unnamed', { given: JSON.stringify(named) }));
  return { id, label: named.label ?? id };
}
