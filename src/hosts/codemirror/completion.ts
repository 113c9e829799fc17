import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { printable } from '../../render/prose.js';
import { plain } from './dom.js';
import { documentOf } from './mirror.js';

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  // After a space or a comma, a list that opened by itself would take the Enter that was meant to end the line.
  if (!explicit && /^[\s,;()]?$/.test(state.sliceDoc(Math.max(pos - 1, 0), pos))) return null;
  const { from, to, items } = documentOf(state).complete(pos);
  const typed = state.sliceDoc(from, to);
  const isBegun = from < pos || state.sliceDoc(pos - 1, pos) === '.';
  // So would one after a word that is whole already, and make `or` into `order by`.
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

export const completion = [
  autocompletion(),
  EditorState.languageData.of(() => sources),
  keymap.of([{ key: 'Tab', run: acceptCompletion }]),
];
