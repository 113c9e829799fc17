import { Corrections } from '../corrections.js';
import { type Decision, decide, tooDeep } from '../decision.js';
import { Draft, type DraftEdit } from '../draft.js';
import type { Driver, Failure } from '../driver.js';
import { Chunks } from '../machine/chunks.js';
import { type RecoveryOptions, RepairSearch } from '../repair-search.js';
import { type Repair, Stop } from '../stop.js';
import type { Edit } from '../tree.js';
import { type Abridged, abridged } from './abridge.js';
import { LongDriver } from './driver.js';
import { LongResult } from './result.js';

/** Up to this length a text is simply parsed again. */
const LONGEST_SHORT = 2000;
const [MOST_REPAIRS, MOST_COPIED] = [100, 50_000_000];
/** How many characters the trials of repairs may parse at one stop, and at all of them. */
const [BUDGET_PER_STOP, BUDGET] = [60_000, 1_500_000];

/** A decision about an abridged text, in its offsets. */
interface KnownDecision extends Decision {
  at: number;
  tokenEnd: number;
  cost: number;
}

const drivers = new WeakMap<Driver, LongDriver>();

/** What is known about one long text from those that it was edited from. It changes no answer, only its cost. */
export class Reuse {
  /** By abridged text. Only those that the latest parse needed are passed on. */
  private readonly decisions = new Map<string, KnownDecision | undefined>();

  constructor(
    private readonly chunks = new Chunks(),
    private readonly earlier: ReadonlyMap<string, KnownDecision | undefined> = new Map(),
  ) {}

  edited(edit: Edit): Reuse {
    return new Reuse(this.chunks.edited([edit]), this.decisions.size > 0 ? this.decisions : this.earlier);
  }

  /** Like `parseWithRecovery`, but its cost follows what has changed, and the mistakes. A short text gets no result. */
  parse(driver: Driver, text: string, options: RecoveryOptions): LongResult | undefined {
    if (text.length <= LONGEST_SHORT || driver.lexer.skipSpaces(text, 0) === text.length) return undefined;
    const long = drivers.get(driver) ?? new LongDriver(driver);
    drivers.set(driver, long);
    return recovered(long, text, this.chunks, (short) => {
      const key = `${short.isCut} ${short.joins} ${short.draft.text}`;
      const known = [this.decisions, this.earlier].find((own) => own.has(key));
      const decision = known ? known.get(key) : decideAfresh(driver, short, options);
      this.decisions.set(key, decision);
      return decision;
    });
  }
}

function recovered(
  driver: LongDriver,
  text: string,
  known: Chunks,
  decisionOn: (short: Abridged) => KnownDecision | undefined,
): LongResult {
  const corrections = new Corrections(driver.driver.lexer, text);
  const mostRepairs = Math.min(MOST_REPAIRS, Math.max(MOST_COPIED / text.length, 12));
  let [chunks, budget, left] = [known, BUDGET, Infinity];
  for (;;) {
    const drafted = corrections.draft.text;
    const match = driver.match(drafted, chunks);
    if (match.parse) return new LongResult(driver, corrections, chunks, match.parse);
    const { stop } = match;
    // A repair that worked in the abridged text may not in the whole.
    if (drafted.length - stop >= left) return new LongResult(driver, { ...corrections, sound: false }, chunks, stop);
    corrections.stopAt(stop);
    if (match.tooDeep) {
      corrections.giveUp(stop, tooDeep(match.tooDeep), true);
      return new LongResult(driver, corrections, chunks, stop);
    }

    let short = abridged(driver, drafted, stop, chunks);
    let decision = decisionOn(short);
    // Leaving items out can change how the rest reads, as when a lookahead saw them.
    if (decision?.at !== short.draft.fromTyped(stop, 'after')) {
      short = { draft: new Draft(drafted), isCut: false, joins: [] };
      decision = decisionOn(short) as KnownDecision;
    }
    const repair = inDraft(decision.repair, short);
    budget -= decision.cost;
    if (!decision.goesOn || budget < 0 || corrections.stops.length > mostRepairs) {
      corrections.giveUp(stop, repair);
      return new LongResult(driver, corrections, chunks, stop);
    }
    const edits = repair.edits ?? [];
    corrections.report(stop, repair);
    corrections.apply(stop + decision.tokenEnd - decision.at, edits, repair.title !== undefined);
    chunks = chunks.tried(edits);
    left = edits.every(({ to }) => to < stop) ? drafted.length - stop : Infinity;
  }
}

function decideAfresh(driver: Driver, short: Abridged, options: RecoveryOptions) {
  const { text } = short.draft;
  const match = driver.match(text);
  if (match.parse) return undefined;
  const stop = new Stop(driver, text, match.stop, undefined, short);
  const search = stop.token && new RepairSearch(stop, stop.token, options, BUDGET_PER_STOP);
  const failure: Failure = short.isCut ? { stop: match.stop } : match;
  const { repair, goesOn } = decide(stop, failure, search);
  const cost = BUDGET_PER_STOP - (search?.budget ?? BUDGET_PER_STOP);
  return { repair, goesOn, at: stop.at, tokenEnd: stop.token?.to ?? stop.at, cost };
}

/** Maps a repair of an abridged text back. One that touches text which was left out has not been tried, and is no fix. */
function inDraft(repair: Repair, { draft: short, isCut }: Abridged): Repair {
  const edit = (own: DraftEdit): DraftEdit => ({
    ...own,
    ...short.toTyped(own),
    ...(own.movedFrom && { movedFrom: short.toTyped(own.movedFrom) }),
  });
  const isExact = ({ from, to }: Edit) => {
    const around = { from: Math.max(from - 1, 0), to: Math.min(to + 1, short.text.length) };
    const whole = short.toTyped(around);
    return whole.to - whole.from === around.to - around.from && !(isCut && to >= short.text.trimEnd().length);
  };
  const { title, edits, alternatives = [], ...rest } = repair;
  return {
    ...rest,
    ...short.toTyped(repair),
    ...(edits && { edits: edits.map(edit) }),
    ...(title && edits?.every(isExact) && { title }),
    alternatives: alternatives
      .filter((fix) => fix.edits.every(isExact))
      .map((fix) => ({ title: fix.title, edits: fix.edits.map(edit) })),
  };
}
