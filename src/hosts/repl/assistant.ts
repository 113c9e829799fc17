import type { Block, Completion, Diagnostic, Document, Range } from '../../index.js';
import { type Paint, prose, SEVERITY_COLOURS, type Style } from '../../render/paint.js';
import { applyEdits } from '../../toolkit.js';
import { isSyntaxMistake, isUnfinished } from '../../workbench/diagnostics.js';
import { editBetween } from '../../workbench/edit-between.js';
import { lineEnd, lineStart } from '../../workbench/layout/characters.js';
import { commandLanguage } from '../../workbench/script/commands.js';
import type { ScriptReader } from '../../workbench/script/reader.js';
import type { Styled } from '../io/terminal/layout.js';
import type { Advice, Assistant } from '../io/terminal/line-editor.js';
import { text } from './text.js';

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

/** Helps with one input, from the documents of a reader. */
export class InputAssistant implements Assistant {
  private readonly statements: Document;

  constructor(
    private readonly reader: ScriptReader,
    private readonly paint: Paint,
    private readonly render: (blocks: readonly Block[]) => string,
  ) {
    this.statements = reader.open('');
  }

  advise(input: string, cursor: number | undefined, visible: Range): Advice {
    const document = this.documentOf(input);
    const colours = document.highlights(visible).flatMap(({ from, to, kind }) => {
      const colour = COLOURS[kind];
      return colour ? [{ from, to, styles: [colour] }] : [];
    });
    const found = this.mistakesIn(document);
    if (cursor === undefined) return { layers: [colours, found.map(underlined)], notes: [] };

    const completion = this.complete(document, cursor);
    const mistakes = found.length > 0 ? this.settled(found, document, cursor, completion) : found;
    const mistake = mistakes.findLast(({ from }) => from <= cursor) ?? mistakes[0];
    const notes = [mistake && this.noteOn(mistake), this.proseAt(document, cursor)];
    return { layers: [colours, mistakes.map(underlined)], notes: notes.flatMap((note) => note || []), completion };
  }

  explain(input: string, cursor: number): string {
    const blocks = this.documentOf(input).explain(cursor);
    const taught = blocks.filter(({ key }) => !isUnfinished({ code: key.replace('hint.err.', '') }));
    return this.render(taught.length > 0 ? taught : blocks) || this.paint('dim', text('cli.nothing_to_explain'));
  }

  isReady(input: string): boolean {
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
        own.from >= last.from &&
        own.severity === 'error' &&
        (isUnfinished(own) || this.reader.isPremature?.(own, document)),
    );
    // A line end does not end a statement that needs more.
    return document.hasEnded(needsMore ? ' ' : '\n');
  }

  opensDialog(input: string): boolean {
    return !input.includes('\n') && this.reader.asCommand(input)?.statements()[0]?.form === 'import';
  }

  private documentOf(input: string): Document {
    const command = !input.includes('\n') && this.reader.asCommand(input);
    if (command) return command;
    if (this.statements.text !== input) this.statements.edit(editBetween(this.statements.text, input));
    return this.statements;
  }

  /** The language cannot read a command among its statements, nor be sure of the mode after one. */
  private mistakesIn(document: Document): Diagnostic[] {
    const found = document.diagnostics().filter((diagnostic) => !isUnfinished(diagnostic));
    const from = found[0]?.from;
    const startsStatement = document === this.statements && document.statements().some((own) => own.from === from);
    return startsStatement && this.reader.asCommand(document.text.slice(from, lineEnd(document.text, from ?? 0)))
      ? []
      : found;
  }

  /** Leaves out what more typing may yet mend. */
  private settled(found: Diagnostic[], document: Document, cursor: number, { from, items }: Completion): Diagnostic[] {
    const word = items.length > 0 ? from : cursor;
    const isBeingTyped = (range: Range) =>
      range.from < cursor && word < range.to && range.to <= cursor && word < cursor;
    const isMended = found.some(isSyntaxMistake) && document.canMendByTyping(cursor);
    return found.filter(
      (own) => !isBeingTyped(own) && !(isMended && isSyntaxMistake(own)) && !this.reader.isPremature?.(own, document),
    );
  }

  /** At the first word, commands are offered beside the language's own statements. */
  private complete(document: Document, cursor: number): Completion {
    const own = document.complete(cursor);
    if (document !== this.statements || document.text.slice(0, own.from).trim() !== '') return own;
    const commands = commandLanguage.open(document.text.slice(0, own.to), { offer: this.reader.offer });
    return { ...own, items: [...own.items, ...commands.complete(cursor).items] };
  }

  private noteOn({ severity, message }: Diagnostic): string {
    return `${this.paint(SEVERITY_COLOURS[severity], text(`cli.${severity}`))} ${prose(message, this.paint)}`;
  }

  private proseAt(document: Document, cursor: number): string | undefined {
    const input = document.text;
    const { terminator } = this.reader.reference();
    const isOnNewLine = cursor > 0 && cursor === input.length && lineStart(input, cursor) === cursor;
    const awaitsEnd = terminator && isOnNewLine && document.statements().at(-1)?.complete && !this.isReady(input);
    const words = awaitsEnd ? text('cli.awaits_terminator', { terminator }) : document.slotAt(cursor)?.prose;
    return words && this.paint('dim', prose(words, this.paint));
  }
}

function underlined({ from, to, severity }: Diagnostic): Styled {
  return { from, to, styles: ['underline', SEVERITY_COLOURS[severity]] };
}
