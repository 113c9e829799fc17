import { codeOf, excerpt, type Finding, say } from '../driver/finding.js';
import { inserting, type Range, type Span, tokensBefore, touches } from '../driver/tree.js';
import type { Walk } from '../driver/walk.js';
import type { ParsedStatement } from './definition.js';
import type { KeptWalks } from './kept-walks.js';
import type { LiveMode } from './mode.js';
import { nextStatementSoon, read } from './reading.js';
import type { Memory } from './worlds.js';

const NO_ERRORS: readonly Finding[] = [];

export interface Home {
  kept: KeptWalks;
  /** The document offset of the segment that holds the statement. */
  start(): number;
}

/** One statement's text, with the space around it, and what is known from walking it. Offsets are its own. */
export class Statement {
  /** From its first token to its last. An empty statement has none. */
  readonly range: Range | undefined;
  readonly form: string | undefined;
  readonly errors: readonly Finding[];
  /** Kept here for `Worlds`. */
  memory: Memory | undefined;
  /** `KeptWalks` may take it away. */
  keptWalk: Walk | undefined;

  private constructor(
    readonly text: string,
    /** Where `text` starts in its segment. */
    readonly offset: number,
    readonly mode: LiveMode,
    private readonly home: Home,
    walk: Walk,
    ending: 'open' | 'terminated' | 'runs on',
  ) {
    home.kept.keep(this, walk);
    this.range = rangeOf(mode, text, walk);
    this.form = formOf(walk);
    const errors =
      walk.errors.length === 0
        ? NO_ERRORS
        : walk.errors.map((error) =>
            error.onceEnded && ending !== 'open' ? { ...error, message: error.onceEnded } : error,
          );
    this.errors = ending === 'runs on' && this.range ? [...errors, missingTerminator(mode, text, this.range)] : errors;
  }

  /** The statements in the text between two terminators: one, unless a terminator was forgotten. */
  static allIn(text: string, documentMode: LiveMode, home: Home, isTerminated: boolean): Statement[] {
    const statements: Statement[] = [];
    for (let offset = 0; ; ) {
      const [mode, rest] = afterEscape(documentMode, text.slice(offset));
      let length = offset > 0 ? nextStatementSoon(mode, rest) : undefined;
      if (length === undefined) {
        const walk = read(mode, rest);
        length = walk.nextStatement;
        if (length === undefined) {
          const last = new Statement(rest, offset, mode, home, walk, isTerminated ? 'terminated' : 'open');
          return offset === 0 ? [last] : [...statements, last];
        }
      }
      const own = rest.slice(0, length);
      statements.push(new Statement(own, offset, mode, home, read(mode, own), 'runs on'));
      offset += own.length;
    }
  }

  get walk(): Walk {
    return this.keptWalk ?? this.home.kept.keep(this, read(this.mode, this.text));
  }

  parsed(): ParsedStatement {
    return parsedOf(this.mode, this.walk, () => this.home.start() + this.offset);
  }
}

/** A statement as a language sees it. `start` gives its offset in the document now. */
export function parsedOf(mode: LiveMode, walk: Walk, start: () => number): ParsedStatement {
  const { draft, tree, sound } = walk;
  return {
    text: draft.text,
    tree,
    sound,
    mode: mode.name,
    form: formOf(walk),
    isGuessed: (offset) => draft.isGuessed(offset),
    locate: (range) => shifted(draft.toTyped(range), start()),
  };
}

export function shifted<T extends Range>(range: T, by: number): T {
  return { ...range, from: range.from + by, to: range.to + by };
}

/** The escape is blanked out, not cut off, so that offsets stay true to the text as typed. */
export function afterEscape(mode: LiveMode, text: string): [LiveMode, string] {
  const { escape: way, driver } = mode;
  if (!way) return [mode, text];
  const from = driver.lexer.skipSpaces(text, 0);
  const to = driver.lexer.scan(way.rule, text, from);
  return to > from ? [way.to, text.slice(0, from).padEnd(to) + text.slice(to)] : [mode, text];
}

function formOf({ spans }: Walk): string | undefined {
  return spans.findLast(({ kind }) => kind === 'form')?.name;
}

/** The form that `at` is in. With no terminator a whole text is one statement, and so may hold many. */
export function formAt({ driver }: LiveMode, spans: readonly Span[], at: number): Span | undefined {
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

function rangeOf({ driver }: LiveMode, text: string, { tree, errors, untilStop }: Walk): Range | undefined {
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

function missingTerminator({ driver: { lexer } }: LiveMode, text: string, { to }: Range): Finding {
  const terminator = lexer.terminator ?? '';
  const last = [...lexer.lexemes(text)].at(-1) ?? { from: to, text: '' };
  return {
    from: last.from,
    to,
    message: say('message.syntax.missing_terminator', { terminator, last: excerpt(last.text) }),
    fixes: [{ title: say('fix.insert', { text: terminator }), edits: [inserting(to, terminator)] }],
  };
}
