import { Corrections, type SyntaxFinding, spansAsTyped } from './corrections.js';
import { decide, tooDeep } from './decision.js';
import { Draft } from './draft.js';
import { type Driver, type Failure, type Parse, type Probe, WHOLE } from './driver.js';
import type { LongResult } from './long/result.js';
import { RepairSearch, type SearchOptions } from './repair-search.js';
import { Stop } from './stop.js';
import type { Span, TreeNode } from './tree.js';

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
  /** Where in the draft parsing ended, if the draft is not a whole statement. */
  end?: number | undefined;
  /** The tree and spans of the text as typed, up to the first of those. */
  untilStop?: Parse | undefined;
  /** Set if the tree and the spans are made only when they are read. */
  long?: LongResult;
  /** The language itself named the mistake that ended the parse. */
  recognised?: boolean;
  /** Where another statement starts, if the terminator between the two is missing. */
  nextStatement?: number;
}

/** With no terminator a whole file is one statement, so it may have more. */
const [MOST_REPAIRS, MOST_IN_A_FILE] = [12, 100];
/** In characters before a stop. */
const [NEAR, FAR] = [500, 20_000];

/**
 * Parses a statement. At each error it repairs the text and goes on, so one mistake does not end the help.
 * `start` is as for `Driver.match`.
 */
export function parseWithRecovery(driver: Driver, text: string, options: SearchOptions, start?: Probe): ParseResult {
  const isBlank = driver.lexer.skipSpaces(text, 0) === text.length;
  // A script may have no statements. With no terminator there is just one, and the grammar says if it may be blank.
  const isNothing = isBlank && (driver.lexer.terminator !== undefined || driver.trial(text) === WHOLE);
  const match = isNothing ? { parse: driver.nothing() } : driver.match(text, start);
  if (!match.parse) return new Recovery(driver, text, options).from(match, start);
  const { tree, spans } = match.parse;
  return new FaultlessResult(new Draft(text), tree, spans, !isBlank);
}

/** It is no literal, since V8 could learn to put those in the old generation, where a dead one keeps its tree alive. */
class FaultlessResult implements ParseResult {
  errors: SyntaxFinding[] = [];
  stops: number[] = [];

  constructor(
    readonly draft: Draft,
    readonly tree: TreeNode,
    readonly spans: Span[],
    readonly sound: boolean,
  ) {}
}

class Recovery {
  private readonly corrections: Corrections;
  private budget: number;
  private untilStop: Parse | undefined = undefined;

  constructor(
    private readonly driver: Driver,
    text: string,
    private readonly options: SearchOptions,
  ) {
    this.corrections = new Corrections(driver.lexer, text);
    this.budget = 400_000 + 16 * text.length;
  }

  from(failure: Failure, start?: Probe): ParseResult {
    const { corrections, driver } = this;
    const stop = new Stop(
      driver,
      corrections.draft.text,
      failure.stop,
      probeNear(driver, corrections.draft.text, failure.stop, start),
    );
    const at = corrections.stopAt(stop.at);
    this.untilStop ??= { tree: stop.probe.tree, spans: stop.probe.spans };
    if (failure.tooDeep) {
      corrections.giveUp(stop.at, tooDeep(failure.tooDeep), true);
      return this.finish(stop.probe, stop.at);
    }
    const search = stop.token && new RepairSearch(stop, stop.token, this.options, this.budget);
    // In `select 1 unoin select 2`, a second statement is less likely than a misspelling.
    // A stop inside a rewritten first phrase maps back to 0, and splitting there would never end.
    if (at > 0 && startsAnotherStatement(stop) && !search?.continuesStatement())
      return { nextStatement: at, ...this.finish(stop.probe) };

    const { repair, goesOn, recognised } = decide(stop, failure, search, this.options);
    if (!goesOn || corrections.stops.length > (stop.isInFile ? MOST_IN_A_FILE : MOST_REPAIRS)) {
      corrections.giveUp(stop.at, repair);
      return recognised ? { recognised, ...this.finish(stop.probe, stop.at) } : this.finish(stop.probe, stop.at);
    }

    const { edits = [], title } = repair;
    this.budget = search?.budget ?? this.budget;
    corrections.report(stop.at, repair);
    corrections.apply(stop.token?.to ?? stop.at, edits, title !== undefined);
    const resumed = stop.startBefore(edits[0]?.from ?? 0);
    const match = driver.match(corrections.draft.text, resumed);
    return match.parse ? this.finish(match.parse) : this.from(match, resumed);
  }

  private finish({ tree, spans }: Parse, end?: number): ParseResult {
    const { draft, errors, sound, stops } = this.corrections;
    return { draft, tree, spans: spansAsTyped(spans, draft), errors, sound, stops, end, untilStop: this.untilStop };
  }
}

/** In a long statement, a probe that ends a little before `at`. Those at the stop then share its nodes, and its cost. */
function probeNear(driver: Driver, text: string, at: number, start: Probe | undefined): Probe | undefined {
  let end = start?.length ?? 0;
  if (at - end < FAR || !driver.lexer.hasTokenRule) return start;
  for (const { from } of driver.lexer.lexemes(text, end)) {
    if (from > at - NEAR) break;
    end = from;
  }
  return driver.probe(text.slice(0, end), start);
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
  if (rest.parse) return enough === token || second !== undefined;
  return enough !== undefined && token.from + rest.stop >= enough.to && !listGoesOn(stop, token.from + rest.stop);
}

/** Whether a comma gets the parser further than `reached`, as before a row in brackets, which could also start a query. */
function listGoesOn(stop: Stop, reached: number): boolean {
  const { driver, text, at } = stop;
  if (!stop.expects(',')) return false;
  const match = driver.match(`${text.slice(0, at)},${text.slice(at)}`, stop.startBefore(at));
  return !!match.parse || match.stop > reached + 1;
}
