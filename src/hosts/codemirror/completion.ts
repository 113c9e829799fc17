import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { type Command, keymap } from '@codemirror/view';
import { printable } from '../../workbench/index.js';
import { plain } from '../io/dom.js';
import { documentOf } from './document.js';

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  // After a space or a comma, a list that opened by itself would take the arrow key that was meant to leave the line.
  if (!explicit && /^[\s,;()]?$/.test(state.sliceDoc(Math.max(pos - 1, 0), pos))) return null;
  const { from, to, items } = documentOf(state).complete(pos);
  const typed = state.sliceDoc(from, to);
  const isBegun = from < pos || state.sliceDoc(pos - 1, pos) === '.';
  // Nor does it open by itself after a word that is whole already, such as `or` beside `order by`.
  if (items.length === 0 || (!explicit && (!isBegun || items.some(({ insert }) => insert === typed)))) return null;

  const prefix = state.sliceDoc(from, pos).toLowerCase();
  return {
    from,
    to,
    // The engine has filtered and ranked them.
    filter: false,
    options: items.map(({ label, insert, kind, detail }) => ({
      label: printable(label),
      apply: insert,
      type: kind,
      ...(detail && { detail: plain(detail) }),
    })),
    getMatch: ({ label }) => (label.toLowerCase().startsWith(prefix) ? [0, prefix.length] : []),
    update: (_current, _from, _to, context) => complete(context),
  };
}

const sources = [{ autocomplete: complete }];

const acceptChosenOrFirst: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

export const completion = [
  // With no item selected, Enter ends the line: the `a` of `from author a` is an alias, and not the start of `as`.
  autocompletion({ selectOnOpen: false }),
  EditorState.languageData.of(() => sources),
  keymap.of([{ key: 'Tab', run: acceptChosenOrFirst }]),
];
