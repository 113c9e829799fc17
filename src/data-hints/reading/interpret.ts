import type { Question } from '../../clarify/index.js';
import type { Strings } from '../../index.js';
import type { Range, Wording } from '../../toolkit.js';
import { checkHints } from '../checks/check.js';
import { type Confidence, confidenceOf, withError } from '../confidence.js';
import { describeHint } from '../describe.js';
import type { Hint } from '../hint.js';
import { error, isError, type Problem, problemsOf } from '../problem.js';
import { laidOut } from '../sample/layout.js';
import type { Sample } from '../sample/sample.js';
import { headerMistake } from '../sample/table.js';
import { type Entity, formatHint, hintRanges } from '../syntax.js';
import { inWords, say } from '../text.js';
import { type Escalation, escalationOf, type Purpose, purposeOf } from './intent.js';
import { type Draft, HintReader, type InterpretOptions, moved } from './reader.js';

interface Understanding extends Purpose {
  original: string;
  certainty: 'certain' | 'speculative';
  escalation: Escalation;
  entities: Entity[];
  /** The hints that apply, in canonical syntax. One that has an error or an open question is not among them. */
  structured: string[];
  /** The same hints as data, and in plain words. */
  hints: Hint[];
  meanings: string[];
  /** Words that were not understood. They are kept for the prompt. */
  unread: string[];
  confidence: Confidence;
  problems: Problem[];
  questions: Question[];
}

/** How one of the hints in a text was read. */
export interface Reading extends Understanding, Range {}

/** All the readings together. Its confidence is that of the least certain. */
export interface Interpretation extends Understanding {
  readings: Reading[];
}

/** A draft, with its place in the whole text. */
export type PlacedDraft = Draft & Range & { text: string };

/** A text whose hints have each been read, but not yet checked against each other. */
export interface Drafts<Own = PlacedDraft> {
  original: string;
  drafts: Own[];
  /** What is wrong with the text as a whole. */
  errors: Wording[];
}

const MOST_HINTS = 1000;

/** Reads hints in English or structured syntax. A list is read as lines of one text; an empty list is no mistake. */
export function interpret(given: string | readonly string[], options: InterpretOptions = {}): Interpretation {
  const read = readAgainstLayout(options.sample, (sample) => draftsOf(given, new HintReader({ ...options, sample })));
  return checkDrafts(read, options);
}

export const decidedHints = (draft: Draft) => (draft.questions.length > 0 ? [] : draft.hints);

const MOST_READINGS = 3;

/** A hint on the layout changes the sample that all the others refer to, so they are read again until it is stable. */
export function readAgainstLayout<Result extends Drafts>(given: Sample | undefined, read: (sample?: Sample) => Result) {
  for (let [sample, count] = [given, 1]; ; count++) {
    const result = read(sample);
    const hints = result.drafts.flatMap((draft) => draft.hints);
    const next = sample && laidOut(sample, hints);
    if (next === sample || count === MOST_READINGS) return result;
    sample = next;
  }
}

/** Reads each hint of a text on its own. `idOf` gives the id that its questions start with. */
export function draftsOf(
  given: string | readonly string[],
  reader: HintReader,
  idOf = (index: number) => `hint${index + 1}`,
): Drafts {
  const parts = [given].flat();
  const original = parts.join('\n');
  const ranges = [];
  for (const range of hintRanges(original)) if (ranges.push(range) > MOST_HINTS) break;
  const errors = [];
  if (parts.some((part) => hintRanges(part).next().done)) errors.push(say('message.data.empty'));
  if (ranges.length > MOST_HINTS) errors.push(say('message.data.too_long.many', { limit: MOST_HINTS }));

  const drafts = (ranges.length > MOST_HINTS ? [] : ranges).map((range, index) => {
    const text = original.slice(range.from, range.to);
    return { text, ...range, ...reader.read(text, idOf(index)) };
  });
  return { original, drafts, errors };
}

/** Checks the hints against each other and the sample, and puts the result together. */
export function checkDrafts(
  { original, drafts, errors }: Drafts,
  { sample, strings }: InterpretOptions,
): Interpretation {
  const verdicts = checkHints(drafts.flatMap(decidedHints), sample);

  const readings = drafts.map((draft): Reading => {
    const { from, to, confidence, questions } = draft;
    const own = verdicts.splice(0, decidedHints(draft).length);
    const applied = own.flatMap(({ hint, refused }) => (refused ? [] : hint));
    const isRefused = applied.length < own.length || draft.problems.some(isError);
    return {
      original: draft.text,
      from,
      to,
      ...summaryOf([draft], applied, strings),
      confidence: isRefused ? withError(confidence, applied.length > 0, strings) : confidence,
      problems: withoutRepeats([...draft.problems, ...own.flatMap(({ issues }) => problemsOf(issues, strings))]),
      questions,
    };
  });

  const proposed = drafts.flatMap(({ hints }) => hints);
  const header = sample?.kind === 'table' && headerMistake(laidOut(sample, proposed));
  const issues = (header ? [...errors, header] : errors).map(error);
  const applied = readings.flatMap(({ hints }) => hints);
  const [confidence] = readings.map((one) => one.confidence).sort((one, other) => one.score - other.score);
  return {
    original,
    ...summaryOf(drafts, applied, strings),
    confidence: confidence ?? confidenceOf({}, strings),
    problems: [...problemsOf(issues, strings), ...readings.flatMap(({ problems }) => problems)],
    questions: drafts.flatMap(({ questions }) => questions),
    readings,
  };
}

function withoutRepeats(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

/** What one reading and a whole interpretation work out alike. A hint that is `applied` twice counts once. */
function summaryOf(drafts: readonly PlacedDraft[], applied: readonly Hint[], strings: Strings | undefined) {
  const escalation = escalationOf(drafts.flatMap(({ keywords }) => keywords));
  const proposed = drafts.flatMap(({ hints }) => hints);
  const byText = new Map(applied.map((hint) => [formatHint(hint), hint]));
  const hints = [...byText.values()];
  const { intent, action } = purposeOf(proposed, escalation.keywords.length > 0);
  return {
    intent,
    action,
    certainty: drafts.some(({ isSpeculative }) => isSpeculative) ? 'speculative' : 'certain',
    escalation,
    entities: drafts.flatMap(({ entities, from }) => entities.map((entity) => moved(entity, from))),
    structured: [...byText.keys()],
    hints,
    meanings: hints.map((hint) => inWords(describeHint(hint), strings)),
    unread: drafts.flatMap(({ unread }) => unread),
  } satisfies Partial<Understanding>;
}
