import type { Completion, Diagnostic, Document, Range } from '../index.js';

/** How long after the last edit an editor in a page checks its text. */
export const CHECK_DELAY_MS = 300;

/** The whole list goes to the editor after each edit, and editors slow down on a long one. */
export const MOST_DIAGNOSTICS = 1000;

const SEVERITIES = ['error', 'warning', 'info'];

/** Errors come first, so that they are the last to be left out of a list that is too long. */
export function bySeverity(all: readonly Diagnostic[]): Diagnostic[] {
  return all.toSorted((one, other) => SEVERITIES.indexOf(one.severity) - SEVERITIES.indexOf(other.severity));
}

const UNFINISHED = new Set(['syntax.incomplete', 'syntax.unclosed']);

export const isUnfinished = ({ code }: Pick<Diagnostic, 'code'>) => UNFINISHED.has(code);
export const isSyntaxMistake = (found: Diagnostic) => found.code.startsWith('syntax.') && !isUnfinished(found);

/** Whether a diagnostic is about the word before the cursor, which one of its completions may yet make right. */
export function isBeingTyped({ from, to }: Range, cursor: number, completion: Completion): boolean {
  const { from: word, items, pending = false } = completion;
  return (items.length > 0 || pending) && word < cursor && word < to && from < cursor && to <= cursor;
}

/** Leaves out what more typing may yet put right: the statement's missing end, and a word that has completions. */
export function withoutPremature(document: Document, cursor: number): Diagnostic[] {
  const completion = document.complete(cursor);
  const all = document.diagnostics();
  const last = all.findLast((own) => isUnfinished(own) && own.from <= cursor);
  const statement = document.statements({ from: last?.from ?? cursor, to: cursor }).at(-1);
  return all.filter((diagnostic) => {
    const { from } = diagnostic;
    // A text that is unfinished before its first token is not yet begun.
    if (isUnfinished(diagnostic))
      return statement ? from < statement.from || from > statement.to : diagnostic.to > from;
    return !isBeingTyped(diagnostic, cursor, completion);
  });
}

/** Editors close a file with a line end. A grammar that skips no spaces has no place for it, and that is no mistake. */
export function diagnosticsOfFile(document: Document, open: (text: string) => Document): Diagnostic[] {
  const found = document.diagnostics();
  const last = found.at(-1);
  if (last?.code !== 'syntax.unexpected' || last.to - last.from > '\r\n'.length) return found;
  const { text } = document;
  return /^\r?\n$/.test(text.slice(last.from)) ? open(text.slice(0, last.from)).diagnostics() : found;
}
