import type { Question } from '../../clarify/index.js';
import {
  type Applied,
  applyHints,
  dataHints,
  type Inherited,
  type InheritedReading,
  type InheritOptions,
  inheritHints,
  interpret,
  type Problem,
  type Sample,
  type Template,
  type Wizard,
} from '../../data-hints/index.js';
import { allTemplates, appliesTo, isError, laidOut } from '../../data-hints/internal.js';
import type { Document, Range } from '../../index.js';
import { type Text, textWith } from '../text.js';

const PREVIEW_ROWS = 10;
export const MOST_SUGGESTIONS = 5;

/** A hint that was approved for a sample like this one. */
export interface HintSuggestion {
  hint: string;
  structured: string[];
  used: number;
  /** Such as "used 5 times; use again?" */
  question: string;
}

export type SessionOptions = Pick<InheritOptions, 'sourceHints' | 'templates' | 'strings'>;

/** The hints and answers that have been given so far about one sample, in one wizard, and their result. */
export class HintSession<Kind extends Sample = Sample> {
  result: Inherited;
  readonly text: Text;
  private given: string[];
  private revisions: string[] = [];
  private answers: Record<string, unknown> = {};

  constructor(
    readonly wizard: Wizard,
    readonly sample: Kind,
    hints: readonly string[],
    private readonly options: SessionOptions,
  ) {
    this.text = textWith(options.strings);
    this.given = [...hints];
    this.result = this.read();
  }

  /** What a hint is read with, when it is read apart from the others. */
  get context() {
    const { templates, strings } = this.options;
    return { wizard: this.wizard, sample: this.sample, templates, strings };
  }

  /** The templates that apply to this wizard, by name. */
  get templates(): [string, Template][] {
    return [...allTemplates(this.options.templates, this.options.strings)].filter(([, template]) =>
      appliesTo(template, this.wizard),
    );
  }

  /** The sample as the hints so far lay it out. */
  get laidOut(): Kind {
    return laidOut(this.sample, this.result.hints);
  }

  get canUndo(): boolean {
    return this.given.length + this.revisions.length > 0;
  }

  /** No hint has an error or an open question. */
  get isSound(): boolean {
    return this.result.questions.length === 0 && !this.result.problems.some(isError);
  }

  /** Each open question, with the hint that it is about. */
  get questions(): { question: Question; about: string }[] {
    return this.result.readings.flatMap(({ questions, original: about }) =>
      questions.map((question) => ({ question, about })),
    );
  }

  /** The names and types of the columns, which the labeling wizard gives a label to. */
  get signature(): string | undefined {
    const sample: Sample = this.laidOut;
    if (this.wizard !== 'labeling' || sample.kind !== 'table') return undefined;
    return sample.columns.map(({ name, type }) => `${name}:${type}`).join(', ');
  }

  /** What was detected in each segment or column, with its first values. */
  detected(values = PREVIEW_ROWS): object[] {
    const sample: Sample = this.laidOut;
    const parts = sample.kind === 'paths' ? sample.segments : sample.columns;
    return parts.map((one) => ({ ...one, values: one.values.slice(0, values) }));
  }

  /** A document of a hint in structured syntax, for help at the cursor. */
  open(hint: string): Document {
    return dataHints.open(hint, { ...this.context, sample: this.laidOut });
  }

  preview(): Applied {
    return applyHints(this.result, this.sample, { limit: PREVIEW_ROWS, strings: this.options.strings });
  }

  answer(values: Readonly<Record<string, unknown>>): void {
    Object.assign(this.answers, values);
    this.result = this.read();
  }

  /** How a further hint would be read, among the others. Offsets are in its own text. */
  trial(hint: string): InheritedReading[] {
    // This runs at each key, so the other hints are read in their structured form, which is far quicker than English.
    const { original, readings } = inheritHints(this.result.structured, { ...this.context, revisions: [hint] });
    const start = original.length - hint.length;
    const moved = <Span extends Range>(span: Span) => ({ ...span, from: span.from - start, to: span.to - start });
    return readings.flatMap((one) => (one.from < start ? [] : { ...moved(one), entities: one.entities.map(moved) }));
  }

  /** Those of the hints that were `approved` before that work on this sample, and that add something to its result. */
  suggestionsFrom(approved: readonly { hint: string; structured: string[]; successes: number }[]): HintSuggestion[] {
    const suggestions: HintSuggestion[] = [];
    for (const { hint: typed, structured, successes: used } of approved) {
      if (suggestions.length === MOST_SUGGESTIONS) break;
      if (structured.every((one) => this.result.structured.includes(one))) continue;
      // Words that had to be asked about, or that mean something else here, give way to what they meant.
      const hint = [typed, structured.join('; ')].find((one) => this.wouldMean(one, structured));
      const question =
        used === 1 ? this.text('cli.dialog.offer.one') : this.text('cli.dialog.offer.many', { count: used });
      if (hint) suggestions.push({ hint, structured, used, question });
    }
    return suggestions;
  }

  private wouldMean(hint: string, structured: readonly string[]): boolean {
    const alone = interpret(hint, this.context);
    // It may speak of a field that another hint makes.
    const meant = alone.hints.length > 0 ? alone.structured : this.trial(hint).flatMap((one) => one.structured);
    return meant.join('\n') === structured.join('\n') && !alone.problems.some(({ code }) => code === 'no_effect');
  }

  /** Adds a hint that replaces whatever it contradicts. */
  revise(hint: string): void {
    this.revisions.push(hint);
    this.result = this.read();
  }

  undo(): void {
    (this.revisions.length > 0 ? this.revisions : this.given).pop();
    // The next hint would get the same ids for its questions.
    const kept = ownReadings(this.read()).length;
    this.renumberAnswers((hint) => (hint > kept ? undefined : hint));
    this.result = this.read();
  }

  /** Whether the question is about a hint of this file's own, and not an inherited one. */
  canRephrase(questionId: string): boolean {
    return this.readingThatAsks(questionId) !== undefined;
  }

  /** Puts `words` in place of the hint that raised a question. If they have an error, gives that and changes nothing. */
  rephrase(questionId: string, words: string): Problem | undefined {
    const { given, revisions, answers, result } = this;
    const asking = this.readingThatAsks(questionId);
    if (!asking) return undefined;
    // `result.original` ends with this session's own texts, one to a line.
    const texts = [...given, ...revisions];
    let next = result.original.length - texts.join('\n').length;
    const changed = texts.map((text) => {
      const [from, to] = [asking.from - next, asking.to - next];
      next += text.length + 1;
      return from >= 0 && to <= text.length ? text.slice(0, from) + words + text.slice(to) : text;
    });
    [this.given, this.revisions] = [changed.slice(0, given.length), changed.slice(given.length)];

    const own = ownReadings(result);
    const number = own.filter(({ from }) => from <= asking.from).length;
    const added = ownReadings(this.read()).length - own.length;
    this.renumberAnswers((hint) => (hint === number ? undefined : hint > number ? hint + added : hint));
    this.result = this.read();

    const isNew = ({ message }: Problem) => !result.problems.some((old) => old.message === message);
    const error = this.result.problems.filter(isError).find(isNew);
    if (error) Object.assign(this, { given, revisions, answers, result });
    return error;
  }

  private readingThatAsks(questionId: string): InheritedReading | undefined {
    return ownReadings(this.result).find(({ questions }) => questions.some(({ id }) => id === questionId));
  }

  /** The ids of a hint's questions start with its number. Where `renumber` gives none, that hint's answers are dropped. */
  private renumberAnswers(renumber: (hint: number) => number | undefined): void {
    const entries = Object.entries(this.answers).flatMap(([id, answer]) => {
      const [, hint, rest] = /^hint(\d+)(.*)/.exec(id) ?? [];
      if (hint === undefined) return [[id, answer]];
      const number = renumber(Number(hint));
      return number === undefined ? [] : [[`hint${number}${rest}`, answer]];
    });
    this.answers = Object.fromEntries(entries);
  }

  private read(): Inherited {
    const { wizard, sample, answers, revisions } = this;
    return inheritHints(this.given, { ...this.options, wizard, sample, answers, revisions });
  }
}

function ownReadings({ readings }: Inherited): InheritedReading[] {
  return readings.filter(({ origin }) => origin.level === 'file');
}
