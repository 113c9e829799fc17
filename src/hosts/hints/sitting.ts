import type { Question } from '../../clarify/index.js';
import {
  type Applied,
  applyHints,
  type Inherited,
  type InheritedReading,
  type InheritOptions,
  inheritHints,
  interpret,
  type Sample,
  type Templates,
  type Wizard,
} from '../../data-hints/index.js';
import { isError } from '../../data-hints/problem.js';
import type { Range } from '../../index.js';

const PREVIEW_ROWS = 10;

/** One wizard at work on one sample: the hints and answers so far, and what comes of them. */
export class Sitting<Kind extends Sample = Sample> {
  result: Inherited;
  private readonly given: string[];
  private readonly revisions: string[] = [];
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
    const sample: Sample = this.sample;
    if (this.wizard !== 'labeling' || sample.kind !== 'table') return undefined;
    return sample.columns.map(({ name, type }) => `${name}:${type}`).join(', ');
  }

  /** What was detected in each segment or column, with its first values. */
  detected(values = PREVIEW_ROWS): object[] {
    const sample: Sample = this.sample;
    const parts = sample.kind === 'paths' ? sample.segments : sample.columns;
    return parts.map((one) => ({ ...one, values: one.values.slice(0, values) }));
  }

  preview(rows = Math.min(PREVIEW_ROWS, this.sample.rows.length)): Applied {
    return applyHints(this.result, this.sample, { limit: rows });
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
    const { readings } = this.read();
    const kept = readings.filter(({ origin }) => origin.level === 'file').length;
    const stays = ([id]: [string, unknown]) => !(Number(/^hint(\d+)/.exec(id)?.[1]) > kept);
    this.answers = Object.fromEntries(Object.entries(this.answers).filter(stays));
    this.result = this.read();
  }

  private read(): Inherited {
    const { wizard, sample, answers, revisions } = this;
    return inheritHints(this.given, { ...this.inheritance, wizard, sample, answers, revisions });
  }
}
