import { type Question, selectRequest } from '../clarify/index.js';
import type { Strings } from '../index.js';
import { claimsOf } from './claims.js';
import { formatSource, type Hint, type Source } from './hint.js';
import { describeOrigin, type Origin } from './origin.js';
import type { InterpretOptions } from './reading.js';
import { columnsIn, locate } from './sample.js';
import { formatHint } from './syntax.js';
import { inWords, say } from './text.js';

// Which of two hints holds, when they come from different levels and decide the same thing.

export interface Contender {
  hint: Hint;
  origin: Origin;
  /** Compared number by number. The higher wins. */
  rank: readonly number[];
  /** Hints of one group were written together. A conflict among them is a mistake, which review reports. */
  group: unknown;
  /** It was given in order to change what held before, and so wins without a question. */
  isRevision: boolean;
  beatenBy?: Contender;
  /** It waits for the answer to this. */
  question?: Question;
}

type TypeHint = Extract<Hint, { kind: 'type' }>;

/** Marks the contenders that lose or must wait, and gives the open questions. */
export function contest(
  contenders: readonly Contender[],
  { sample, answers = {}, strings }: InterpretOptions,
): Question[] {
  const questions: Question[] = [];
  const holders = new Map<string, { value: string; by: Contender }>();
  const keyOf = (source: Source) => (sample && locate(source, sample)?.key) || formatSource(source);
  let asked = 0;

  const ask = (higher: Contender, lower: Contender): Contender | undefined => {
    const id = `conflict${++asked}`;
    const question = questionOn(id, higher, lower, strings);
    const chosen = question.options.findIndex((option) => option.id === String(answers[id]));
    if (chosen >= 0) return [higher, lower][chosen];
    questions.push(question);
    higher.question = lower.question = question;
    return undefined;
  };

  const meet = (higher: Contender, lower: Contender, agree: boolean): void => {
    if (higher.beatenBy || lower.beatenBy || higher.group === lower.group) return;
    if (agree) {
      if (formatHint(higher.hint) === formatHint(lower.hint)) lower.beatenBy = higher;
    } else if (higher.question) lower.question = higher.question;
    else {
      const isSettled = higher.isRevision || (byRank(higher, lower) !== 0 && !differInType(higher.hint, lower.hint));
      const winner = isSettled ? higher : ask(higher, lower);
      if (winner === higher) lower.beatenBy = higher;
      // A hint on a group of columns still holds for the others.
      else if (winner && !(isOnGroup(higher.hint) && !isOnGroup(lower.hint))) higher.beatenBy = lower;
    }
  };

  const enter = (one: Contender): void => {
    const { hint } = one;
    const claims = claimsOf(hint, sample);
    const rivals = claims.flatMap(([matter, value]) => {
      const held = holders.get(matter);
      return held ? { by: held.by, agrees: held.value === value } : [];
    });
    for (const { by, agrees } of rivals) meet(by, one, agrees);
    if (one.beatenBy) return;
    // Against a higher hint on one column, a hint on a group is only a default. Against a lower one, it is a rival.
    const members = sample && isOnGroup(hint) ? columnsIn(hint.source, hint.type, sample) : [];
    const implied = members.flatMap((source) => claimsOf({ ...(hint as TypeHint), source }, sample));
    for (const [matter, value] of [...claims, ...implied])
      if (!holders.has(matter) || holders.get(matter)?.by.beatenBy) holders.set(matter, { value, by: one });
  };

  const ranked = contenders.toSorted(byRank);
  for (const one of ranked) if (one.hint.kind !== 'type') enter(one);
  // A segment is in the result only as a field, so its type goes with the field to wherever that is now taken from.
  const moved = new Map<string, Source>();
  for (const { hint, beatenBy } of ranked) {
    const winner = beatenBy?.hint;
    if (hint.kind === 'name' && hint.source.kind === 'segment' && winner?.kind === 'name')
      if (winner.field === hint.field) moved.set(keyOf(hint.source), winner.source);
  }
  for (const { hint, beatenBy } of ranked) if (hint.kind === 'name' && !beatenBy) moved.delete(keyOf(hint.source));
  for (const one of ranked) {
    if (one.hint.kind !== 'type') continue;
    const { source } = one.hint;
    const target = source.kind === 'segment' && one.origin.level !== 'file' && moved.get(keyOf(source));
    if (target) one.hint = { ...one.hint, source: target };
    enter(one);
  }
  return questions;
}

/** Highest first. */
function byRank({ rank: one }: Contender, { rank: other }: Contender): number {
  return other.map((value, index) => value - (one[index] ?? 0)).find(Boolean) ?? 0;
}

function isOnGroup(hint: Hint): hint is TypeHint & { source: { kind: 'columns' } } {
  return hint.kind === 'type' && hint.source.kind === 'columns';
}

function typeOf(hint: Hint): string | undefined {
  if (hint.kind === 'constant') return typeof hint.value;
  return hint.kind === 'type' ? hint.type : undefined;
}

function differInType(one: Hint, other: Hint): boolean {
  return one.kind === other.kind && typeOf(one) !== typeOf(other);
}

function questionOn(id: string, higher: Contender, lower: Contender, strings: Strings | undefined): Question {
  const areTypes = differInType(higher.hint, lower.hint);
  const options = [higher, lower].map(({ hint, origin }, index) => {
    const description = inWords(
      say('phrase.conflict.option', { hint: formatHint(hint), origin: describeOrigin(origin, strings) }),
      strings,
    );
    const type = areTypes && typeOf(hint);
    return type ? { id: type, description } : { id: String(index + 1), label: description };
  });
  const { hint } = lower;
  const subject = 'source' in hint ? formatSource(hint.source) : 'field' in hint ? hint.field : formatHint(hint);
  const question = inWords(say('phrase.conflict', { subject }), strings);
  return selectRequest({ id, header: inWords(say('phrase.conflict.header'), strings), question, options });
}
