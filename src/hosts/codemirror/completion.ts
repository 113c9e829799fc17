import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { EditorState, Facet } from '@codemirror/state';
import { type Command, type EditorView, keymap } from '@codemirror/view';
import type { Completion } from '../../index.js';
import { plain, printable } from '../../workbench/index.js';
import { isReady, untilReady } from './checking.js';
import { documentOf, inLinesOf } from './document.js';
import { slowCandidates } from './slow-candidates.js';

/** The list opens by itself even where no word is begun, as after an operator. */
export const opensAtGaps = Facet.define<boolean, boolean>({ combine: (values) => values.includes(true) });

function complete(context: CompletionContext): CompletionResult | null | Promise<CompletionResult | null> {
  const requests = context.view?.plugin(slowCandidates);
  if (!requests || !mayOpen(context)) return completeAtOnce(context);
  if (!isReady(context.state, context.pos)) return completeOnceReady(context, context.view as EditorView);
  const completion = requests.completionFor(context, isWanted);
  if (!('then' in completion)) return resultOf(context, completion, !requests.isSlow);
  return completion.then((own) => own && resultOf(context, own, false));
}

async function completeOnceReady(context: CompletionContext, view: EditorView): Promise<CompletionResult | null> {
  // CodeMirror asks again after an edit only if this request has said that an edit ends it.
  context.addEventListener('abort', () => {}, { onDocChange: true });
  return (await untilReady(view, context.pos)) && view.state.doc === context.state.doc ? complete(context) : null;
}

function completeAtOnce(context: CompletionContext): CompletionResult | null {
  const completion = mayOpen(context) && documentOf(context.state).complete(context.pos);
  return completion && !completion.pending ? resultOf(context, completion, true) : null;
}

/** After a space or a comma, a list that opened by itself would take the arrow key that was meant to leave the line. */
function mayOpen({ state, pos, explicit }: CompletionContext): boolean {
  return explicit || state.facet(opensAtGaps) || !/^[\s,;()]?$/.test(state.sliceDoc(Math.max(pos - 1, 0), pos));
}

function isWanted({ state, pos, explicit }: CompletionContext, { from, to, items }: Completion): boolean {
  if (explicit) return true;
  const typed = state.doc.sliceString(from, to);
  const isBegun = from < pos || state.sliceDoc(pos - 1, pos) === '.' || state.facet(opensAtGaps);
  // It does not open by itself after a word that is whole already, such as `or` beside `order by`.
  return isBegun && !items.some(({ insert }) => insert === typed);
}

/** A list that is not `live` is asked for again only after a pause in typing. */
function resultOf(context: CompletionContext, completion: Completion, live: boolean): CompletionResult | null {
  const { from, to, items } = completion;
  if (items.length === 0 || !isWanted(context, completion)) return null;
  const prefix = context.state.sliceDoc(from, context.pos).toLowerCase();
  return {
    from,
    to,
    // The engine has filtered and ranked them.
    filter: false,
    options: items.map(({ label, insert, kind, detail }) => ({
      label: printable(label),
      apply: inLinesOf(context.state, insert),
      type: kind,
      ...(detail && { detail: plain(detail) }),
    })),
    getMatch: ({ label }) => (label.toLowerCase().startsWith(prefix) ? [0, prefix.length] : []),
    ...(live && { update: (_current, _from, _to, next) => completeAtOnce(next) }),
  };
}

const sources = [{ autocomplete: complete }];

const acceptChosenOrFirst: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

export const completion = [
  // With no item selected, Enter ends the line: the `a` of `from author a` is an alias, and not the start of `as`.
  autocompletion({ selectOnOpen: false }),
  EditorState.languageData.of(() => sources),
  slowCandidates,
  keymap.of([{ key: 'Tab', run: acceptChosenOrFirst }]),
];
