import { Corrections } from '../corrections.js';
import { type Decision, decide, tooDeep } from '../decision.js';
import { applyEdits, Draft, type DraftEdit } from '../draft.js';
import type { Driver, Failure } from '../driver.js';
import { endingOf } from '../layout/lines.js';
import { carriageReturns } from '../layout/spaces.js';
import { Chunks } from '../machine/chunks.js';
import type { ParseResult } from '../recovery.js';
import { RepairSearch, type SearchOptions } from '../repair-search.js';
import { balanceOf, type Repair, Stop } from '../stop.js';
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

type DecisionOn = (short: Abridged) => KnownDecision | undefined;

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
  parse(driver: Driver, text: string, options: SearchOptions): LongResult | undefined {
    if (text.length <= LONGEST_SHORT || driver.lexer.skipSpaces(text, 0) === text.length) return undefined;
    const long = drivers.get(driver) ?? new LongDriver(driver);
    drivers.set(driver, long);
    return recovered(long, text, this.chunks, (short) => {
      const key = `${short.isCut} ${short.joins} ${short.balance} ${short.draft.text}`;
      const known = [this.decisions, this.earlier].find((own) => own.has(key));
      const decision = known ? known.get(key) : decideAfresh(driver, short, options);
      this.decisions.set(key, decision);
      return decision;
    });
  }

  /** The result for a draft with made-up text in place of all that did not parse, so that it is a whole statement. */
  finished(driver: Driver, result: ParseResult): Pick<ParseResult, 'draft' | 'tree' | 'spans' | 'sound'> | undefined {
    if (result.long) return result.long.finished();
    const { draft, end } = result;
    if (end === undefined) return result;
    const insert = endingOf(driver, draft.text.slice(0, end));
    const whole = draft.edited([{ from: end, to: draft.text.length, insert: insert ?? '', guessed: true }]);
    const { parse } = driver.match(whole.text);
    return parse && { draft: whole, tree: parse.tree, spans: result.spans, sound: false };
  }
}

/** A decision in the offsets of the whole draft, and the match of the text that it gives, if parsing goes on. */
interface Attempt {
  decision: KnownDecision;
  repair: Repair;
  text: string;
  chunks: Chunks;
  match: ReturnType<LongDriver['match']> | undefined;
  /** How many characters that match did not reach, or -1 if it is whole. */
  left: number;
}

function recovered(driver: LongDriver, text: string, known: Chunks, decisionOn: DecisionOn): LongResult {
  const corrections = new Corrections(driver.driver.lexer, text);
  const mostRepairs = Math.min(MOST_REPAIRS, Math.max(MOST_COPIED / text.length, 12));
  let [chunks, budget, match] = [known, BUDGET, driver.match(text, known)];
  while (!match.parse) {
    const { stop } = match;
    corrections.stopAt(stop);
    if (match.tooDeep) {
      corrections.giveUp(stop, tooDeep(match.tooDeep), true);
      return new LongResult(driver, corrections, chunks, stop);
    }
    const attempt = bestAttempt(driver, corrections.draft.text, stop, chunks, decisionOn);
    const { decision, repair } = attempt;
    budget -= decision.cost;
    if (!attempt.match || budget < 0 || corrections.stops.length > mostRepairs) {
      corrections.giveUp(stop, repair);
      return new LongResult(driver, corrections, chunks, stop);
    }
    corrections.report(stop, repair);
    corrections.apply(
      stop + decision.tokenEnd - decision.at,
      repair.edits ?? [],
      repair.title !== undefined,
      attempt.text,
    );
    [chunks, match] = [attempt.chunks, attempt.match];
  }
  return new LongResult(driver, corrections, chunks, match.parse);
}

function bestAttempt(driver: LongDriver, text: string, stop: number, before: Chunks, decisionOn: DecisionOn): Attempt {
  const attempt = (short: Abridged): Attempt | undefined => {
    const decision = decisionOn(short);
    if (decision?.at !== short.draft.fromTyped(stop, 'after')) return undefined;
    const repair = inDraft(decision.repair, short);
    const { edits = [] } = repair;
    const ended = { decision, repair, text, chunks: before, match: undefined, left: Infinity };
    if (decision.isOfLineEnds) return { ...ended, repair: carriageReturns(text, stop) };
    if (!decision.goesOn) return ended;
    const [edited, chunks] = [applyEdits(text, edits), before.tried(edits)];
    const match = driver.match(edited, chunks);
    const left = match.parse ? -1 : edited.length - match.stop;
    // A repair that worked in the abridged text may not in the whole.
    const isStuck = left >= text.length - stop && edits.every(({ to }) => to < stop);
    return isStuck
      ? { ...ended, repair: { from: repair.from, to: repair.to, message: repair.message } }
      : { decision, repair, text: edited, chunks, match, left };
  };

  const short = abridged(driver, text, stop, before);
  const first = attempt(short);
  // Leaving items out can change how the rest reads, as when a lookahead saw them.
  if (!first) return attempt({ draft: new Draft(text), isCut: false, joins: [] }) as Attempt;
  if (!short.isCut || !first.match) return first;

  // A bracket too many or too few shows only past the cut. So the whole text says how many a repair may add.
  const { edits = [], alternatives = [] } = first.repair;
  const own = balanceOf(text, edits);
  const balance = first.left < 0 ? own : own - Math.sign(own);
  if (balance === own && (first.left >= 0 || alternatives.every((fix) => balanceOf(text, fix.edits) === own)))
    return first;
  const second = attempt({ ...short, balance });
  return second && (second.left < first.left || second.left < 0) ? second : first;
}

function decideAfresh(driver: Driver, short: Abridged, options: SearchOptions) {
  const { text } = short.draft;
  const match = driver.match(text);
  if (match.parse) return undefined;
  const stop = new Stop(driver, text, match.stop, undefined, short);
  const search = stop.token && new RepairSearch(stop, stop.token, options, BUDGET_PER_STOP);
  const failure: Failure = short.isCut ? { stop: match.stop } : match;
  const decision = decide(stop, failure, search, options);
  const cost = BUDGET_PER_STOP - (search?.budget ?? BUDGET_PER_STOP);
  return { ...decision, at: stop.at, tokenEnd: stop.token?.to ?? stop.at, cost };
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
