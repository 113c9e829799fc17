import type { Question } from '../../clarify/index.js';
import type { Strings } from '../../index.js';
import type { Range } from '../../toolkit.js';
import { checkHints } from '../checks/check.js';
import { type Confidence, confidenceOf, withError } from '../confidence.js';
import { describeHint } from '../describe.js';
import type { Hint } from '../hint.js';
import { gathered } from '../lists.js';
import { error, isError, type Problem, problemsOf } from '../problem.js';
import { laidOut } from '../sample/layout.js';
import type { Sample } from '../sample/sample.js';
import { headerMistake } from '../sample/table.js';
import { type Entity, formatHint } from '../syntax.js';
import { inWords } from '../text.js';
import { type Draft, type Drafts, decidedHints, HintReader, type InterpretOptions, moved } from './reader.js';

interface Understanding {
  original: string;
  /** Both are `undefined` if nothing was understood. */
  intent: 'FORMAT' | 'NAMING' | 'COMPUTATION' | 'FILTER' | 'STRUCTURE' | 'TYPE' | undefined;
  action: 'assign' | 'rename' | 'skip' | 'compute' | 'validate' | undefined;
  certainty: 'certain' | 'speculative';
  escalation: { status: 'YAML_OK' | 'PYTHON_REQUIRED'; keywords: string[] };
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

/** Reads hints in English or structured syntax. A list is read as lines of one text; an empty list is no mistake. */
export function interpret(given: string | readonly string[], options: InterpretOptions = {}): Interpretation {
  const read = readAgainstLayout(options.sample, (sample) => new HintReader({ ...options, sample }).readAll(given));
  return checkDrafts(read, options);
}

const MOST_READINGS = 3;

/** A hint on the layout changes the sample that all the others refer to, so they are read again until it is stable. */
export function readAgainstLayout<Result extends Drafts>(given: Sample | undefined, read: (sample?: Sample) => Result) {
  for (let [sample, count] = [given, 1]; ; count++) {
    const result = read(sample);
    const hints = gathered(result.drafts, (draft) => draft.hints);
    const next = sample && laidOut(sample, hints);
    if (next === sample || count === MOST_READINGS) return result;
    sample = next;
  }
}

/** Checks the hints against each other and the sample, and puts the result together. */
export function checkDrafts({ original, drafts, errors }: Drafts, options: InterpretOptions): Interpretation {
  const { sample, strings } = options;
  const verdicts = checkHints(gathered(drafts, decidedHints), sample);

  const readings = drafts.map((draft): Reading => {
    const { from, to, confidence, questions } = draft;
    const own = verdicts.splice(0, decidedHints(draft).length);
    const applied = own.filter(({ refused }) => !refused).map(({ hint }) => hint);
    const isRefused = applied.length < own.length || draft.problems.some(isError);
    const problems = [...draft.problems, ...gathered(own, ({ issues }) => problemsOf(issues, strings))];
    return {
      original: draft.text,
      from,
      to,
      ...summaryOf([draft], applied, strings),
      confidence: isRefused ? withError(confidence, applied.length > 0, strings) : confidence,
      problems: [...new Map(problems.map((problem) => [problem.message, problem])).values()],
      questions,
    };
  });

  const proposed = gathered(drafts, ({ hints }) => hints);
  const header = sample?.kind === 'table' && headerMistake(laidOut(sample, proposed));
  const issues = (header ? [...errors, header] : errors).map(error);
  const applied = gathered(readings, ({ hints }) => hints);
  const [confidence] = readings.map((one) => one.confidence).sort((one, other) => one.score - other.score);
  return {
    original,
    ...summaryOf(drafts, applied, strings),
    confidence: confidence ?? confidenceOf({}, strings),
    problems: [...problemsOf(issues, strings), ...gathered(readings, ({ problems }) => problems)],
    questions: gathered(drafts, ({ questions }) => questions),
    readings,
  };
}

/** What one reading and a whole interpretation work out alike. A hint that is `applied` twice counts once. */
function summaryOf(drafts: readonly Draft[], applied: readonly Hint[], strings: Strings | undefined) {
  const keywords = [...new Set(gathered(drafts, (draft) => draft.keywords))];
  const proposed = gathered(drafts, ({ hints }) => hints);
  const byText = new Map(applied.map((hint) => [formatHint(hint), hint]));
  const hints = [...byText.values()];
  const { intent, action } = purposeOf(proposed, keywords.length > 0);
  return {
    intent,
    action,
    certainty: drafts.some(({ isSpeculative }) => isSpeculative) ? 'speculative' : 'certain',
    escalation: { status: keywords.length > 0 ? 'PYTHON_REQUIRED' : 'YAML_OK', keywords },
    entities: gathered(drafts, ({ entities, from }) => entities.map((entity) => moved(entity, from))),
    structured: [...byText.keys()],
    hints,
    meanings: hints.map((hint) => inWords(describeHint(hint), strings)),
    unread: gathered(drafts, ({ unread }) => unread),
  } satisfies Partial<Understanding>;
}

/** The purpose of a computation if there is one, and otherwise of the first hint. */
function purposeOf(hints: readonly Hint[], escalates: boolean): Pick<Understanding, 'intent' | 'action'> {
  const main = hints.find(({ kind }) => kind === 'compute') ?? hints[0];
  if (!main) return escalates ? { intent: 'COMPUTATION', action: 'compute' } : { intent: undefined, action: undefined };
  const is = (...kinds: Hint['kind'][]) => kinds.includes(main.kind);
  if (is('compute')) return { intent: 'COMPUTATION', action: 'compute' };
  if (is('expect')) return { intent: 'STRUCTURE', action: 'validate' };
  if (is('context', 'header', 'path', 'partitions') || (main.kind === 'name' && main.source.kind === 'segment'))
    return { intent: 'STRUCTURE', action: 'assign' };
  if (is('name', 'names', 'constant')) return { intent: 'NAMING', action: is('constant') ? 'assign' : 'rename' };
  if (main.kind === 'type') return { intent: main.type.startsWith('date_') ? 'FORMAT' : 'TYPE', action: 'assign' };
  if (is('delimiter', 'decimal', 'years', 'missing', 'default')) return { intent: 'FORMAT', action: 'assign' };
  return { intent: 'FILTER', action: 'skip' };
}
