import type { Message } from '../catalogue/wording.js';
import { codeOf, excerpt, type Finding, say } from '../driver/finding.js';
import type { ParseResult } from '../driver/recovery.js';
import { inserting, type Range, type Span, tokensBefore, touches } from '../driver/tree.js';
import type { ParsedStatement } from './definition.js';
import type { ModeParser } from './mode.js';
import type { ParseCache } from './parse-cache.js';

const NO_ERRORS: readonly Finding[] = [];

/** What a statement needs from the segment that holds it. */
export interface Container {
  readonly cache: ParseCache;
  /** The segment's offset in the document now. */
  start(): number;
}

/** A statement, and its offset in the document. */
export type Placed = readonly [Statement, number];

/** One statement's text, with the space around it, and what is known from parsing it. Offsets are in that text. */
export class Statement {
  /** From its first token to its last. An empty statement has none. */
  readonly range: Range | undefined;
  readonly form: string | undefined;
  readonly errors: readonly Finding[];
  readonly sound: boolean;
  private cached: { readonly result: ParseResult | undefined };

  private constructor(
    readonly text: string,
    /** Where `text` starts in its segment. */
    readonly offset: number,
    readonly mode: ModeParser,
    private readonly container: Container,
    result: ParseResult,
    ending: 'open' | 'terminated' | 'unterminated',
  ) {
    this.cached = container.cache.add(result);
    this.sound = result.sound;
    this.range = rangeOf(mode, text, result);
    this.form = formOf(result);
    const errors =
      result.errors.length === 0
        ? NO_ERRORS
        : result.errors.map((error) =>
            error.onceEnded && ending !== 'open' ? { ...error, message: error.onceEnded } : error,
          );
    this.errors =
      ending === 'unterminated' && this.range ? [...errors, missingTerminator(mode, text, this.range)] : errors;
  }

  /** The statements in the text between two terminators: one, unless a terminator was forgotten. */
  static allIn(text: string, documentMode: ModeParser, container: Container, isTerminated: boolean): Statement[] {
    const statements: Statement[] = [];
    for (let offset = 0; ; ) {
      const [mode, rest] = documentMode.afterEscape(text.slice(offset));
      let length = offset > 0 ? mode.nextStatementSoon(rest) : undefined;
      if (length === undefined) {
        const result = mode.parse(rest);
        length = result.nextStatement;
        if (length === undefined) {
          const last = new Statement(rest, offset, mode, container, result, isTerminated ? 'terminated' : 'open');
          return offset === 0 ? [last] : [...statements, last];
        }
      }
      const own = rest.slice(0, length);
      statements.push(new Statement(own, offset, mode, container, mode.parse(own), 'unterminated'));
      offset += own.length;
    }
  }

  get result(): ParseResult {
    if (this.cached.result) return this.cached.result;
    const result = this.mode.parse(this.text);
    this.cached = this.container.cache.add(result);
    return result;
  }

  parsed(): ParsedStatement {
    return parsedOf(this.mode, this.result, () => this.container.start() + this.offset);
  }

  /** Its syntax errors, then a check's findings, which are mapped from the repaired text back to the text as typed. */
  withErrors(found: readonly Finding<Message>[]): readonly Finding<Message>[] {
    const { errors } = this;
    if (found.length === 0) return errors;
    const { draft } = this.result;
    if (draft.isAsTyped) return [...errors, ...found];
    const mapped = found.map((finding) => ({
      ...finding,
      ...draft.toTyped(finding),
      fixes: (finding.fixes ?? []).map(({ title, edits }) => ({ title, edits: draft.editsToTyped(edits) })),
    }));
    // Text that a syntax error already points at gets no second diagnostic.
    return [...errors, ...mapped.filter(({ from, to }) => !errors.some((error) => from < error.to && error.from < to))];
  }
}

/** A statement as a language sees it. `start` gives its offset in the document now. */
export function parsedOf(mode: ModeParser, result: ParseResult, start: () => number): ParsedStatement {
  const { draft, tree, sound } = result;
  return {
    text: draft.text,
    tree,
    sound,
    mode: mode.name,
    form: formOf(result),
    isGuessed: (offset) => draft.isGuessed(offset),
    locate: (range) => shifted(draft.toTyped(range), start()),
  };
}

export function shifted<T extends Range>(range: T, by: number): T {
  return { ...range, from: range.from + by, to: range.to + by };
}

function formOf({ spans }: ParseResult): string | undefined {
  return spans.findLast(({ kind }) => kind === 'form')?.name;
}

/** The form that `at` is in. With no terminator a whole text is one statement, and so may hold many. */
export function formAt({ driver }: ModeParser, spans: readonly Span[], at: number): Span | undefined {
  if (driver.lexer.terminator !== undefined) return spans.findLast(({ kind }) => kind === 'form');
  const forms = spans.filter(({ kind }) => kind === 'form');
  return innermost(forms, at) ?? forms.findLast(({ to }) => to <= at) ?? forms.at(-1);
}

/** Of the spans that touch `at`, the latest to start, then the narrowest. Of equals, the inner comes first. */
export function innermost(spans: readonly Span[], at: number): Span | undefined {
  let best: Span | undefined;
  for (const span of spans) {
    if (!touches(span, at)) continue;
    if (!best || span.from > best.from || (span.from === best.from && span.to < best.to)) best = span;
  }
  return best;
}

function rangeOf({ driver }: ModeParser, text: string, { tree, errors, untilStop }: ParseResult): Range | undefined {
  if (errors.length === 0 && tree.to > tree.from) return { from: tree.from, to: tree.to };
  if (errors[0] && codeOf(errors[0]) === 'syntax.too_deep')
    return { from: driver.lexer.skipSpaces(text, 0), to: text.trimEnd().length };
  // Up to the first stop, the tokens are already known.
  const known = untilStop?.tree ?? tree;
  const [last] = tokensBefore(known, Infinity);
  let range: Range | undefined = last && { from: known.from, to: last.to };
  for (const { from, to } of driver.lexer.lexemes(text, last?.to)) range = { from: range?.from ?? from, to };
  return range;
}

function missingTerminator({ driver: { lexer } }: ModeParser, text: string, { to }: Range): Finding {
  const terminator = lexer.terminator ?? '';
  const last = [...lexer.lexemes(text)].at(-1) ?? { from: to, text: '' };
  return {
    from: last.from,
    to,
    message: say('message.syntax.missing_terminator', { terminator, last: excerpt(last.text) }),
    fixes: [{ title: say('fix.insert', { text: terminator }), edits: [inserting(to, terminator)] }],
  };
}
