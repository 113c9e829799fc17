import { Draft } from './draft.js';
import { type Driver, type Failure, type Parse, type Probe, WHOLE } from './driver.js';
import { excerpt, type Finding, say } from './finding.js';
import { DEEPEST_NESTING } from './machine/machine.js';
import { needed } from './needed.js';
import { type RecoveryHelp, RepairSearch } from './repair-search.js';
import { closeBrackets, openBrackets, pastedCharacter, straySpace } from './repairs.js';
import { type Repair, rangeOf, Stop } from './stop.js';
import type { Span, TreeNode } from './tree.js';
import { replacing } from './tree.js';

export type SyntaxFinding = Finding & { onceEnded?: Repair['onceEnded'] | undefined };

/** All that the driver makes of one statement, however broken. */
export interface Walk {
  /** The statement after its repairs. The tree is the tree of this text. */
  draft: Draft;
  tree: TreeNode;
  /** Spans and errors are in offsets of the text as typed. */
  spans: Span[];
  errors: SyntaxFinding[];
  /** The draft is a whole statement, and nothing in it is guessed. */
  sound: boolean;
  /** Each offset in the text as typed at which a walk stopped. */
  stops: number[];
  /** The tree and spans of the text as typed, up to the first of those. */
  untilStop?: Parse | undefined;
  /** The language itself named the mistake that ended the walk. */
  recognised?: boolean;
  /** Where another statement starts, if the terminator between the two is missing. */
  nextStatement?: number;
}

const MOST_REPAIRS = 12;
/** With no terminator a whole file is one statement. It may have more, as long as copying it for each is quick. */
const [MOST_IN_A_FILE, MOST_COPIED] = [100, 10_000_000];
/** After a guess, an error within this many tokens is taken as part of the same mistake. */
const ECHO = 3;

/**
 * Walks a statement. At each error it repairs the text and walks on, so one mistake does not end the help.
 * `start` is as for `Driver.match`.
 */
export function walk(driver: Driver, text: string, help: RecoveryHelp, start?: Probe): Walk {
  const isBlank = driver.lexer.skipSpaces(text, 0) === text.length;
  const match = isBlank ? { parse: driver.nothing() } : driver.match(text, start);
  if (!match.parse) return new Recovery(driver, text, help).from(match, start);
  const { tree, spans } = match.parse;
  return { draft: new Draft(text), tree, spans, errors: [], sound: !isBlank, stops: [] };
}

class Recovery {
  private draft: Draft;
  private readonly errors: SyntaxFinding[] = [];
  private readonly stops: Walk['stops'] = [];
  private readonly search: RepairSearch;
  private readonly mostRepairs: number;
  private untilStop: Parse | undefined;
  private sound = true;
  /** An error before this offset in the draft is only an echo of the last one. */
  private quietUntil = -1;

  constructor(
    private readonly driver: Driver,
    text: string,
    help: RecoveryHelp,
  ) {
    this.draft = new Draft(text);
    this.search = new RepairSearch(text.length, help);
    const inFile = driver.lexer.terminator === undefined ? Math.min(MOST_IN_A_FILE, MOST_COPIED / text.length) : 0;
    this.mostRepairs = Math.max(MOST_REPAIRS, inFile);
  }

  from(failure: Failure, start?: Probe): Walk {
    const stop = new Stop(this.driver, this.draft.text, failure.stop, start);
    const at = this.draft.toTyped({ from: stop.at, to: stop.at }).from;
    this.stops.push(at);
    this.untilStop ??= { tree: stop.probe.tree, spans: stop.probe.spans };
    if (failure.tooDeep) {
      this.quietUntil = -1;
      return this.giveUp(stop, {
        ...failure.tooDeep,
        message: say('message.syntax.too_deep', { limit: DEEPEST_NESTING }),
      });
    }
    // In `select 1 unoin select 2`, a second statement is less likely than a misspelling.
    // A stop inside a rewritten first phrase maps back to 0, and splitting there would never end.
    if (at > 0 && startsAnotherStatement(stop) && !this.search.isMisworded(stop))
      return { nextStatement: at, ...this.finish(stop.probe) };

    const repair = pastedCharacter(stop) ?? (stop.token ? this.search.best(stop, stop.token) : straySpace(stop));
    if (!repair) return this.giveUp(stop, unfinished(stop));
    const cut = failure.isCutShort && !repair.title && !repair.recognised && unfinishedToken(stop);
    if (cut) return this.giveUp(stop, cut);
    if (repair.recognised) return { recognised: true, ...this.giveUp(stop, repair) };
    if (!repair.edits || this.stops.length > this.mostRepairs) return this.giveUp(stop, repair);

    this.report(stop, repair);
    this.apply(stop, repair);
    const resumed = stop.startBefore(repair.edits[0]?.from ?? 0);
    const match = this.driver.match(this.draft.text, resumed);
    return match.parse ? this.finish(match.parse) : this.from(match, resumed);
  }

  private report(stop: Stop, { message, title, edits = [], onceEnded, from, to }: Repair): void {
    const range = this.draft.toTyped({ from, to });
    // An error in text that recovery itself put in is no error of the user's.
    if (this.errors.length > 0 && (stop.at <= this.quietUntil || range.from === range.to)) return;
    const fixes = title ? [{ title, edits: this.draft.editsToTyped(edits) }] : [];
    this.errors.push({ from: range.from, to: range.to, message, fixes, onceEnded });
  }

  private apply(stop: Stop, { edits = [], title }: Repair): void {
    const after = this.draft.edited(edits);
    const end = Math.max(stop.token?.to ?? stop.at, edits.at(-1)?.to ?? 0) + after.text.length - stop.text.length;
    const { lexer } = this.driver;
    let quiet = end;
    for (let count = title ? 0 : ECHO; count > 0; count--) quiet = lexer.next(after.text, quiet)?.to ?? quiet;
    // The end of the text, right after a repair, is never a second mistake.
    const next = lexer.skipSpaces(after.text, quiet);
    this.quietUntil = title && next < after.text.length ? end - 1 : next;
    this.sound &&= title !== undefined;
    this.draft = after;
  }

  private giveUp(stop: Stop, repair: Repair): Walk {
    this.report(stop, repair);
    this.sound = false;
    return this.finish(stop.probe);
  }

  private finish({ tree, spans }: Parse): Walk {
    const { draft, errors, sound, stops, untilStop } = this;
    if (draft.isAsTyped) return { draft, tree, spans, errors, sound, stops, untilStop };
    const engaged = spans.filter(({ from }) => !draft.isGuessed(from));
    return {
      draft,
      tree,
      errors,
      sound,
      stops,
      untilStop,
      spans: nesting(engaged.map((span) => ({ ...span, ...draft.toTyped(span) }))),
    };
  }
}

function unfinished(stop: Stop): Repair {
  const closing = closeBrackets(stop, openBrackets(stop));
  const [edit] = closing?.edits ?? [];
  if (closing && edit && stop.driver.trial(stop.text.slice(0, edit.from) + edit.insert, stop.probe) === WHOLE)
    return closing;

  const [last = { from: stop.at, to: stop.at, text: '' }] = stop.before;
  const wanted = needed(stop);
  const message = wanted
    ? say('message.syntax.incomplete.needs', { last: excerpt(last.text), wanted })
    : say('message.syntax.incomplete', { last: excerpt(last.text) });
  if (last.text !== ',' || !stop.probeAt(last.from).complete) return { message, ...rangeOf(last) };
  const removal = { title: say('fix.remove', { text: ',' }), edits: [replacing(last, '')] };
  return { message, ...rangeOf(last), ...removal, onceEnded: say('message.syntax.trailing_comma.last') };
}

/** As in `2024-01-0`, of which the walk has taken `2024` for a number. */
function unfinishedToken({ text, at, before: [last] }: Stop): Repair | undefined {
  const from = last?.to === at ? last.from : at;
  const word = text.slice(from);
  return /\s/.test(word)
    ? undefined
    : { from, to: text.length, message: say('message.syntax.incomplete.token', { word: excerpt(word) }) };
}

/** On a new line one good token is enough to tell. On the same line it takes three, or a whole statement. */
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

/** A moved clause can leave a span that crosses another. Such a span is dropped. */
function nesting(spans: Span[]): Span[] {
  const around: Span[] = [];
  // Inner spans end first, so reversing keeps the outer of two equal spans in front.
  const outerFirst = spans.toReversed().sort((one, other) => one.from - other.from || other.to - one.to);
  const kept = outerFirst.filter((span) => {
    while ((around.at(-1)?.to ?? Infinity) <= span.from) around.pop();
    return span.to <= (around.at(-1)?.to ?? Infinity) && around.push(span);
  });
  return kept.reverse();
}
