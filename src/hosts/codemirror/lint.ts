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
import type { Diagnostic, Document, Fix } from '../../index.js';
import { isBeingTyped, isUnfinished } from '../../workbench/index.js';
import { element, plain, prose } from '../io/dom.js';
import { documentOf, isReconfigured, settings } from './document.js';

/** Milliseconds without an edit before the text is checked. */
const DELAY = 300;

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
  update: (was, { docChanged, effects, startState, state }) =>
    effects.some((effect) => effect.is(setDiagnosticsEffect)) ||
    (was && !docChanged && startState.facet(settings) === state.facet(settings)),
});

const origins = new WeakMap<LintDiagnostic, Diagnostic>();

function check({ state }: EditorView): LintDiagnostic[] {
  const document = documentOf(state);
  const found = document.diagnostics();
  return (state.field(isTyping) ? withoutPremature(found, document, state.selection.main.head) : found).map(
    (diagnostic) => {
      const { from, to, severity, message, fixes } = diagnostic;
      const shown: LintDiagnostic = {
        from,
        to,
        severity,
        message: plain(message),
        renderMessage: () => element('span', { className: 'cm-clausewise-prose' }, ...prose(message)),
        actions: fixes.map(({ title }) => ({
          name: plain(title),
          apply(view, start) {
            // The text may have changed since, so the edits are asked for again.
            const fix = documentOf(view.state)
              .diagnostics()
              .flatMap((now) => (now.from === start && now.code === diagnostic.code ? now.fixes : []))
              .find((now) => now.title === title);
            if (fix) applyFix(view, fix);
          },
        })),
      };
      origins.set(shown, diagnostic);
      return shown;
    },
  );
}

/** Leaves out what more typing may yet put right: the statement's missing end, and a word that has completions. */
function withoutPremature(found: Diagnostic[], document: Document, cursor: number): Diagnostic[] {
  const statement = document.statements().findLast(({ from }) => from <= cursor);
  const completion = document.complete(cursor);
  return found.filter((diagnostic) => {
    const { from } = diagnostic;
    if (isUnfinished(diagnostic)) return !statement || from < statement.from || from > statement.to;
    return !isBeingTyped(diagnostic, cursor, completion);
  });
}

/** The most severe underlined diagnostic that the cursor touches. */
export function diagnosticAt(state: EditorState): Diagnostic | undefined {
  const { head } = state.selection.main;
  const touched: Diagnostic[] = [];
  if (state.field(isChecked))
    forEachDiagnostic(state, (shown, from, to) => {
      const origin = from <= head && head <= to && origins.get(shown);
      if (origin) touched.push(origin);
    });
  return touched.find(({ severity }) => severity === 'error') ?? touched[0];
}

/** F8 selects the mistake. A fix drops that selection, or the next key would replace the fixed text. */
export function applyFix(view: EditorView, { edits }: Fix): void {
  const { state } = view;
  const changes = state.changes(edits);
  const selection = { anchor: changes.mapPos(state.selection.main.head, 1) };
  if (!state.readOnly) view.dispatch({ changes, selection, userEvent: 'input.fix', scrollIntoView: true });
  view.focus();
}

export const lint = [
  isTyping,
  isChecked,
  EditorView.focusChangeEffect.of((_state, isFocusing) => (isFocusing ? null : endTyping.of(null))),
  linter(check, {
    delay: DELAY,
    needsRefresh: (update) =>
      isReconfigured(update) || update.startState.field(isTyping, false) !== update.state.field(isTyping),
  }),
  keymap.of(lintKeymap),
];
