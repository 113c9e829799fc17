import { type Diagnostic, forceLinting, linter } from '@codemirror/lint';
import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Range, Severity } from '../../../index.js';
import { plain } from '../../../workbench/index.js';
import { type Child, element, prose, span } from '../../io/dom.js';
import { text } from '../text.js';

/** Something wrong in the grammar or the strings. */
export interface Problem {
  file: string;
  line: number;
  column?: number;
  key?: string;
  problem: string;
  write?: string | undefined;
}

export function wordsOf({ key, problem, write }: Problem): Child[] {
  const words = `${key ? `\`${key}\` ` : ''}${problem}`;
  if (!write) return prose(words);
  // What to write may itself hold backticks.
  const code = element('code', { className: 'write' }, write);
  return [...prose(words.endsWith('?') ? words : `${words}.`), ` ${text('phrase.grammar.write')} `, code];
}

/** The word at the problem's column, or else the marker's label that its key names, or else its line. */
export function rangeOf(doc: Text, { line: number, column, key = '' }: Problem): Range {
  const { from, text: line } = doc.line(Math.min(number, doc.lines));
  const start = column === undefined ? line.search(/\S/) : [...line].slice(0, column - 1).join('').length;
  const label = [...line.matchAll(/<\s*("([^"]+)")/g)].find(([, , name]) => `${key}.`.includes(`.${name}.`));
  if (label) return { from: from + label.index + 1, to: from + label.index + label[0].length };
  if (column === undefined)
    return { from: from + (/^ *\t/.test(line) ? 0 : Math.max(start, 0)), to: from + line.length };
  return { from: from + start, to: from + start + (/^(\w+|\S)/u.exec(line.slice(start))?.[0].length ?? 0) };
}

const setUnderlines = StateEffect.define<Diagnostic[]>();

/** They are about one version of the text, and an edit drops them until it is loaded again. */
const current = StateField.define<Diagnostic[]>({
  create: () => [],
  update: (was, { effects, docChanged }) =>
    effects.reduce((own, effect) => (effect.is(setUnderlines) ? effect.value : own), docChanged ? [] : was),
});

export const underlines: Extension = [
  current,
  linter(({ state }) => state.field(current), {
    delay: 300,
    needsRefresh: ({ startState, state }) => startState.field(current) !== state.field(current),
  }),
];

export function underline(view: EditorView, severity: Severity, problems: readonly Problem[]): void {
  const diagnostics = problems.map((problem) => ({
    ...rangeOf(view.state.doc, problem),
    severity,
    message: plain(problem.problem),
    renderMessage: () => span('cm-clausewise-prose', ...wordsOf(problem)),
  }));
  view.dispatch({ effects: setUnderlines.of(diagnostics) });
  forceLinting(view);
}
