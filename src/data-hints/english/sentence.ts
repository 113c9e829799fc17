import type { Range } from '../../toolkit.js';
import { type Aside, joinedAside, separateAside } from './asides.js';
import { type Claim, hasName, IT, type Reference, sole } from './claim.js';
import { LOOSE_CLAUSES, STRICT_CLAUSES } from './clauses.js';
import { pattern } from './lexicon.js';
import { type Input, type Mark, type Match, matching, type Phrase, words } from './phrase.js';
import { isUnknown } from './references.js';

export interface Sentence {
  claims: readonly Claim[];
  marks: readonly Mark[];
  /** Reasons and remarks, which change no claim. */
  asides: readonly Range[];
  /** Runs of words that nothing accounts for. */
  unread: readonly Range[];
  /** A negation or a condition in the unread words. There are no claims then, as it could deny any of them. */
  obstacle?: string;
}

const OBSTACLE = pattern('OBSTACLE');
const separator = words('JOINT');
/** No clause starts just after an article, a preposition or "is", so the next word goes with it. */
const anyWord = matching(/(?:(?:the|an?|of|in|on|from|with|by|than|is|are|be) )*(?:"[^"]*"|\S*[^\s,.!:)]|\S)/iy);
const allTheRest = matching(/.+/sy);

export function isWhole({ claims, unread }: Sentence): boolean {
  return claims.length > 0 && unread.length === 0 && !claims.some(({ isDoubtful }) => isDoubtful);
}

/** A state of the search: one way to read the text up to an offset. */
interface State {
  at: number;
  cost: number;
  sentence: Sentence;
  /** The claims of the last clause, and what "it" would mean next. */
  last: readonly Claim[];
  subjects: readonly Reference[];
  /** No comma or "and" has ended the last clause, so a new one here may be a misreading of its end. */
  isInClause: boolean;
  /** What an aside asks of the next clause. */
  precedes: Aside['precedes'];
}

/** The cost of each kind of step. They are far apart, so that many cheap steps are preferred to one costlier one. */
const COST = { strict: 1, loose: 10, aside: 100, doubt: 1000, unread: 10_000 };
/** After this many, a text is prose, and the rest of it is left unread in one piece. */
const MOST_UNREAD = 50;

/** A best-first search for the cheapest reading of all the words. A costly kind of step is tried only when needed. */
export function readSentence(input: Input, subjects: readonly Reference[], { mustBeWhole = false } = {}): Sentence {
  const { text } = input;
  const nothing = { claims: [], marks: [], asides: [], unread: [] };
  const agenda: { cost: number; take: () => Sentence | undefined }[] = [];
  const plan = (cost: number, take: () => Sentence | undefined) =>
    agenda.splice(agenda.findLastIndex((task) => task.cost > cost) + 1, 0, { cost, take });

  const reached = new Set<number>();
  const follow = (states: readonly State[]): undefined => {
    for (const state of states) plan(state.cost, () => expand(state));
  };
  const expand = (state: State): Sentence | undefined => {
    const { at, cost, sentence, isInClause, precedes } = state;
    if (at >= text.length) return precedes ? undefined : sentence;
    const key = at * 4 + (isInClause ? 2 : 0) + (precedes ? 1 : 0);
    if (reached.has(key)) return undefined;
    reached.add(key);

    follow(afterClauses(state, STRICT_CLAUSES, COST.strict, input));
    if (sentence.unread.length === 0) {
      // These could misread the end of the clause before, so they need a separator in between.
      if (!isInClause) plan(cost + COST.loose, () => follow(afterClauses(state, LOOSE_CLAUSES, COST.loose, input)));
      plan(cost + COST.aside, () => follow(afterAsides(state, input)));
    }
    const [passed] = separator.match(input, at);
    if (passed || input.next(at) >= text.length)
      return follow([{ ...state, at: input.afterSpace(passed?.end ?? text.length), isInClause: false }]);
    // Words that follow a clause with no separator may change all of it, so it is not offered without them.
    const isCutShort = isInClause && state.last.length > 0;
    if (!precedes && !mustBeWhole && !isCutShort) plan(cost + COST.unread, () => expand(afterUnreadWord(state, input)));
    return undefined;
  };

  follow([{ at: 0, cost: 0, sentence: nothing, last: [], subjects, isInClause: false, precedes: undefined }]);
  let found: Sentence | undefined;
  while (!found && agenda.length > 0) found = agenda.pop()?.take();
  found ??= nothing;
  const [obstacle] = OBSTACLE.exec(found.unread.map(({ from, to }) => text.slice(from, to)).join(' ')) ?? [];
  return obstacle ? { ...nothing, marks: found.marks, unread: [{ from: 0, to: text.length }], obstacle } : found;
}

function afterClauses(state: State, clauses: readonly Phrase<Claim[]>[], cost: number, input: Input): State[] {
  const states: State[] = [];
  const { sentence, precedes } = state;
  const isUncertain = ({ isDoubtful, about }: Claim) => isDoubtful || (about && isUnknown(about, input));
  for (const clause of clauses) {
    for (const { value, end, marks } of clause.match(input, state.at)) {
      const each = value.map((claim) => inContext(claim, state));
      const own = each.flat();
      if (each.some((some) => some.length === 0) || (own.length > 0 && precedes?.(own) === false)) continue;
      const [isEmpty, isSure] = [own.length === 0, !own.some(isUncertain)];
      const next = {
        at: input.afterSpace(end),
        cost: state.cost + cost + (isSure ? 0 : COST.doubt),
        sentence: { ...sentence, claims: sentence.claims.concat(own), marks: sentence.marks.concat(marks) },
        last: isEmpty ? state.last : own,
        subjects: isEmpty ? state.subjects : [...new Set(own.flatMap(({ about }) => about ?? []))],
        isInClause: !isEmpty,
        precedes: isEmpty ? precedes : undefined,
      };
      // No other clause can give a cheaper reading than a sure one of all the rest.
      if (isSure && !isEmpty && next.at >= input.text.length) return [next];
      states.push(next);
    }
  }
  return states;
}

/** Fills in what a claim takes from the clause before, such as "it". It gives no claims if that is missing. */
function inContext(claim: Claim, { subjects, last, isInClause }: State): Claim[] {
  const { about, isEcho, mayDescribe } = claim;
  if (about === IT)
    return subjects.map((one) => ({ ...claim, about: one, ...(mayDescribe && hasName(one) && { isDoubtful: true }) }));
  if (isInClause) return isEcho || about?.step ? [] : [{ ...claim, isDoubtful: true }];
  if (about && isEcho) return last.slice(-1).flatMap((one) => (one.type ? { ...one, about } : []));
  if (!about?.step) return [claim];
  const source = sole(subjects.flatMap(({ choices }) => choices));
  const at = source?.kind === 'segment' ? Number(source.at) + about.step : 0;
  return at ? [{ ...claim, about: { choices: [{ kind: 'segment', at }] } }] : [];
}

function afterAsides(state: State, input: Input): State[] {
  const { at, sentence } = state;
  const fits = ({ value }: Match<Aside>) =>
    value.follows?.(state.last) !== false && !(state.precedes && value.precedes);
  return [...joinedAside.match(input, at), ...(state.isInClause ? [] : separateAside.match(input, at))]
    .filter(fits)
    .map(({ value, end }) => ({
      ...state,
      at: input.afterSpace(end),
      // The longer it is, the more likely that it hides a hint.
      cost: state.cost + COST.aside + end - at,
      sentence: { ...sentence, asides: [...sentence.asides, { from: at, to: end }] },
      subjects: value.about ?? state.subjects,
      isInClause: false,
      precedes: value.precedes ?? state.precedes,
    }));
}

/** A word joins the run before it, unless something was understood in between. */
function afterUnreadWord(state: State, input: Input): State {
  const { at, cost, sentence } = state;
  const { unread, marks } = sentence;
  const to = (cost < MOST_UNREAD * COST.unread ? anyWord : allTheRest).match(input, at)[0]?.end ?? input.text.length;
  const last = unread.at(-1);
  const isJoined = last && !marks.some(({ from }) => from >= last.to);
  const runs = isJoined ? unread.with(-1, { from: last.from, to }) : [...unread, { from: input.next(at), to }];
  const next = { at: input.afterSpace(to), cost: cost + COST.unread, sentence: { ...sentence, unread: runs } };
  return { ...state, ...next, last: [], isInClause: true };
}
