import type { Question } from '../../clarify/index.js';
import type { Strings } from '../../index.js';
import { Asker } from '../asker.js';
import { decisionsOf } from '../checks/check.js';
import { formatSource, type Hint, type HintOf, type Source } from '../hint.js';
import { keyOf, membersOf } from '../sample/sample.js';
import { formatHint } from '../syntax.js';
import { inWords, say } from '../text.js';
import type { InterpretOptions } from './reader.js';

// Which of two hints holds, when they come from different levels and decide the same thing.

/** Where a hint can come from. A later level overrides an earlier one. */
export const LEVELS = ['built_in_template', 'user_template', 'source', 'file'] as const;

export interface Origin {
  level: (typeof LEVELS)[number];
  /** The name of the template or the source. */
  name?: string;
  /** The id of the source's hint. */
  id?: number;
}

/** A phrase such as "the source clinic, hint 2". */
export function describeOrigin({ level, name = '', id }: Origin, strings?: Strings): string {
  const key = level !== 'file' && id !== undefined ? 'phrase.origin.source.id' : (`phrase.origin.${level}` as const);
  return inWords(say(key, { name, id: id ?? '' }), strings);
}

export interface RankedHint {
  hint: Hint;
  origin: Origin;
  /** Ranks are compared number by number, and the higher wins. */
  rank: readonly number[];
  /** Hints of one group were written together. A conflict among them is a mistake, which `checkHints` reports. */
  group: unknown;
  /** It was given in order to change what held before, and so wins without a question. */
  isRevision: boolean;
  overriddenBy?: RankedHint;
  /** The open question that decides whether it applies. */
  question?: Question;
}

/** Marks the hints that are overridden or must wait for an answer, and gives the open questions. */
export function applyPrecedence(ranked: readonly RankedHint[], options: InterpretOptions): Question[] {
  const { sample, strings } = options;
  const questions: Question[] = [];
  const holders = new Map<string, { value: string; by: RankedHint }>();
  let asked = 0;

  const ask = (higher: RankedHint, lower: RankedHint): RankedHint | undefined => {
    const asker = new Asker(`conflict${++asked}`, options);
    const winner = askWhich(higher, lower, asker, strings);
    const [question] = asker.questions;
    if (!question) return winner;
    questions.push(question);
    higher.question = lower.question = question;
    return undefined;
  };

  const compare = (higher: RankedHint, lower: RankedHint, agree: boolean): void => {
    if (higher.overriddenBy || lower.overriddenBy || higher.group === lower.group) return;
    if (agree) {
      if (formatHint(higher.hint) === formatHint(lower.hint)) lower.overriddenBy = higher;
    } else if (higher.question) lower.question = higher.question;
    else {
      const isClear = higher.isRevision || (byRank(higher, lower) !== 0 && !differInType(higher.hint, lower.hint));
      const winner = isClear ? higher : ask(higher, lower);
      if (winner === higher) lower.overriddenBy = higher;
      // A hint on a group of columns still holds for the others.
      else if (winner && !(isOnGroup(higher.hint) && !isOnGroup(lower.hint))) higher.overriddenBy = lower;
    }
  };

  const enter = (one: RankedHint): void => {
    const { hint } = one;
    const decisions = decisionsOf(hint, sample);
    const rivals = decisions.flatMap(([subject, value]) => {
      const held = holders.get(subject);
      return held ? { by: held.by, agrees: held.value === value } : [];
    });
    for (const { by, agrees } of rivals) compare(by, one, agrees);
    if (one.overriddenBy) return;
    // A hint on a group yields silently to a higher hint on one of its columns, but conflicts with a lower one.
    const members = sample && isOnGroup(hint) ? membersOf(hint.source, sample, hint.type) : [];
    const implied = members.flatMap((source) => decisionsOf({ ...(hint as HintOf<'type'>), source }, sample));
    for (const [subject, value] of [...decisions, ...implied])
      if (!holders.has(subject) || holders.get(subject)?.by.overriddenBy) holders.set(subject, { value, by: one });
  };

  const sorted = ranked.toSorted(byRank);
  for (const one of sorted) if (one.hint.kind !== 'type') enter(one);
  // Where an overriding hint takes a field from another segment, an inherited type moves to that segment too.
  const moved = new Map<string, Source>();
  for (const { hint, overriddenBy } of sorted) {
    const winner = overriddenBy?.hint;
    if (hint.kind === 'name' && hint.source.kind === 'segment' && winner?.kind === 'name')
      if (winner.field === hint.field) moved.set(keyOf(hint.source, sample), winner.source);
  }
  for (const { hint, overriddenBy } of sorted)
    if (hint.kind === 'name' && !overriddenBy) moved.delete(keyOf(hint.source, sample));
  for (const one of sorted) {
    if (one.hint.kind !== 'type') continue;
    const { source } = one.hint;
    const target = source.kind === 'segment' && one.origin.level !== 'file' && moved.get(keyOf(source, sample));
    if (target) one.hint = { ...one.hint, source: target };
    enter(one);
  }
  return questions;
}

/** Highest first. */
function byRank({ rank: one }: RankedHint, { rank: other }: RankedHint): number {
  return other.map((value, index) => value - (one[index] ?? 0)).find(Boolean) ?? 0;
}

function isOnGroup(hint: Hint): hint is HintOf<'type'> & { source: { kind: 'columns' } } {
  return hint.kind === 'type' && hint.source.kind === 'columns';
}

function typeOf(hint: Hint): string | undefined {
  if (hint.kind === 'constant') return typeof hint.value;
  return hint.kind === 'type' ? hint.type : undefined;
}

function differInType(one: Hint, other: Hint): boolean {
  return one.kind === other.kind && typeOf(one) !== typeOf(other);
}

/** Asks which of two hints holds. If they differ in type, the types are the answers. */
function askWhich(higher: RankedHint, lower: RankedHint, asker: Asker, strings?: Strings): RankedHint | undefined {
  const choices = [higher, lower].map(({ hint, origin }, index) => {
    const words = say('phrase.conflict.option', { hint: formatHint(hint), origin: describeOrigin(origin, strings) });
    const type = differInType(higher.hint, lower.hint) && typeOf(hint);
    return type ? { id: type, label: type, description: words } : { id: `${index + 1}`, label: words, description: '' };
  });
  const { hint } = lower;
  const subject = 'source' in hint ? formatSource(hint.source) : 'field' in hint ? hint.field : formatHint(hint);
  const answer = asker.ask(say('phrase.conflict.header'), say('phrase.conflict', { subject }), choices);
  return [higher, lower][choices.findIndex(({ id }) => id === answer)];
}
