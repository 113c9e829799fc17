import { isInPlace } from './fields.js';
import { type Hint, inputsOf, referencesOf } from './hint.js';
import { type Drafted, drafted, type Interpretation, type Reading, reviewed } from './interpret.js';
import { readAgainstLayout } from './layout.js';
import { describeOrigin, LEVELS, type Origin } from './origin.js';
import { type Contender, contest } from './precedence.js';
import { type Draft, HintReader, type InterpretOptions } from './reading.js';
import { isForOtherKind } from './review-layout.js';
import { formatHint } from './syntax.js';
import { appliesTo, type Wizard } from './templates.js';
import { inWords, say } from './text.js';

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
  /** Later thoughts about this file. Each replaces whatever it contradicts, with no question. */
  revisions?: readonly string[] | undefined;
}

export interface InheritedReading extends Reading {
  /** Where the text was given. */
  origin: Origin;
  /** Where each of its `structured` hints came from, which may be a template that the text names. */
  origins: Origin[];
  /** What it says that does not hold, and the hint that holds instead. */
  overridden: { hint: string; by: string; origin: Origin }[];
  /** What it says that is in conflict with another level, until a question is answered. */
  undecided: string[];
}

export interface Inherited extends Interpretation {
  readings: InheritedReading[];
  /** Each hint that applies, and where it came from. */
  origins: ({ hint: string } & Origin)[];
}

type Part = Drafted['drafts'][number];

const DEFAULT_PRIORITY = 50;

/** Like `interpret`, with a file's hints laid over those of its source, and both over the templates that they name. */
export function inheritHints(given: string | readonly string[], options: InheritOptions = {}): Inherited {
  const { entries, conflicts, ...whole } = readAgainstLayout(options.sample, (sample) =>
    contested(given, { ...options, sample }),
  );
  const { strings } = options;
  const result = reviewed(whole, options);
  const unasked = new Set(conflicts);
  const readings = result.readings.map((reading, index): InheritedReading => {
    const { origin = { level: 'file' }, contenders: own = [] } = entries.get(whole.drafts[index] as Part) ?? {};
    if (origin.level === 'source')
      for (const problem of reading.problems)
        problem.message = inWords(
          say('phrase.problem', { message: problem.message, origin: describeOrigin(origin, strings) }),
          strings,
        );
    return {
      ...reading,
      questions: [
        ...reading.questions,
        ...own.flatMap(({ question }) => (question && unasked.delete(question) ? question : [])),
      ],
      origin,
      origins: reading.hints.map((applied) => own.find(({ hint }) => hint === applied)?.origin ?? origin),
      undecided: own.flatMap(({ hint, question }) => (question ? formatHint(hint) : [])),
      overridden: own.flatMap(({ hint, beatenBy: winner }) =>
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

/** Reads the hints of all levels, and takes out those that give way. */
function contested(given: string | readonly string[], options: InheritOptions) {
  const { templates = {} } = options;
  const reader = new TracingReader(options);
  const whole: Drafted = { original: '', drafts: [], complaints: [] };
  const entries = new Map<Part, { origin: Origin; contenders: Contender[] }>();

  /** `place` orders the texts of one level. */
  const add = ({ original, drafts, complaints }: Drafted, origin: Origin, place: number, isRevision = false) => {
    const start = whole.original && original ? whole.original.length + 1 : 0;
    whole.original += (start > 0 ? '\n' : '') + original;
    whole.complaints.push(...complaints);
    for (const draft of drafts) {
      const contenders = (draft.questions.length > 0 ? [] : draft.hints).map((hint): Contender => {
        const name = reader.templateOf.get(hint);
        const level = Object.hasOwn(templates, name ?? '') ? 'user_template' : 'built_in_template';
        const own: Origin = name === undefined ? origin : { level, name };
        const levels = [isRevision ? origin : own, origin].map((one) => LEVELS.indexOf(one.level));
        const rank = [...levels, place, LEVELS.indexOf(own.level)];
        return { hint, origin: own, rank, group: name === undefined ? drafts : `${name} ${rank}`, isRevision };
      });
      entries.set({ ...draft, from: start + draft.from, to: start + draft.to }, { origin, contenders });
    }
  };

  for (const saved of options.sourceHints ?? []) {
    const { id, source: name, priority = DEFAULT_PRIORITY } = saved;
    const idOf = (index: number) => `source${id}${index > 0 ? `-${index + 1}` : ''}`;
    const parts = partsFor(saved, options, reader);
    if (parts.length > 0) add(drafted(parts, reader, idOf), { level: 'source', name, id }, priority);
  }
  let count = 0;
  for (const [place, own] of [given, ...(options.revisions ?? [])].entries())
    add(
      drafted(own, reader, () => `hint${++count}`),
      { level: 'file' },
      place,
      place > 0,
    );

  const contenders = [...entries.values()].flatMap((entry) => entry.contenders);
  const conflicts = contest(contenders, options);
  for (const [draft, { contenders: own }] of entries) {
    if (own.length === 0) continue;
    draft.hints = own.flatMap(({ hint, beatenBy, question }) => (beatenBy || question ? [] : hint));
    if (own.every(({ beatenBy }) => beatenBy)) draft.keywords = [];
  }
  whole.drafts = contenders.some(({ beatenBy }) => beatenBy) ? inputsFirst([...entries.keys()]) : [...entries.keys()];
  return { ...whole, entries, conflicts };
}

/** Notes the innermost template that each hint was written in. */
class TracingReader extends HintReader {
  readonly templateOf = new Map<Hint, string>();

  override read(said: string, id: string, within: readonly string[] = []): Draft {
    const draft = super.read(said, id, within);
    const template = within.at(-1);
    for (const hint of draft.hints) if (template && !this.templateOf.has(hint)) this.templateOf.set(hint, template);
    return draft;
  }
}

/**
 * A source may hold both folders and tables. Of a hint for all wizards, each takes the parts that can be meant for it.
 * `reader` has read the hints before this one.
 */
function partsFor({ hint, wizard: only }: SourceHint, options: InheritOptions, reader: HintReader): string[] {
  const { sample, wizard, templates } = options;
  if (only) return appliesTo({ appliesTo: [only] }, wizard) ? [hint] : [];
  const isForeign = (one: Hint) => {
    if (!sample) return false;
    return (
      isForOtherKind(one, sample) ||
      referencesOf(one).some(({ kind }) => kind !== 'field' && (kind === 'segment') !== (sample.kind === 'paths'))
    );
  };
  const isForOthers = ({ hints, problems }: Draft) =>
    hints.some(isForeign) || problems.some(({ code }) => code === 'wrong_wizard');
  // With no sample any name is a column's, though here it may be that of a segment.
  const here = drafted(hint, reader.fork()).drafts;
  return drafted(hint, new HintReader({ wizard, templates })).drafts.flatMap((draft, index) => {
    const own = here[index] ?? draft;
    const isRead = own.hints.length > 0 && own.unread.length === 0;
    return isForOthers(isRead && sample?.kind === 'paths' ? own : draft) ? [] : draft.text;
  });
}

/** A formula may read a field whose own formula has been overridden, and so now stands after it. */
function inputsFirst(drafts: readonly Part[]): Part[] {
  const formulas = (draft: Part) => draft.hints.filter((hint) => hint.kind === 'compute');
  const makers = new Map(
    drafts.flatMap((draft) =>
      formulas(draft).flatMap((hint) => (isInPlace(hint) ? [] : [[hint.field, draft] as const])),
    ),
  );
  const [seen, ordered] = [new Set<Part>(), [] as Part[]];
  const visit = (draft: Part | undefined): void => {
    if (!draft || seen.has(draft)) return;
    seen.add(draft);
    for (const input of formulas(draft).flatMap(({ expression }) => inputsOf(expression)))
      if (input.kind === 'field') visit(makers.get(input.name));
    ordered.push(draft);
  };
  for (const draft of drafts) visit(draft);
  return ordered;
}
