import { excerpt, type Finding, say } from '../driver/finding.js';
import { insertion } from '../driver/stop.js';
import { type Range, type Span, touches } from '../driver/tree.js';
import type { Walk } from '../driver/walk.js';
import type { ParsedStatement } from './definition.js';
import type { LiveMode } from './mode.js';
import { read } from './reading.js';
import type { Memory } from './worlds.js';

/** A document up to this long keeps all its trees. */
const KEEPS_ALL = 256 * 1024;
/** A longer one keeps those of this much text, since trees that die young cost the collector least. */
const KEPT_OF_MORE = 8 * 1024;

const NO_ERRORS: readonly Finding[] = [];

/** Keeps a large document's memory close to the size of its text. */
export class KeptWalks {
  private readonly walks = new Map<Statement, Walk>();
  private characters = 0;

  constructor(private readonly document: { readonly length: number }) {}

  get(statement: Statement): Walk | undefined {
    return this.walks.get(statement);
  }

  keep(statement: Statement, walk: Walk): Walk {
    if (this.document.length > KEEPS_ALL && this.characters > KEPT_OF_MORE) this.thinOut();
    this.walks.set(statement, walk);
    this.characters += statement.text.length;
    return walk;
  }

  drop(statement: Statement): void {
    if (this.walks.delete(statement)) this.characters -= statement.text.length;
  }

  private thinOut(): void {
    for (const statement of this.walks.keys()) {
      if (this.characters <= KEPT_OF_MORE / 2 || this.walks.size === 1) return;
      this.drop(statement);
    }
  }
}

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
        : walk.errors.map(({ onceEnded, ...error }) =>
            onceEnded && ending !== 'open' ? { ...error, message: onceEnded } : error,
          );
    this.errors = ending === 'runs on' && this.range ? [...errors, missingTerminator(mode, text, this.range)] : errors;
  }

  /** The statements in the text between two terminators: one, unless a terminator was forgotten. */
  static allIn(text: string, documentMode: LiveMode, home: Home, isTerminated: boolean): Statement[] {
    const statements: Statement[] = [];
    for (let offset = 0; ; ) {
      const [mode, rest] = afterEscape(documentMode, text.slice(offset));
      const walk = read(mode, rest);
      if (walk.nextStatement === undefined)
        return statements.concat(new Statement(rest, offset, mode, home, walk, isTerminated ? 'terminated' : 'open'));
      const own = rest.slice(0, walk.nextStatement);
      statements.push(new Statement(own, offset, mode, home, read(mode, own), 'runs on'));
      offset += own.length;
    }
  }

  get walk(): Walk {
    const { kept } = this.home;
    return kept.get(this) ?? kept.keep(this, read(this.mode, this.text));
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

function rangeOf({ driver }: LiveMode, text: string, { tree, errors }: Walk): Range | undefined {
  if (errors.length === 0 && tree.to > tree.from) return { from: tree.from, to: tree.to };
  let range: Range | undefined;
  for (const { from, to } of driver.lexer.lexemes(text)) range = { from: range?.from ?? from, to };
  return range;
}

function missingTerminator({ driver: { lexer } }: LiveMode, text: string, { to }: Range): Finding {
  const terminator = lexer.terminator ?? '';
  const last = [...lexer.lexemes(text)].at(-1) ?? { from: to, text: '' };
  return {
    from: last.from,
    to,
    message: say('message.syntax.missing_terminator', { terminator, last: excerpt(last.text) }),
    fixes: [{ title: say('fix.insert', { text: terminator }), edits: [insertion(to, terminator)] }],
  };
}
