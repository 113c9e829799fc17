import { type Question, selectRequest } from '../clarify/index.js';
import type { Strings } from '../index.js';
import { excerpt, type Wording } from '../toolkit.js';
import { type Ask, type Choice, completed } from './data-questions.js';
import { describeSource } from './describe.js';
import type { Claim, Reference } from './english/claim.js';
import type { ColumnGroup, Hint, Source, TemplateUse } from './hint.js';
import { examplesOf, locate, type Sample, sourcesHolding } from './sample.js';
import { formatHint } from './syntax.js';
import { inWords, say } from './text.js';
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
    private readonly strings: Strings | undefined,
  ) {}

  /** Where a question is still open, its first option stands in. */
  hintsOf(claims: readonly Claim[]): (Hint | TemplateUse)[] {
    const chosen = new Map<Reference, Source | ColumnGroup | undefined>();
    return claims.flatMap((claim): (Hint | TemplateUse)[] => {
      if ('hint' in claim) return [claim.hint];
      if ('structured' in claim) return [];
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

  /** A hint as it is meant, and any further one that an answer about the data stands for. */
  completed(given: Hint): Hint[] {
    const ask: Ask = (topic, header, question, options, isOpen = true) => {
      // An answer changes the sample that the hint is read against next, and must still count then.
      const id = topic && `${this.id}.${topic}`;
      return isOpen || (id && id in this.answers) ? this.ask(header, question, options, id) : undefined;
    };
    return completed(given, this.sample, ask);
  }

  /** Whether the user accepts a reading that is in doubt. `undefined` until they say. */
  confirm(hints: readonly Hint[], unread: readonly string[]): boolean | undefined {
    const said = excerpt(this.said);
    const question =
      unread.length > 0
        ? say('phrase.ask.partial', { said, unread: unread.map(excerpt) })
        : say('phrase.ask.doubt', { said });
    const answer = this.ask(say('phrase.ask.confirm.header'), question, [
      { id: 'yes', label: say('phrase.ask.yes'), description: hints.map(formatHint).join('; ') },
      { id: 'no', label: say('phrase.ask.no'), description: say('phrase.ask.no.description') },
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
      const label = describeSource(source);
      return { id: String(source.at), label, description: profile ? examplesOf(profile).map(excerpt).join(', ') : '' };
    });
    const kind = left[0]?.kind ?? 'segment';
    const answer = this.ask(
      say(`phrase.ask.${kind}.header`),
      say(`phrase.ask.${kind}`, { said: excerpt(this.said) }),
      options,
    );
    return left.find(({ at }) => String(at) === answer) ?? left[0];
  }

  private ask<Id extends string>(
    header: Wording,
    question: Wording,
    choices: readonly Choice<Id>[],
    id = ++this.count > 1 ? `${this.id}.${this.count}` : this.id,
  ): Id | undefined {
    const answer = choices.find((choice) => choice.id === String(this.answers[id]))?.id;
    const text = (words: Wording | string) => (typeof words === 'string' ? words : inWords(words, this.strings));
    const options = choices.map((one) => ({ id: one.id, label: text(one.label), description: text(one.description) }));
    if (answer === undefined)
      this.questions.push(selectRequest({ id, header: text(header), question: text(question), options }));
    else this.wasAnswered = true;
    return answer;
  }
}

/** A name such as "flight date" states a type too. */
function fits(claim: Claim, source: Source, sample: Sample): boolean {
  const place = locate(source, sample);
  if (!place || 'hint' in claim || 'structured' in claim) return false;
  const { profile, key } = place;
  if ('value' in claim) return profile.values.includes(claim.value);
  if ('type' in claim) {
    const read = readerOf(claim.type, { ...profile, dateOrder: profile.dateOrder ?? 'dmy' });
    return profile.values.some((value) => read(value) !== undefined);
  }
  const [kind] = /(?<=^|_)(?:year|quarter|date)$/.exec(claim.field) ?? [];
  return !kind || sourcesHolding(kind, sample).some((other) => locate(other, sample)?.key === key);
}
