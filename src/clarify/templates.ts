import { RE2JS } from 're2js';
import type { Strings } from '../catalogue/catalogue.js';
import { pack as shipping } from '../generated/shipping-pack.js';
import type { ColumnFit, QuestionPack, QuestionTemplate, ResolvedValues, TableColumn } from './pack.js';
import { Phrases } from './phrases.js';
import { createQuestion, type Question } from './question.js';
import { valueOfOption, valueOfText } from './response.js';
import { textIn } from './text.js';

/** A host's own reading of a command, such as an intent or a filter result. */
export interface Flagged {
  needsClarification?: boolean | undefined;
  /** What is unclear, in words or as the ids of templates or questions. */
  reason?: string | readonly string[] | undefined;
}

/** A command, what a host made of it, or several of these. */
export type Subject = string | Flagged | readonly (string | Flagged)[];
export type Columns = readonly (string | TableColumn)[];

type More = [pack?: QuestionPack, strings?: Strings];

export interface ElicitationPlan {
  /** The ids of the templates that must be asked, and their questions. */
  templates: string[];
  questions: Question[];
  /** What needs no question, because the command says it or only one column fits. */
  values: ResolvedValues;
}

/** The fallback template, which every pack has: it asks about what a host flags and no other template covers. */
const FALLBACK = 'needs_clarification';

/** The question of a template, fitted to a table if there is one. When just one column fits, there is none. */
export function createElicitationQuestion(id: string, columns?: undefined, ...more: More): Question;
export function createElicitationQuestion(id: string, columns?: Columns, ...more: More): Question | undefined;
export function createElicitationQuestion(id: string, columns?: Columns, pack = shipping, strings?: Strings) {
  const own = fitted(templateIn(pack, id, strings), columns, strings);
  return onlyColumn(own, columns) ? undefined : createQuestion(own);
}

/** The ids of all the templates that `subject` calls for. */
export function needsElicitation(subject: Subject, columns?: Columns, pack = shipping): string[] {
  return planElicitation(subject, columns, pack).templates;
}

/** What must be asked about `subject`, and what is settled without asking. */
export function planElicitation(
  subject: Subject,
  columns?: Columns,
  pack = shipping,
  strings?: Strings,
): ElicitationPlan {
  const parts = [subject].flat();
  const command = parts.filter((part) => typeof part === 'string').join('. ');
  const said = new Phrases(command);
  const negated = said.negated(pack.negations, pack.ignore);
  const flagged = parts.filter((part): part is Flagged => typeof part === 'object' && Boolean(part.needsClarification));
  const reasons = flagged.flatMap(({ reason }) => reason ?? []).filter((reason) => reason.trim());
  const unmatched = new Set(reasons);
  const table = columns?.map(columnOf);

  const plan: ElicitationPlan = { templates: [], questions: [], values: {} };
  for (const [id, template] of Object.entries(pack.templates)) {
    const { always, says, unless, flagged: flags = [], lacksColumns } = template.when;
    const matching = reasons.filter((reason) => new Phrases(reason).hasAny([id, template.id, ...flags]));
    for (const reason of matching) unmatched.delete(reason);
    const isFlagged = matching.length > 0;
    const tableHasIt = lacksColumns?.every((word) => table?.some(({ name }) => new Phrases(name).hasAny([word])));
    if (!isFlagged && (!(always || said.hasAny(says)) || said.hasAny(unless) || tableHasIt)) continue;

    const own = fitted(template, table, strings);
    const option = onlyColumn(own, table);
    // A host that flags something has read the command too, and found that it does not settle the matter.
    const stated = isFlagged ? [] : [...saidOptions(own, said, negated), ...saidTexts(own, command)];
    const values = option ? [valueOfOption(option)] : stated;
    if (values.length === 1 || (own.multiSelect && values.length > 1)) {
      plan.values = { ...plan.values, [own.id]: own.multiSelect ? values : values[0] };
    } else {
      plan.templates.push(id);
      plan.questions.push(createQuestion(own));
    }
  }
  const isUnexplained = flagged.length > 0 && reasons.length === 0 && plan.questions.length === 0;
  if ((unmatched.size > 0 || isUnexplained) && !plan.templates.includes(FALLBACK)) {
    plan.templates.push(FALLBACK);
    plan.questions.push(createQuestion(fitted(templateIn(pack, FALLBACK, strings, [...unmatched]), table, strings)));
  }
  return plan;
}

/** The question of the template `id`, even where only one column fits. */
export function questionFor(id: string, columns?: Columns, pack = shipping, strings?: Strings): Question {
  return createQuestion(fitted(templateIn(pack, id, strings), columns, strings));
}

/** `reasons` are what a host found unclear. The fallback's question quotes them. */
function templateIn(pack: QuestionPack, id: string, strings?: Strings, reasons: string[] = []): QuestionTemplate {
  const text = textIn(strings);
  const known = Object.keys(pack.templates);
  if (known.includes(id)) return pack.templates[id] as QuestionTemplate;
  if (id !== FALLBACK) throw new RangeError(text('message.pack.unknown_template', { pack: pack.name, id, known }));
  const question =
    reasons.length > 0 ? text('phrase.open.about', { reasons: reasons.join('; ') }) : text('phrase.open');
  return { id: 'clarification', header: text('phrase.open.header'), question, when: {} };
}

function columnOf(column: string | TableColumn): TableColumn {
  return typeof column === 'string' ? { name: column } : column;
}

function onlyColumn({ columns, options = [] }: QuestionTemplate, table: Columns | undefined) {
  return columns && table && options.length === 1 ? options[0] : undefined;
}

/** With a table, the options are the columns that fit, and free text may name any other. */
function fitted(template: QuestionTemplate, columns: Columns | undefined, strings?: Strings): QuestionTemplate {
  const text = textIn(strings);
  const table = columns?.map(columnOf);
  if (!template.columns) return template;
  if (!table?.length) {
    const options = table ? [] : (template.options ?? []).map((option) => ({ said: [option.id], ...option }));
    return { ...template, options, ...(options.length === 0 && { allowFreeText: true }) };
  }
  const options = fittingColumns(template.columns, table).map(({ name, examples = [] }) => ({
    id: name,
    description:
      examples.length > 0 ? text('phrase.column.example', { example: examples }) : text('phrase.column', { name }),
    said: [name],
  }));
  return { ...template, options, allowFreeText: true, freeText: { choices: table.map(({ name }) => name) } };
}

const TYPE_NAMES = {
  date: /date|timestamp/i,
  number: /^(?:tiny|small|medium|big|u)?int(?:eger|\d+)?\b|float|real|double|dec|num|serial/i,
  boolean: /bool/i,
  text: /text|string|char|clob/i,
};

/** The columns that fit, best first. One whose type is not known fits only by its name. */
function fittingColumns({ type, named, prefer = [] }: ColumnFit, table: TableColumn[]): TableColumn[] {
  const ranked = table.flatMap((column) => {
    const name = new Phrases(column.name);
    const rank = prefer.findIndex((phrase) => name.hasAny([phrase]));
    const typeFits = !type || (column.type ? TYPE_NAMES[type].test(column.type) : named || rank >= 0);
    return typeFits && (!named || name.hasAny(named)) ? [{ column, rank: rank < 0 ? prefer.length : rank }] : [];
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ column }) => column);
}

/** The values of the options that the command names. `total weight` does not also name `weight`. */
function saidOptions({ options = [] }: QuestionTemplate, said: Phrases, negated: ReadonlySet<number>) {
  const mentions = options.flatMap((option) =>
    (option.said ?? []).flatMap((phrase) => said.find(phrase)).map((mention) => ({ ...mention, option })),
  );
  const isInsideAnother = (one: (typeof mentions)[number]) =>
    mentions.some(({ from, to }) => from <= one.from && one.to <= to && to - from > one.to - one.from);
  const chosen = mentions.filter((one) => !negated.has(one.from) && !isInsideAnother(one));
  return [...new Set(chosen.map(({ option }) => option))].map(valueOfOption);
}

/** The values that the command spells out in the form of the template's free text. */
function saidTexts({ freeText }: QuestionTemplate, command: string): unknown[] {
  if (!freeText?.pattern) return [];
  // The value must end its clause, since otherwise a unit or a further part could follow it.
  const inCommand = `(?:^|[\\s(])(${freeText.pattern})\\s*(?:[,;)]|\\.?$|\\.\\s)`;
  const matcher = RE2JS.compile(inCommand, RE2JS.CASE_INSENSITIVE).matcher(command);
  const values = [];
  while (matcher.find()) values.push(valueOfText(freeText, matcher.group(1) ?? ''));
  return values;
}
