import { isForOtherKind } from '../checks/usable.js';
import { type Hint, inputsOf, referencesOf } from '../hint.js';
import { isInPlace } from '../rows/fields.js';
import { formatHint } from '../syntax.js';
import type { Wizard } from '../templates.js';
import { inWords, say } from '../text.js';
import { checkDrafts, type Interpretation, type Reading, readAgainstLayout } from './interpret.js';
import { applyPrecedence, describeOrigin, LEVELS, type Origin, type RankedHint } from './precedence.js';
import { type Draft, type Drafts, decidedHints, HintReader, type InterpretOptions, moved } from './reader.js';

/** A hint that holds for all the files of a source. */
export interface SourceHint {
  id: number;
  source: string;
  hint: string;
  /** Default: all wizards. */
  wizard?: Wizard | null | undefined;
  /** Among the hints of a source, the higher wins. Default: 50. */
  priority?: number | undefined;
}

export interface InheritOptions extends InterpretOptions {
  sourceHints?: readonly SourceHint[] | undefined;
  /** Later hints about this file. Each replaces whatever it contradicts, with no question. */
  revisions?: readonly string[] | undefined;
}

export interface InheritedReading extends Reading {
  /** Where the text was given. */
  origin: Origin;
  /** Where each of its `structured` hints came from, which may be a template that the text names. */
  origins: Origin[];
  /** Its hints that were overridden, each with the hint that applies instead. */
  overridden: { hint: string; by: string; origin: Origin }[];
  /** Its hints that conflict with another level's, and wait for the answer to a question. */
  undecided: string[];
}

export interface Inherited extends Interpretation {
  readings: InheritedReading[];
  /** Each hint that applies, and where it came from. */
  origins: ({ hint: string } & Origin)[];
}

type Entry = Draft & { origin: Origin; ranked: RankedHint[] };

const DEFAULT_PRIORITY = 50;

/** Like `interpret`, with a file's hints laid over those of its source, and both over the templates that they name. */
export function inheritHints(given: string | readonly string[], options: InheritOptions = {}): Inherited {
  const { conflicts, ...whole } = readAgainstLayout(options.sample, (sample) =>
    withPrecedence(given, { ...options, sample }),
  );
  const { strings } = options;
  const result = checkDrafts(whole, options);
  // A conflict is listed with only the first of the readings that it is between.
  const unasked = new Set(conflicts);
  const readings = result.readings.map((reading, index): InheritedReading => {
    const { origin, ranked: own } = whole.drafts[index] as Entry;
    const from = describeOrigin(origin, strings);
    for (const problem of origin.level === 'source' ? reading.problems : [])
      problem.message = inWords(say('phrase.problem', { message: problem.message, origin: from }), strings);
    const asked = own.flatMap(({ question }) => (question && unasked.delete(question) ? question : []));
    return {
      ...reading,
      questions: [...reading.questions, ...asked],
      origin,
      origins: reading.hints.map((applied) => own.find(({ hint }) => hint === applied)?.origin ?? origin),
      undecided: own.flatMap(({ hint, question }) => (question ? formatHint(hint) : [])),
      overridden: own.flatMap(({ hint, overriddenBy: winner }) =>
        winner ? { hint: formatHint(hint), by: formatHint(winner.hint), origin: winner.origin } : [],
      ),
    };
  });
  const origins = new Map(
    readings.flatMap((one) => one.structured.map((hint, index) => [hint, one.origins[index] ?? one.origin] as const)),
  );
  return {
    ...result,
    questions: [...result.questions, ...conflicts],
    readings,
    origins: [...origins].map(([hint, origin]) => ({ hint, ...origin })),
  };
}

/** Reads the hints of all levels, and takes out those that are overridden or undecided. */
function withPrecedence(given: string | readonly string[], options: InheritOptions) {
  const { templates = {} } = options;
  const reader = new HintReader(options);
  const whole: Drafts<Entry> = { original: '', drafts: [], errors: [] };

  /** Among the texts of one level, a higher `place` wins. */
  const add = ({ original, drafts, errors }: Drafts, origin: Origin, place: number, isRevision = false) => {
    const start = whole.original && original ? whole.original.length + 1 : 0;
    whole.original += (start > 0 ? '\n' : '') + original;
    whole.errors.push(...errors);
    for (const draft of drafts) {
      const ranked = decidedHints(draft).map((hint): RankedHint => {
        const name = reader.templateOf.get(hint);
        const level = Object.hasOwn(templates, name ?? '') ? 'user_template' : 'built_in_template';
        const own: Origin = name === undefined ? origin : { level, name };
        const levels = [isRevision ? origin : own, origin].map((one) => LEVELS.indexOf(one.level));
        const rank = [...levels, place, LEVELS.indexOf(own.level)];
        return { hint, origin: own, rank, group: name === undefined ? drafts : `${name} ${rank}`, isRevision };
      });
      whole.drafts.push({ origin, ranked, ...moved(draft, start) });
    }
  };

  for (const saved of options.sourceHints ?? []) {
    const { id, source: name, priority = DEFAULT_PRIORITY } = saved;
    const idOf = (index: number) => `source${id}${index > 0 ? `-${index + 1}` : ''}`;
    const parts = partsFor(saved, options, reader);
    if (parts.length > 0) add(reader.readAll(parts, idOf), { level: 'source', name, id }, priority);
  }
  let count = 0;
  const nextId = () => `hint${++count}`;
  for (const [place, own] of [given, ...(options.revisions ?? [])].entries())
    add(reader.readAll(own, nextId), { level: 'file' }, place, place > 0);

  const ranked = whole.drafts.flatMap((entry) => entry.ranked);
  const conflicts = applyPrecedence(ranked, options);
  for (const draft of whole.drafts) {
    const own = draft.ranked;
    if (own.length === 0) continue;
    draft.hints = own.flatMap(({ hint, overriddenBy, question }) => (overriddenBy || question ? [] : hint));
    if (own.every(({ overriddenBy }) => overriddenBy)) draft.keywords = [];
  }
  if (ranked.some(({ overriddenBy }) => overriddenBy)) whole.drafts = inputsFirst(whole.drafts);
  return { ...whole, conflicts };
}

/**
 * The parts of a saved hint that can be meant for this sample, since a source may hold both folders and tables.
 * `reader` has read the hints before this one.
 */
function partsFor({ hint, wizard: only }: SourceHint, options: InheritOptions, reader: HintReader): string[] {
  const { sample, wizard, templates } = options;
  if (only) return !wizard || wizard === only ? [hint] : [];
  const isForeign = (one: Hint) =>
    sample &&
    (isForOtherKind(one, sample) ||
      referencesOf(one).some(({ kind }) => kind !== 'field' && (kind === 'segment') !== (sample.kind === 'paths')));
  const isForOthers = ({ hints, problems }: Draft) =>
    hints.some(isForeign) || problems.some(({ code }) => code === 'wrong_wizard');
  // With no sample any name is a column's, though here it may be that of a segment.
  const here = reader.fork().readAll(hint).drafts;
  return new HintReader({ wizard, templates }).readAll(hint).drafts.flatMap((draft, index) => {
    const own = here[index] ?? draft;
    const isRead = own.hints.length > 0 && own.unread.length === 0;
    return isForOthers(isRead && sample?.kind === 'paths' ? own : draft) ? [] : draft.text;
  });
}

/** Puts each formula after those that it reads. An overriding formula may come later than the one that it replaces. */
function inputsFirst(drafts: readonly Entry[]): Entry[] {
  const formulas = (draft: Entry) => draft.hints.filter((hint) => hint.kind === 'compute');
  const makers = new Map<string, Entry>();
  for (const draft of drafts) for (const hint of formulas(draft)) if (!isInPlace(hint)) makers.set(hint.field, draft);
  const [seen, ordered] = [new Set<Entry>(), [] as Entry[]];
  const visit = (draft: Entry | undefined): void => {
    if (!draft || seen.has(draft)) return;
    seen.add(draft);
    for (const input of formulas(draft).flatMap(({ expression }) => inputsOf(expression)))
      if (input.kind === 'field') visit(makers.get(input.name));
    ordered.push(draft);
  };
  for (const draft of drafts) visit(draft);
  return ordered;
}
