import { closeCompletion } from '@codemirror/autocomplete';
import {
  forceLinting,
  forEachDiagnostic,
  type Diagnostic as LintDiagnostic,
  linter,
  lintKeymap,
  setDiagnosticsEffect,
} from '@codemirror/lint';
import { type EditorState, StateEffect, StateField } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Diagnostic, Fix } from '../../index.js';
import { CHECK_DELAY_MS, plain, withoutPremature } from '../../workbench/index.js';
import { prose, span } from '../io/dom.js';
import { isReady, untilReady } from './checking.js';
import { changesOf, documentOf, isReconfigured } from './document.js';

const endTyping = StateEffect.define();

/** The last thing that the user did was to type, and the cursor is still there. */
const isTyping = StateField.define({
  create: () => false,
  update: (was, transaction) =>
    transaction.docChanged
      ? ['input.type', 'input.complete', 'delete'].some((event) => transaction.isUserEvent(event))
      : was && !transaction.selection && !transaction.effects.some((effect) => effect.is(endTyping)),
});

/** Takes the text as finished, as when it is run: closes the list of completions, and marks every mistake at once. */
export function finishTyping(view: EditorView): void {
  closeCompletion(view);
  view.dispatch({ effects: endTyping.of(null) });
  forceLinting(view);
}

/** The underlines are those of this very text, and not older ones that have been moved along. */
const isChecked = StateField.define({
  create: () => false,
  update: (was, transaction) =>
    transaction.effects.some((effect) => effect.is(setDiagnosticsEffect)) ||
    (was && !transaction.docChanged && !isReconfigured(transaction)),
});

/** A diagnostic as CodeMirror takes it. Those of other linters have no `origin`. */
type Underline = LintDiagnostic & { origin?: Diagnostic };

function check(view: EditorView): Underline[] | Promise<Underline[]> {
  if (isReady(view.state)) return underlinesIn(view.state);
  return untilReady(view).then((isThere) => (isThere ? underlinesIn(view.state) : []));
}

function underlinesIn(state: EditorState): Underline[] {
  if (state.doc.length === 0) return [];
  const document = documentOf(state);
  const found = state.field(isTyping) ? withoutPremature(document, state.selection.main.head) : document.diagnostics();
  return found.map(underlineOf);
}

function underlineOf(origin: Diagnostic): Underline {
  const { from, to, severity, code, message, fixes } = origin;
  const actions = fixes.map(({ title }) => ({
    name: plain(title),
    apply(view: EditorView, start: number) {
      // The text may have changed since, so the edits are asked for again.
      const current = documentOf(view.state).diagnostics();
      const offered = current.flatMap((now) => (now.from === start && now.code === code ? now.fixes : []));
      const fix = offered.find((now) => now.title === title);
      if (fix) applyFix(view, fix);
    },
  }));
  const renderMessage = () => span('cm-clausewise-prose', ...prose(message));
  return { from, to, severity, message: plain(message), renderMessage, actions, origin };
}

/** The most severe underlined diagnostic that the cursor touches. */
export function diagnosticAt(state: EditorState): Diagnostic | undefined {
  const { head } = state.selection.main;
  const touched: Diagnostic[] = [];
  if (state.field(isChecked))
    forEachDiagnostic(state, ({ origin }: Underline, from, to) => {
      if (origin && from <= head && head <= to) touched.push(origin);
    });
  return touched.find(({ severity }) => severity === 'error') ?? touched[0];
}

/** F8 selects the mistake. A fix drops that selection, or the next key would replace the fixed text. */
export function applyFix(view: EditorView, { edits }: Fix): void {
  const { state } = view;
  const changes = changesOf(state, edits);
  const selection = { anchor: changes.mapPos(state.selection.main.head, 1) };
  if (!state.readOnly) view.dispatch({ changes, selection, userEvent: 'input.fix', scrollIntoView: true });
  view.focus();
}

export const lint = [
  isTyping,
  isChecked,
  EditorView.focusChangeEffect.of((_state, isFocusing) => (isFocusing ? null : endTyping.of(null))),
  linter(check, {
    delay: CHECK_DELAY_MS,
    needsRefresh: (update) =>
      isReconfigured(update) || update.startState.field(isTyping, false) !== update.state.field(isTyping),
  }),
  keymap.of(lintKeymap),
];
