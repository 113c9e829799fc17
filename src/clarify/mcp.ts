import type { Strings } from '../catalogue/catalogue.js';
import { allOptions, createQuestion, type OptionDraft, type Question, type QuestionOption } from './question.js';
import { createResponse, type QuestionResponse } from './response.js';
import { textIn } from './text.js';

// MCP forms are flat, lose descriptions of options, and refuse free text in a field that has choices.

interface Choice {
  const: string;
  title: string;
}

export type McpField =
  | { type: 'string'; title: string; description: string; oneOf?: Choice[]; enum?: string[]; enumNames?: string[] }
  | { type: 'boolean'; title: string; description: string }
  | { type: 'array'; title: string; description: string; items: { anyOf: Choice[] }; minItems?: number };

/** The parameters of `elicitation/create`. */
export interface McpForm<Field = McpField> {
  message: string;
  requestedSchema: { type: 'object'; properties: Record<string, Field>; required?: string[] };
}

export interface McpResult {
  action: 'accept' | 'decline' | 'cancel';
  content?: Readonly<Record<string, string | number | boolean | readonly string[]>> | undefined;
}

interface ForeignChoices {
  oneOf?: readonly Choice[];
  anyOf?: readonly Choice[];
  enum?: readonly string[];
  enumNames?: readonly string[];
}

/** Any field that the protocol allows. */
type ForeignField = ForeignChoices & { type: string; title?: string; description?: string; items?: ForeignChoices };

const TEXT_SUFFIX = ':other';

/** The first revision of the protocol whose forms have `oneOf` and arrays. */
const TITLED_CHOICES = '2025-11-25';

/** Where a form can have no array, each option of a multiple choice is a field of its own. */
const tickField = (id: string, index: number) => `${id}:${index + 1}`;

/**
 * A question that has both options and free text takes two fields, and so neither is required.
 * `revision` is the one that the client speaks.
 */
export function toMcpForm(
  questions: readonly Question[],
  message?: string,
  strings?: Strings,
  revision = TITLED_CHOICES,
): McpForm {
  const text = textIn(strings);
  const isOld = revision < TITLED_CHOICES;
  const hasTextField = ({ options, allowFreeText }: Question) => allowFreeText && options.length > 0;
  const required = questions.filter((one) => one.required && !hasTextField(one)).map(({ id }) => id);
  const fields = new Map<string, McpField>();
  for (const one of questions) {
    const { id, header: title, question: description, placeholder, multiSelect } = one;
    const example = placeholder ? text('phrase.other.example', { example: placeholder }) : '';
    const choices = allOptions(one).map(choiceOf);
    const least = required.includes(id) && { minItems: 1 };
    if (choices.length === 0)
      fields.set(id, { type: 'string', title, description: `${description} ${example}`.trim() });
    else if (isOld && multiSelect)
      for (const [index, choice] of choices.entries())
        fields.set(tickField(id, index), { type: 'boolean', title: choice.title, description });
    else if (isOld) fields.set(id, { type: 'string', title, description, ...enumOf(choices) });
    else if (multiSelect) fields.set(id, { type: 'array', title, description, items: { anyOf: choices }, ...least });
    else fields.set(id, { type: 'string', title, description, oneOf: choices });
    const other = text('phrase.other.title', { header: title });
    if (hasTextField(one)) fields.set(id + TEXT_SUFFIX, { type: 'string', title: other, description: example });
  }
  return {
    message: message ?? questions.map(({ question }) => question).join('\n'),
    requestedSchema: {
      type: 'object',
      properties: Object.fromEntries(fields),
      required: required.filter((id) => fields.has(id)),
    },
  };
}

function choiceOf({ id, label, description }: QuestionOption): Choice {
  return { const: id, title: description ? `${label}: ${description}` : label };
}

function enumOf(choices: readonly Choice[]) {
  return { enum: choices.map((choice) => choice.const), enumNames: choices.map(({ title }) => title) };
}

/** The responses in a client's result, still to be checked. A required question that it leaves blank has none. */
export function responsesFromMcp(questions: readonly Question[], result: McpResult): QuestionResponse[] {
  if (result.action !== 'accept') return [];
  const content = new Map(Object.entries(result.content ?? {}));
  const texts = (field: string) => [content.get(field) ?? []].flat().map(String).filter(Boolean);
  return questions.flatMap((question) => {
    const { id, options, multiSelect, required } = question;
    const isMenu = options.length > 0;
    const ticked = allOptions(question).filter((_, index) => multiSelect && content.get(tickField(id, index)) === true);
    const response = createResponse({
      questionId: id,
      selectedOptions: isMenu ? [...texts(id), ...ticked.map((option) => option.id)] : [],
      freeText: texts(isMenu ? id + TEXT_SUFFIX : id).join(', '),
    });
    return required && response.selectedOptions.length === 0 && !response.freeText ? [] : [response];
  });
}

/** The questions that a form asks. Numbers are asked for as text. */
export function fromMcpForm({ message, requestedSchema }: McpForm<ForeignField>): Question[] {
  const { properties, required = [] } = requestedSchema;
  const isTextField = (id: string) =>
    id.endsWith(TEXT_SUFFIX) && Object.hasOwn(properties, id.slice(0, -TEXT_SUFFIX.length));
  return Object.entries(properties)
    .filter(([id]) => !isTextField(id))
    .map(([id, field]) => {
      const options = optionsOf(field);
      const hasTextField = Object.hasOwn(properties, id + TEXT_SUFFIX);
      return createQuestion({
        id,
        header: field.title ?? id,
        question: field.description ?? field.title ?? message,
        options,
        allowFreeText: options.length === 0 || hasTextField,
        multiSelect: field.type === 'array',
        required: required.includes(id) || hasTextField,
      });
    });
}

function optionsOf(field: ForeignField): OptionDraft[] {
  if (field.type === 'boolean') return [true, false].map((value) => ({ id: String(value), value }));
  const { oneOf, anyOf, enum: ids = [], enumNames } = field.items ?? field;
  return (
    (oneOf ?? anyOf)?.map((choice) => ({ id: choice.const, label: choice.title })) ??
    ids.map((id, index) => ({ id, label: enumNames?.[index] ?? id }))
  );
}
