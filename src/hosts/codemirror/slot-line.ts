import type { EditorState } from '@codemirror/state';
import { type Command, type EditorView, getPanel, keymap, type Panel, showPanel } from '@codemirror/view';
import { div, element, fill, prose, span } from '../io/dom.js';
import { isReady } from './checking.js';
import { documentOf, phrase } from './document.js';
import { hasPanel, toggleHelp } from './help.js';
import { applyFix, diagnosticAt } from './lint.js';

/** One line under the editor: the mistake at the cursor with its fixes, or else what goes in the gap. */
function line(view: EditorView): Panel {
  const words = element('span', { className: 'cm-clausewise-prose', role: 'status' });
  const fixes = span('cm-clausewise-fixes');
  const helpButton = element('button', { type: 'button', className: 'cm-clausewise-explain' });
  helpButton.onclick = () => {
    toggleHelp(view);
    view.focus();
  };
  const dom = div('cm-clausewise-line', words, fixes, helpButton);

  let shown: { text?: string; problem?: string; label?: string } = {};
  function show(state: EditorState): void {
    const diagnostic = diagnosticAt(state);
    const { head } = state.selection.main;
    const text = diagnostic?.message ?? (isReady(state, head) ? documentOf(state).slotAt(head)?.prose : '') ?? '';
    const label = phrase(state, hasPanel(state) ? 'cli.editor.close' : 'cli.editor.explain');
    // A screen reader speaks the status each time that it is written.
    if (text !== shown.text) fill(words, ...prose(text));
    if (label !== shown.label) fill(helpButton, element('kbd', {}, 'F1'), ` ${label}`);
    // A new check that finds the same must not replace a button that has the focus.
    const problem = JSON.stringify(diagnostic ?? null);
    if (problem !== shown.problem) {
      dom.dataset.severity = diagnostic?.severity ?? '';
      const buttons = (state.readOnly ? [] : (diagnostic?.fixes ?? [])).map((fix) =>
        element('button', { type: 'button', onclick: () => applyFix(view, fix) }, ...prose(fix.title)),
      );
      fill(fixes, ...buttons);
    }
    shown = { text, problem, label };
  }
  show(view.state);
  return { dom, update: ({ transactions, state }) => transactions.length > 0 && show(state) };
}

/** Applies the only fix, or else goes to the first of several. */
const fixAtCursor: Command = (view) => {
  const [first, other] = getPanel(view, line)?.dom.querySelectorAll<HTMLElement>('.cm-clausewise-fixes button') ?? [];
  if (other) first?.focus();
  else first?.click();
  return first !== undefined;
};

export const slotLine = [showPanel.of(line), keymap.of([{ key: 'Mod-.', run: fixAtCursor }])];
