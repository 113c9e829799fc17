import type { Question } from '../../clarify/index.js';
import {
  type Applied,
  applyHints,
  type Inherited,
  type InheritedReading,
  type InheritOptions,
  inheritHints,
  interpret,
  type Problem,
  type Sample,
  type Templates,
  type Wizard,
} from '../../data-hints/index.js';
import { laidOut } from '../../data-hints/layout.js';
import { isError } from '../../data-hints/problem.js';
import type { Range } from '../../index.js';

const PREVIEW_ROWS = 10;

/** One wizard at work on one sample: the hints and answers so far, and what comes of them. */
export class HintSession<Kind extends Sample = Sample> {
  result: Inherited;
  private given: string[];
  private revisions: string[] = [];
  private answers: Record<string, unknown> = {};

  constructor(
    readonly wizard: Wizard,
    readonly sample: Kind,
    hints: readonly string[],
    private readonly inheritance: Pick<InheritOptions, 'sourceHints' | 'templates'>,
  ) {
    this.given = [...hints];
    this.result = this.read();
  }

  get templates(): Templates | undefined {
    return this.inheritance.templates;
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

  /** Only the labeling wizard has one. */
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

  preview(): Applied {
    return applyHints(this.result, this.sample, { limit: PREVIEW_ROWS });
  }

  answer(values: Readonly<Record<string, unknown>>): void {
    Object.assign(this.answers, values);
    this.result = this.read();
  }

  /** How a further hint would be read, among the others. Offsets are in its own text. */
  trial(hint: string): InheritedReading[] {
    const { wizard, sample, templates, result } = this;
    // This runs at each key, and what the others mean is far quicker to read again than what they say.
    const { original, readings } = inheritHints(result.structured, { wizard, sample, templates, revisions: [hint] });
    const start = original.length - hint.length;
    const moved = <Span extends Range>(span: Span) => ({ ...span, from: span.from - start, to: span.to - start });
    return readings.flatMap((one) => (one.from < start ? [] : { ...moved(one), entities: one.entities.map(moved) }));
  }

  wouldMean(hint: string, structured: readonly string[]): boolean {
    const { wizard, sample, templates } = this;
    const alone = interpret(hint, { wizard, sample, templates });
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
    return this.askerOf(questionId) !== undefined;
  }

  /** Puts `words` in place of the hint that raised a question. If they have an error, gives that and changes nothing. */
  rephrase(questionId: string, words: string): Problem | undefined {
    const { given, revisions, answers, result } = this;
    const asker = this.askerOf(questionId);
    if (!asker) return undefined;
    // This file's texts end the result's, a line each.
    const texts = [...given, ...revisions];
    let next = result.original.length - texts.join('\n').length;
    const changed = texts.map((text) => {
      const [from, to] = [asker.from - next, asker.to - next];
      next += text.length + 1;
      return from >= 0 && to <= text.length ? text.slice(0, from) + words + text.slice(to) : text;
    });
    [this.given, this.revisions] = [changed.slice(0, given.length), changed.slice(given.length)];

    const own = ownReadings(result);
    const number = own.filter(({ from }) => from <= asker.from).length;
    const added = ownReadings(this.read()).length - own.length;
    this.renumberAnswers((hint) => (hint === number ? undefined : hint > number ? hint + added : hint));
    this.result = this.read();

    const isNew = ({ message }: Problem) => !result.problems.some((old) => old.message === message);
    const error = this.result.problems.filter(isError).find(isNew);
    if (error) Object.assign(this, { given, revisions, answers, result });
    return error;
  }

  private askerOf(questionId: string): InheritedReading | undefined {
    return ownReadings(this.result).find(({ questions }) => questions.some(({ id }) => id === questionId));
  }

  /** The ids of a hint's questions start with its number. A hint that gets no number loses its answers. */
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
    return inheritHints(this.given, { ...this.inheritance, wizard, sample, answers, revisions });
  }
}

function ownReadings({ readings }: Inherited): InheritedReading[] {
  return readings.filter(({ origin }) => origin.level === 'file');
}
