import type { Wording } from '../catalogue/wording.js';
import { Draft } from './draft.js';
import type { Driver, Failure, Parse, Probe } from './driver.js';
import { type Finding, say } from './finding.js';
import { DEEPEST_NESTING } from './machine/machine.js';
import { RepairSearch, type SearchOptions } from './repair-search.js';
import { pastedCharacter, straySpace, unfinished, unfinishedToken } from './repairs.js';
import { type Repair, Stop } from './stop.js';
import type { Span, TreeNode } from './tree.js';

export type SyntaxFinding = Finding & { onceEnded?: Wording | undefined };

/** The result of parsing one statement with recovery, however broken it is. */
export interface ParseResult {
  /** The statement after its repairs. The tree is the tree of this text. */
  draft: Draft;
  tree: TreeNode;
  /** Spans and errors are in offsets of the text as typed. */
  spans: Span[];
  errors: SyntaxFinding[];
  /** The draft is a whole statement, and nothing in it is guessed. */
  sound: boolean;
  /** Each offset in the text as typed at which the parser stopped. */
  stops: number[];
  /** The tree and spans of the text as typed, up to the first of those. */
  untilStop?: Parse | undefined;
  /** The language itself named the mistake that ended the parse. */
  recognised?: boolean;
  /** Where another statement starts, if the terminator between the two is missing. */
  nextStatement?: number;
}

const MOST_REPAIRS = 12;
/** With no terminator a whole file is one statement. It may have more, as long as copying it for each is quick. */
const [MOST_IN_A_FILE, MOST_COPIED] = [100, 10_000_000];
/** After a guess, an error within this many tokens is taken as part of the same mistake. */
const CASCADE = 3;

/**
 * Parses a statement. At each error it repairs the text and goes on, so one mistake does not end the help.
 * `start` is as for `Driver.match`.
 */
export function parseWithRecovery(driver: Driver, text: string, options: SearchOptions, start?: Probe): ParseResult {
  const isBlank = driver.lexer.skipSpaces(text, 0) === text.length;
  const match = isBlank ? { parse: driver.nothing() } : driver.match(text, start);
  if (!match.parse) return new Recovery(driver, text, options).from(match, start);
  const { tree, spans } = match.parse;
  return { draft: new Draft(text), tree, spans, errors: [], sound: !isBlank, stops: [] };
}

class Recovery {
  private draft: Draft;
  private readonly errors: SyntaxFinding[] = [];
  private readonly stops: number[] = [];
  private readonly mostRepairs: number;
  private budget: number;
  private untilStop: Parse | undefined;
  private sound = true;
  /** An error before this offset in the draft only follows from the last one, and is not reported. */
  private quietUntil = -1;

  constructor(
    private readonly driver: Driver,
    text: string,
    private readonly options: SearchOptions,
  ) {
    this.draft = new Draft(text);
    this.budget = 400_000 + 16 * text.length;
    const inFile = driver.lexer.terminator === undefined ? Math.min(MOST_IN_A_FILE, MOST_COPIED / text.length) : 0;
    this.mostRepairs = Math.max(MOST_REPAIRS, inFile);
  }

  from(failure: Failure, start?: Probe): ParseResult {
    const stop = new Stop(this.driver, this.draft.text, failure.stop, start);
    const at = this.draft.toTyped({ from: stop.at, to: stop.at }).from;
    this.stops.push(at);
    this.untilStop ??= { tree: stop.probe.tree, spans: stop.probe.spans };
    if (failure.tooDeep) {
      this.quietUntil = -1;
      const message = say('message.syntax.too_deep', { limit: DEEPEST_NESTING });
      return this.giveUp(stop, { ...failure.tooDeep, message });
    }
    const search = stop.token && new RepairSearch(stop, stop.token, this.options, this.budget);
    // In `select 1 unoin select 2`, a second statement is less likely than a misspelling.
    // A stop inside a rewritten first phrase maps back to 0, and splitting there would never end.
    if (at > 0 && startsAnotherStatement(stop) && !search?.continuesStatement())
      return { nextStatement: at, ...this.finish(stop.probe) };

    const repair = pastedCharacter(stop) ?? (search ? search.find() : straySpace(stop));
    if (!repair) return this.giveUp(stop, unfinished(stop));
    if (search?.isDeadEnd(repair)) return { recognised: true, ...this.giveUp(stop, repair) };
    const cut = failure.isCutShort && !repair.title && unfinishedToken(stop);
    if (cut || !repair.edits || this.stops.length > this.mostRepairs) return this.giveUp(stop, cut || repair);

    this.budget = search?.budget ?? this.budget;
    this.report(stop, repair);
    this.apply(stop, repair);
    const resumed = stop.startBefore(repair.edits[0]?.from ?? 0);
    const match = this.driver.match(this.draft.text, resumed);
    return match.parse ? this.finish(match.parse) : this.from(match, resumed);
  }

  private report(stop: Stop, { message, title, edits = [], alternatives = [], onceEnded, from, to }: Repair): void {
    const range = this.draft.toTyped({ from, to });
    // An error in text that recovery itself put in is not the user's.
    if (this.errors.length > 0 && (stop.at <= this.quietUntil || range.from === range.to)) return;
    const offered = title ? [{ title, edits }, ...alternatives] : alternatives;
    const fixes = offered.map((fix) => ({ title: fix.title, edits: this.draft.editsToTyped(fix.edits) }));
    this.errors.push({ from: range.from, to: range.to, message, fixes, onceEnded });
  }

  private apply(stop: Stop, { edits = [], title }: Repair): void {
    const after = this.draft.edited(edits);
    const end = Math.max(stop.token?.to ?? stop.at, edits.at(-1)?.to ?? 0) + after.text.length - stop.text.length;
    const { lexer } = this.driver;
    let quiet = end;
    for (let count = title ? 0 : CASCADE; count > 0; count--) quiet = lexer.next(after.text, quiet)?.to ?? quiet;
    // The end of the text, right after a repair, is never a second mistake.
    const next = lexer.skipSpaces(after.text, quiet);
    this.quietUntil = title && next < after.text.length ? end - 1 : next;
    this.sound &&= title !== undefined;
    this.draft = after;
  }

  private giveUp(stop: Stop, repair: Repair): ParseResult {
    this.report(stop, repair);
    this.sound = false;
    return this.finish(stop.probe);
  }

  private finish({ tree, spans }: Parse): ParseResult {
    const { draft, errors, sound, stops, untilStop } = this;
    const typed = draft.isAsTyped ? spans : spansAsTyped(spans, draft);
    return { draft, tree, spans: typed, errors, sound, stops, untilStop };
  }
}

/** On a new line, one token that starts a statement is enough. On the same line it takes three, or a whole statement. */
function startsAnotherStatement(stop: Stop): boolean {
  const { driver, text, token, probe } = stop;
  const [last] = stop.before;
  if (!probe.complete || !token || !last || !driver.lexer.terminator) return false;
  if (last.kind === 'word' && last.to === token.from) return false;
  const rest = driver.match(text.slice(token.from));
  const [, second, third] = stop.lexemes();
  const enough = /[\r\n]/.test(text.slice(last.to, token.from)) ? token : third;
  return rest.parse
    ? enough === token || second !== undefined
    : enough !== undefined && token.from + rest.stop >= enough.to;
}

/** Maps spans back to the typed text. It drops those that start with a guess, or that a moved clause left crossing. */
function spansAsTyped(drafted: Span[], draft: Draft): Span[] {
  const spans = drafted
    .filter(({ kind, from }) => kind === 'scope' || !draft.isGuessed(from))
    .map((span) => ({ ...span, ...draft.toTyped(span) }));
  const around: Span[] = [];
  // Inner spans end first, so reversing keeps the outer of two equal spans in front.
  const outerFirst = spans.toReversed().sort((one, other) => one.from - other.from || other.to - one.to);
  const kept = outerFirst.filter((span) => {
    while ((around.at(-1)?.to ?? Infinity) <= span.from) around.pop();
    return span.to <= (around.at(-1)?.to ?? Infinity) && around.push(span);
  });
  return kept.reverse();
}
