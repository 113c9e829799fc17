import type { Wording } from '../catalogue/wording.js';
import { Draft, type DraftEdit } from './draft.js';
import type { Finding } from './finding.js';
import type { Lexer } from './lexer.js';
import type { Repair } from './stop.js';
import type { Span } from './tree.js';

export type SyntaxFinding = Finding & { onceEnded?: Wording | undefined };

/** After a guess, an error within this many tokens is taken as part of the same mistake. */
const CASCADE = 3;

/** What recovery has done to a text so far, and what it has to report. */
export class Corrections {
  draft: Draft;
  readonly errors: SyntaxFinding[] = [];
  /** Each offset in the text as typed at which the parser stopped. */
  readonly stops: number[] = [];
  sound = true;
  /** An error before this offset in the draft only follows from the last one, and is not reported. */
  private quietUntil = -1;

  constructor(
    private readonly lexer: Lexer,
    text: string,
  ) {
    this.draft = new Draft(text);
  }

  /** Notes a stop in the draft, and gives its offset in the text as typed. */
  stopAt(at: number): number {
    const typed = this.draft.toTyped({ from: at, to: at }).from;
    this.stops.push(typed);
    return typed;
  }

  report(at: number, repair: Repair): void {
    const { message, title, edits = [], alternatives = [], onceEnded, from, to } = repair;
    const range = this.draft.toTyped({ from, to });
    // An error in text that recovery itself put in is not the user's.
    if (this.errors.length > 0 && (at <= this.quietUntil || range.from === range.to)) return;
    const offered = title ? [{ title, edits }, ...alternatives] : alternatives;
    const fixes = offered.map((fix) => ({ title: fix.title, edits: this.draft.editsToTyped(fix.edits) }));
    this.errors.push({ from: range.from, to: range.to, message, fixes, onceEnded });
  }

  /** `tokenEnd` is that of the token at which the parser stopped. Edits that are not a fix are guesses. */
  apply(tokenEnd: number, edits: readonly DraftEdit[], isFix: boolean, edited?: string): void {
    const { lexer, draft } = this;
    const after = draft.edited(edits, edited);
    const end = Math.max(tokenEnd, edits.at(-1)?.to ?? 0) + after.text.length - draft.text.length;
    let quiet = end;
    for (let count = isFix ? 0 : CASCADE; count > 0; count--) quiet = lexer.next(after.text, quiet)?.to ?? quiet;
    // The end of the text, right after a repair, is never a second mistake.
    const next = lexer.skipSpaces(after.text, quiet);
    this.quietUntil = isFix && next < after.text.length ? end - 1 : next;
    this.sound &&= isFix;
    this.draft = after;
  }

  /** Reports the mistake at which recovery ends. One that `standsAlone` cannot follow from the last. */
  giveUp(at: number, repair: Repair, standsAlone = false): void {
    this.report(standsAlone ? Infinity : at, repair);
    this.sound = false;
  }
}

/** Maps spans back to the typed text. It drops those that start with a guess, or that a moved clause left crossing. */
export function spansAsTyped(drafted: Span[], draft: Draft): Span[] {
  if (draft.isAsTyped) return drafted;
  const spans: Span[] = [];
  for (const span of drafted) {
    const { kind, name } = span;
    if (kind !== 'scope' && draft.isGuessed(span.from)) continue;
    const { from, to } = draft.toTyped(span);
    spans.push({ kind, name, from, to });
  }
  const around: Span[] = [];
  // Inner spans end first, so reversing keeps the outer of two equal spans in front.
  const outerFirst = spans.reverse().sort((one, other) => one.from - other.from || other.to - one.to);
  const kept = outerFirst.filter((span) => {
    while ((around.at(-1)?.to ?? Infinity) <= span.from) around.pop();
    return span.to <= (around.at(-1)?.to ?? Infinity) && around.push(span);
  });
  return kept.reverse();
}
