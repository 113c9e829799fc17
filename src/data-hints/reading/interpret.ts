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
import { type Draft, HintReader, type InterpretOptions } from './reader.js';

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

/** A text whose hints have each been read, but not yet checked against each other. */
export interface Drafted {
  original: string;
  drafts: (Draft & Range & { text: string })[];
  /** What is wrong with the text as a whole. */
  errors: Wording[];
}

const MOST_HINTS = 1000;

/** Reads hints in English or structured syntax. A list is read as lines of one text; an empty list is no mistake. */
export function interpret(given: string | readonly string[], options: InterpretOptions = {}): Interpretation {
  const read = readAgainstLayout(options.sample, (sample) => drafted(given, new HintReader({ ...options, sample })));
  return checked(read, options);
}

const MOST_READINGS = 3;

/** A hint on the layout changes the sample that all the others refer to, so they are read again until it is stable. */
export function readAgainstLayout<Result extends Drafted>(
  given: Sample | undefined,
  read: (sample?: Sample) => Result,
) {
  for (let [sample, count] = [given, 1]; ; count++) {
    const result = read(sample);
    const hints = result.drafts.flatMap((draft) => draft.hints);
    const next = sample && laidOut(sample, hints);
    if (next === sample || count === MOST_READINGS) return result;
    sample = next;
  }
}

/** Reads each hint of a text on its own. `idOf` gives the id that its questions start with. */
export function drafted(
  given: string | readonly string[],
  reader: HintReader,
  idOf: (index: number, range: Range) => string = (index) => `hint${index + 1}`,
): Drafted {
  const parts = [given].flat();
  const original = parts.join('\n');
  const ranges = [];
  for (const range of hintRanges(original)) if (ranges.push(range) > MOST_HINTS) break;
  const errors = [];
  if (parts.some((part) => hintRanges(part).next().done)) errors.push(say('message.data.empty'));
  if (ranges.length > MOST_HINTS) errors.push(say('message.data.too_long.many', { limit: MOST_HINTS }));

  const drafts = (ranges.length > MOST_HINTS ? [] : ranges).map((range, index) => {
    const text = original.slice(range.from, range.to);
    return { text, ...range, ...reader.read(text, idOf(index, range)) };
  });
  return { original, drafts, errors };
}

/** Checks the hints against each other and the sample, and puts the result together. */
export function checked({ original, drafts, errors }: Drafted, { sample, strings }: InterpretOptions): Interpretation {
  const decided = (draft: Draft) => (draft.questions.length > 0 ? [] : draft.hints);
  const verdicts = checkHints(drafts.flatMap(decided), sample);

  const readings = drafts.map((draft): Reading => {
    const { from, to, confidence, unread, questions } = draft;
    const own = verdicts.splice(0, decided(draft).length);
    const applied = own.flatMap(({ hint, refused }) => (refused ? [] : hint));
    const isRefused = applied.length < own.length || draft.problems.some(isError);
    return {
      original: draft.text,
      from,
      to,
      ...purposeOf(draft.hints, draft.keywords.length > 0),
      certainty: draft.isSpeculative ? 'speculative' : 'certain',
      escalation: escalationOf(draft.keywords),
      entities: draft.entities.map((entity) => ({ ...entity, from: from + entity.from, to: from + entity.to })),
      ...inAllForms(applied, strings),
      unread,
      confidence: isRefused ? withError(confidence, applied.length > 0, strings) : confidence,
      problems: withoutRepeats([...draft.problems, ...own.flatMap(({ issues }) => problemsOf(issues, strings))]),
      questions,
    };
  });

  const escalation = escalationOf(drafts.flatMap(({ keywords }) => keywords));
  const proposed = drafts.flatMap(({ hints }) => hints);
  const header = sample?.kind === 'table' && headerMistake(laidOut(sample, proposed));
  const applied = readings.flatMap(({ hints }) => hints);
  const [confidence] = readings.map((one) => one.confidence).sort((one, other) => one.score - other.score);
  return {
    original,
    ...purposeOf(proposed, escalation.keywords.length > 0),
    certainty: drafts.some(({ isSpeculative }) => isSpeculative) ? 'speculative' : 'certain',
    escalation,
    entities: readings.flatMap(({ entities }) => entities),
    ...inAllForms(applied, strings),
    unread: drafts.flatMap(({ unread }) => unread),
    confidence: confidence ?? confidenceOf({}, strings),
    problems: [
      ...problemsOf((header ? [...errors, header] : errors).map(error), strings),
      ...readings.flatMap(({ problems }) => problems),
    ],
    questions: drafts.flatMap(({ questions }) => questions),
    readings,
  };
}

function withoutRepeats(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

/** A hint that is given twice counts once. */
function inAllForms(
  all: readonly Hint[],
  strings: Strings | undefined,
): Pick<Understanding, 'structured' | 'hints' | 'meanings'> {
  const byText = new Map(all.map((hint) => [formatHint(hint), hint]));
  const hints = [...byText.values()];
  return { structured: [...byText.keys()], hints, meanings: hints.map((hint) => inWords(describeHint(hint), strings)) };
}
