import type { BegunCompletion, Completion, CompletionOptions, Diagnostic, Document, Range } from '../../index.js';
import { applyEdits } from '../../toolkit.js';
import { isBeingTyped, isSyntaxMistake, isUnfinished } from '../diagnostics.js';
import { editBetween } from '../edit-between.js';
import { lineEnd } from '../layout/characters.js';
import type { ScriptReader } from './reader.js';

/** Whether a diagnostic is only there because the text is not finished, and so is not to be shown while typing. */
export type IsPremature = (diagnostic: Diagnostic, document: Document) => boolean;

/** Whether a text ends inside something, such as a quote, whose later lines must not be taken for statements. */
export type IsOpen = (document: Document) => boolean;

/** Answers questions about one input of a REPL while it is typed. It may be a command, or any number of statements. */
export class TypedInput {
  /** The commands in the latest input that go before a statement. Its document has spaces in their place. */
  prefixes: Range[] = [];
  private readonly statements: Document;

  constructor(
    private readonly reader: ScriptReader,
    private readonly isPremature?: IsPremature,
    private readonly endsOpen?: IsOpen,
  ) {
    this.statements = reader.open('');
  }

  /** Whether Enter should run the input, and not start a new line. */
  isReady(input: string): boolean {
    if (this.isOpen(input)) return false;
    const document = this.documentOf(input);
    const last = document.statements().at(-1);
    if (!last || document !== this.statements) return true;
    const found = document.diagnostics();
    if (!this.reader.reference().terminator) return !found.some(isUnfinished);
    // A statement that needs only the prefix of another mode is as finished as it would be with it.
    const prefix = found.find(({ code }) => code === 'syntax.other_mode')?.fixes[0];
    if (prefix) return this.isReady(applyEdits(input, prefix.edits));
    // No further line can mend a statement that is wrong from its first word.
    const isHopeless = (diagnostic: Diagnostic) =>
      diagnostic.code === 'syntax.other_mode' || (isSyntaxMistake(diagnostic) && diagnostic.from === last.from);
    if (found.some(isHopeless)) return true;

    const needsMore = found.some(
      (own) =>
        own.from >= last.from && own.severity === 'error' && (isUnfinished(own) || this.isPremature?.(own, document)),
    );
    // A line end does not end a statement that needs more.
    return document.hasEnded(needsMore ? ' ' : '\n');
  }

  /** Whether not even an empty line should run the input. */
  isOpen(input: string): boolean {
    return !!this.endsOpen && this.documentOf(input) === this.statements && this.endsOpen(this.statements);
  }

  documentOf(input: string): Document {
    this.prefixes = this.prefixesIn(input);
    const command = this.prefixes.length === 0 && !input.includes('\n') && this.reader.asCommand(input);
    if (command) return command;
    const blanks = this.prefixes.map(({ from, to }) => ({ from, to, insert: ' '.repeat(to - from) }));
    const text = applyEdits(input, blanks);
    if (this.statements.text !== text) this.statements.edit(editBetween(this.statements.text, text));
    return this.statements;
  }

  private prefixesIn(input: string): Range[] {
    const { reader } = this;
    if (!reader.mayHavePrefix(input)) return [];
    return [...reader.language.statementRanges(input, reader.mode)].flatMap(({ from }) => {
      const prefix = reader.prefixAt(input, from);
      return prefix ? { from, to: from + prefix.length } : [];
    });
  }

  /** None are given from a command among the statements on, since the language cannot read it or know the mode after it. */
  mistakesIn(document: Document): Diagnostic[] {
    const found = document.diagnostics().filter((diagnostic) => !isUnfinished(diagnostic));
    const from = found[0]?.from;
    const startsStatement = document === this.statements && document.statements().some((own) => own.from === from);
    return startsStatement && this.reader.asCommand(document.text.slice(from, lineEnd(document.text, from ?? 0)))
      ? []
      : found;
  }

  /** Leaves out the mistakes that more typing at the cursor may yet put right. */
  withoutPremature(found: Diagnostic[], document: Document, cursor: number, completion: Completion): Diagnostic[] {
    const isMendable = found.some(isSyntaxMistake) && document.canMendByTyping(cursor);
    return found.filter(
      (own) =>
        !isBeingTyped(own, cursor, completion) &&
        !(isMendable && isSyntaxMistake(own)) &&
        !this.isPremature?.(own, document),
    );
  }

  /** A quote that is open on the last line with any text, or at the input's one `;`, once Enter has gone on from there. */
  forgottenQuote(document: Document, cursor: number): Diagnostic | undefined {
    const { text } = document;
    const end = text.trimEnd().length;
    if (cursor <= lineEnd(text, end)) return undefined;
    const isLast = (from: number) => lineEnd(text, from) >= end || text.indexOf(';', from) === end - 1;
    return document
      .diagnostics()
      .find(({ code, from }) => code === 'syntax.unclosed' && /['"]/.test(text.charAt(from)) && isLast(from));
  }

  /** At the first word, commands are offered beside the language's own statements. */
  complete(document: Document, cursor: number, options?: CompletionOptions): BegunCompletion {
    const argument = this.reader.completeArgument?.(document.text.slice(0, cursor), this.reader.vocabulary.tables());
    if (argument) return { now: argument };
    const begun = document.beginCompletion(cursor, options);
    const { now, later } = begun;
    if (document !== this.statements || document.text.slice(0, now.from).trim() !== '') return begun;
    if (this.prefixes.length > 0) {
      const words = this.reader.subjectWords;
      const fits = ({ label }: { label: string }) => !words || words.includes(label.toLowerCase());
      return { now: { ...now, items: now.items.filter(fits) } };
    }
    const commands = this.reader.openCommand(document.text.slice(0, now.to)).complete(cursor).items;
    const withCommands = (own: Completion) => ({ ...own, items: [...own.items, ...commands] });
    return { now: withCommands(now), ...(later && { later: later.then(withCommands) }) };
  }
}
