import { type Question, selectRequest } from '../clarify/index.js';
import { excerpt } from '../toolkit.js';
import { datePart, orderedDate } from './dates.js';
import { describeSource } from './describe.js';
import type { Claim, Reference } from './english/claim.js';
import { type ColumnGroup, formatSource, type Hint, type Source, type TemplateUse } from './hint.js';
import { phrase } from './problem.js';
import { examplesOf, locate, type Sample, sourcesHolding } from './sample.js';
import { formatHint } from './syntax.js';
import { text } from './text.js';
import { readerOf } from './values.js';

/** Settles which of several readings is meant: by the sample, by an answer, or else by raising a question. */
export class Settler {
  /** Those that have no answer yet. */
  readonly questions: Question[] = [];
  wasAnswered = false;
  private count = 0;

  constructor(
    /** Its questions are `id`, `id.2` and so on. */
    private readonly id: string,
    private readonly said: string,
    private readonly sample: Sample | undefined,
    private readonly answers: Readonly<Record<string, unknown>>,
  ) {}

  /** Where a question is still open, its first option stands in. */
  hintsOf(claims: readonly Claim[]): (Hint | TemplateUse)[] {
    const chosen = new Map<Reference, Source | ColumnGroup | undefined>();
    return claims.flatMap((claim): (Hint | TemplateUse)[] => {
      if ('hint' in claim) return [claim.hint];
      const { about } = claim;
      const related = claims.filter((other) => 'about' in other && other.about === about);
      if (!chosen.has(about)) chosen.set(about, this.sourceOf(about, related));
      const source = chosen.get(about);
      if (!source) return [];
      if ('type' in claim) {
        const isSaidBetter =
          claim.type === 'date' && related.some((other) => 'type' in other && other.type.startsWith('date_'));
        return isSaidBetter ? [] : [{ kind: 'type', source, type: claim.type }];
      }
      if (source.kind === 'columns') return [];
      return [
        'field' in claim
          ? { kind: 'name', source, field: claim.field }
          : { kind: 'expect', source, value: claim.value },
      ];
    });
  }

  /** "A date" does not say enough of dates that read either way. */
  withDateOrder(hint: Hint): Hint {
    if (hint.kind !== 'type' || (hint.type !== 'date' && hint.type !== 'datetime') || hint.source.kind === 'columns')
      return hint;
    const profile = this.sample && locate(hint.source, this.sample)?.profile;
    const readings = (value: string) => [orderedDate(datePart(value), 'dmy'), orderedDate(datePart(value), 'mdy')];
    const value = profile?.eitherWay && profile.values.find((one) => new Set(readings(one)).size > 1);
    if (!value) return hint;
    const [dayFirst = '', monthFirst = ''] = readings(value);
    const type = this.ask(
      text('phrase.ask.order.header'),
      text('phrase.ask.order', { source: formatSource(hint.source) }),
      [
        {
          id: 'date_dmy',
          label: text('phrase.ask.order.dmy'),
          description: text('phrase.ask.order.example', { value, date: dayFirst }),
        },
        {
          id: 'date_mdy',
          label: text('phrase.ask.order.mdy'),
          description: text('phrase.ask.order.example', { value, date: monthFirst }),
        },
      ] as const,
    );
    return { ...hint, type: type ?? hint.type };
  }

  /** Whether the user accepts a reading that is in doubt. `undefined` until they say. */
  confirm(hints: readonly Hint[], unread: readonly string[]): boolean | undefined {
    const said = excerpt(this.said);
    const question =
      unread.length > 0
        ? text('phrase.ask.partial', { said, unread: unread.map(excerpt) })
        : text('phrase.ask.doubt', { said });
    const answer = this.ask(text('phrase.ask.confirm.header'), question, [
      { id: 'yes', label: text('phrase.ask.yes'), description: hints.map(formatHint).join('; ') },
      { id: 'no', label: text('phrase.ask.no'), description: text('phrase.ask.no.description') },
    ]);
    return answer === undefined ? undefined : answer === 'yes';
  }

  private sourceOf({ choices }: Reference, claims: readonly Claim[]): Source | ColumnGroup | undefined {
    const { sample } = this;
    if (!sample || choices.length < 2) return choices[0];
    const all = choices.filter((source) => source.kind !== 'columns');
    const fitting = all.filter((source) => claims.every((claim) => fits(claim, source, sample)));
    const left = fitting.length > 0 ? fitting : all;
    if (left.length === 1) return left[0];

    const options = left.map((source) => {
      const profile = locate(source, sample)?.profile;
      const label = phrase(describeSource(source));
      return { id: String(source.at), label, description: profile ? examplesOf(profile).map(excerpt).join(', ') : '' };
    });
    const kind = left[0]?.kind ?? 'segment';
    const answer = this.ask(
      text(`phrase.ask.${kind}.header`),
      text(`phrase.ask.${kind}`, { said: excerpt(this.said) }),
      options,
    );
    return left.find(({ at }) => String(at) === answer) ?? left[0];
  }

  private ask<Id extends string>(
    header: string,
    question: string,
    options: readonly { id: Id; label: string; description: string }[],
  ): Id | undefined {
    const id = ++this.count > 1 ? `${this.id}.${this.count}` : this.id;
    const answer = options.find((option) => option.id === String(this.answers[id]))?.id;
    if (answer === undefined) this.questions.push(selectRequest({ id, header, question, options }));
    else this.wasAnswered = true;
    return answer;
  }
}

/** A name such as "flight date" states a type too. */
function fits(claim: Claim, source: Source, sample: Sample): boolean {
  const place = locate(source, sample);
  if (!place || 'hint' in claim) return false;
  const { profile, key } = place;
  if ('value' in claim) return profile.values.includes(claim.value);
  if ('type' in claim) {
    const read = readerOf(claim.type, { ...profile, dateOrder: profile.dateOrder ?? 'dmy' });
    return profile.values.some((value) => read(value) !== undefined);
  }
  const [kind] = /(?<=^|_)(?:year|quarter|date)$/.exec(claim.field) ?? [];
  return !kind || sourcesHolding(kind, sample).some((other) => locate(other, sample)?.key === key);
}
