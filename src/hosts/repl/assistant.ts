import type { BegunCompletion, Diagnostic, Document, LanguageError, Range } from '../../index.js';
import { isUnfinished, prose, SEVERITY_COLOURS, type Style } from '../../workbench/index.js';
import { lineStart } from '../../workbench/layout/index.js';
import { type Repair, type ScriptReader, TypedInput } from '../../workbench/script/index.js';
import type { Styled } from '../io/terminal/layout.js';
import type { Advice, Assistant } from '../io/terminal/line-editor.js';
import type { Output } from '../io/terminal/output.js';
import type { ReplOptions } from './options.js';

const COLOURS: Readonly<Record<string, Style>> = {
  keyword: 'blue',
  string: 'green',
  number: 'yellow',
  comment: 'dim',
  type: 'magenta',
  function: 'magenta',
  parameter: 'magenta',
  table: 'cyan',
};

/** Tells the line editor what to show for one input of the REPL. */
export class InputAssistant implements Assistant {
  private readonly input: TypedInput;
  private latest: (BegunCompletion & { input: string; cursor: number; controller: AbortController }) | undefined;

  /** `failures` gets those of the language's functions while the input is typed. `last` mends the input before. */
  constructor(
    private readonly reader: ScriptReader,
    private readonly output: Output,
    private readonly options: Pick<ReplOptions, 'isPremature' | 'isOpen' | 'explainMore' | 'secrets'>,
    private readonly failures: LanguageError[],
    private readonly last?: Repair,
  ) {
    this.input = new TypedInput(reader, options.isPremature, options.isOpen);
  }

  advise(input: string, cursor: number | undefined, visible: Range): Advice {
    if (input !== this.latest?.input) this.failures.length = 0;
    if (cursor === undefined) this.cancelCompletion();
    const document = this.input.documentOf(input);
    const prefixes = this.input.prefixes.map(({ from, to }) => ({ from, to, kind: 'keyword' }));
    const highlights = [...prefixes, ...document.highlights(visible)];
    const colours = highlights.flatMap(({ from, to, kind }) => {
      const colour = COLOURS[kind];
      return colour ? [{ from, to, styles: [colour] }] : [];
    });
    const found = this.input.mistakesIn(document);
    if (cursor === undefined) return { layers: [colours, found.map(underlined)], notes: [] };

    const { now: completion, later } = this.completionAt(document, input, cursor);
    const mistakes = this.input.withoutPremature(found, document, cursor, completion);
    const mistake = nearest(mistakes, cursor);
    const slot = this.proseAt(document, cursor);
    const failure = this.failures.at(-1);
    const scrub = (words: string) => this.options.secrets?.scrubbed(words, input) ?? words;
    const notes = [
      failure && this.noteOn({ severity: 'warning', message: failure.message }),
      mistake && this.noteOn({ severity: mistake.severity, message: scrub(mistake.message) }),
    ].flatMap((note) => note || []);
    // A text may be meant to have several lines, so an open quote is offered its fix but is not called an error.
    const fixable = mistake ?? this.input.forgottenQuote(document, cursor);
    const fix = fixable && this.noteOnFixes(fixable, scrub);
    const advice = { layers: [colours, mistakes.map(underlined)], notes, fix, slot };
    // The grammar ends a statement whose quote is left open, but no other can start until it is closed.
    const isInQuote = this.isOnOpenLine(document, cursor) && document.hasEnded('');
    return isInQuote ? advice : { ...advice, completion, later };
  }

  repair(input: string, cursor: number): Repair | undefined {
    if (input === '') return this.last;
    const document = this.input.documentOf(input);
    const { now } = this.completionAt(document, input, cursor);
    const mistakes = this.input.withoutPremature(this.input.mistakesIn(document), document, cursor, now);
    const mistake = nearest(mistakes, cursor) ?? this.input.forgottenQuote(document, cursor);
    return mistake && { text: input, fixes: mistake.fixes };
  }

  async explain(input: string, cursor: number): Promise<string> {
    const { paint, render, text } = this.output;
    const document = this.input.documentOf(input);
    const { secrets } = this.options;
    const blocks = document
      .explain(cursor)
      .map((block) => (secrets && block.here ? { ...block, here: secrets.scrubbed(block.here, input) } : block));
    const taught = blocks.filter(({ key }) => !isUnfinished({ code: key.replace('hint.err.', '') }));
    const parts = [render(taught.length > 0 ? taught : blocks), await this.explainMore(document, cursor)];
    return parts.filter(Boolean).join('\n\n') || paint('dim', text('cli.repl.nothing_to_explain'));
  }

  private explainMore(document: Document, cursor: number): Promise<string | undefined> | undefined {
    const statement = document.statements().findLast(({ from }) => from <= cursor);
    if (!statement?.complete || !this.reader.language.modes.includes(statement.mode)) return undefined;
    const text = document.text.slice(statement.from, statement.to);
    return this.options.explainMore?.({ ...statement, text }, cursor - statement.from, this.output);
  }

  isReady(input: string): boolean {
    return this.input.isReady(input);
  }

  isOpen(input: string): boolean {
    return this.input.isOpen(input);
  }

  opensDialog(input: string): boolean {
    return !input.includes('\n') && this.reader.asCommand(input)?.statements()[0]?.form === 'import';
  }

  /** The input is drawn again when slow candidates come, and that must not ask for them again. */
  private completionAt(document: Document, input: string, cursor: number): BegunCompletion {
    if (this.latest?.input === input && this.latest.cursor === cursor) return this.latest;
    this.cancelCompletion();
    const controller = new AbortController();
    const latest = { input, cursor, controller, ...this.input.complete(document, cursor, controller) };
    latest.later?.then(
      (whole) => Object.assign(latest, { now: whole, later: undefined }),
      () => {},
    );
    this.latest = latest;
    return latest;
  }

  private cancelCompletion(): void {
    if (this.latest?.later) this.latest.controller.abort();
    this.latest = undefined;
  }

  private noteOn({ severity, message }: Pick<Diagnostic, 'severity' | 'message'>): string {
    const { paint, text } = this.output;
    return `${paint(SEVERITY_COLOURS[severity], text(`cli.repl.${severity}`))} ${prose(message, paint)}`;
  }

  private noteOnFixes({ fixes }: Diagnostic, scrub: (words: string) => string): string | undefined {
    const { paint, text } = this.output;
    const [{ title } = {}, count] = [fixes[0], fixes.length];
    const key = count > 1 ? text('cli.repl.fix.more', { count }) : text('cli.repl.fix.key');
    return title && `${paint('green', text('cli.repl.fix'))} ${prose(scrub(title), paint)} ${paint('dim', key)}`;
  }

  private isOnOpenLine(document: Document, cursor: number): boolean {
    return isOnNewLine(document.text, cursor) && !!this.options.isOpen?.(document);
  }

  private proseAt(document: Document, cursor: number): string | undefined {
    const { paint, text } = this.output;
    const input = document.text;
    const { terminator } = this.reader.reference();
    if (this.isOnOpenLine(document, cursor)) return paint('dim', text('cli.repl.still_open'));
    const awaitsEnd =
      terminator && isOnNewLine(input, cursor) && document.statements().at(-1)?.complete && !this.isReady(input);
    const words = awaitsEnd ? text('cli.repl.awaits_terminator', { terminator }) : document.slotAt(cursor)?.prose;
    return words && paint('dim', prose(words, paint));
  }
}

function isOnNewLine(input: string, cursor: number): boolean {
  return cursor > 0 && cursor === input.length && lineStart(input, cursor) === cursor;
}

function nearest(mistakes: readonly Diagnostic[], cursor: number): Diagnostic | undefined {
  return mistakes.findLast(({ from }) => from <= cursor) ?? mistakes[0];
}

function underlined({ from, to, severity }: Diagnostic): Styled {
  return { from, to, styles: ['underline', SEVERITY_COLOURS[severity]] };
}
