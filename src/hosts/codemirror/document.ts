import { ChangeSet, type EditorState, Facet, StateField, type Text, type Transaction } from '@codemirror/state';
import type { ViewUpdate } from '@codemirror/view';
import type { Placeholders } from '../../generated/codemirror-strings.js';
import type { Document, DocumentOptions, Edit, Language, Range } from '../../index.js';

export interface Settings {
  language: Language;
  options: DocumentOptions;
  helpParent: HTMLElement | undefined;
  text(key: keyof Placeholders): string;
}

export const settings = Facet.define<Settings, Settings>({ combine: ([first]) => first as Settings });

/** Like CodeMirror's own words, the extension's can also be translated through `EditorState.phrases`. */
export const phrase = (state: EditorState, key: keyof Placeholders) => state.phrase(state.facet(settings).text(key));

export function isReconfigured({ startState, state }: Transaction | ViewUpdate): boolean {
  return startState.facet(settings) !== state.facet(settings);
}

/** A document is changed in place, so all the states of one editor share it. `current` says whose text it holds. */
interface SharedDocument {
  current?: { document: Document; text: Text; settings: Settings };
  /** The document's last edit, and the part of the new text whose highlights it may have changed. */
  step?: { before: Text; after: Text; outdated: Range };
}

/** The changes that lead from `base`, a text that the document has held, to this state's text. */
interface PendingChanges {
  shared: SharedDocument;
  base: Text;
  changes: ChangeSet;
}

/** Edits wait until an answer is wanted, so a transaction that is made and never dispatched leaves no trace. */
export const pendingChanges = StateField.define<PendingChanges>({
  create: ({ doc }) => ({ shared: {}, base: doc, changes: ChangeSet.empty(doc.length) }),
  update(pending, { docChanged, changes, startState }) {
    if (!docChanged) return pending;
    const { shared } = pending;
    return shared.current?.text === pending.base
      ? { ...pending, changes: pending.changes.compose(changes) }
      : { shared, base: startState.doc, changes };
  },
});

/** The document that holds a state's text. Ask it questions at once, and do not edit it. */
export function documentOf(state: EditorState): Document {
  const { shared, base, changes } = state.field(pendingChanges);
  const wanted = state.facet(settings);
  let { current } = shared;
  const isReusable =
    current?.settings.language === wanted.language && current.settings.options.onError === wanted.options.onError;
  if (!current || !isReusable || (current.text !== state.doc && current.text !== base)) {
    const document = wanted.language.open(state.doc.toString(), wanted.options);
    current = shared.current = { document, text: state.doc, settings: wanted };
  }
  if (current.text !== state.doc) {
    const edits: Edit[] = [];
    changes.iterChanges((from, to, _from, _to, insert) => edits.push({ from, to, insert: insert.toString() }));
    shared.step = { before: base, after: state.doc, outdated: current.document.edit(edits) };
    current.text = state.doc;
  }
  if (current.settings !== wanted) {
    // `configure` would keep an option that has been left out.
    const dropped = Object.keys(current.settings.options).map((name) => [name, undefined]);
    current.document.configure({ ...Object.fromEntries(dropped), ...wanted.options });
    current.settings = wanted;
  }
  return current.document;
}

/** The part of the new text that must be highlighted again. Outside it, highlights have only moved. */
export function outdatedBetween(before: EditorState, after: EditorState): Range {
  documentOf(after);
  const { step } = after.field(pendingChanges).shared;
  const isLastStep = step?.before === before.doc && step.after === after.doc;
  return isLastStep ? step.outdated : { from: 0, to: after.doc.length };
}

/** A document's lines end in line feeds, but an editor with a `lineSeparator` takes only that for the end of a line. */
export function inLinesOf({ lineBreak }: EditorState, text: string): string {
  return lineBreak === '\n' ? text : text.replace(/\r?\n/g, lineBreak);
}

export function changesOf(state: EditorState, edits: readonly Edit[]): ChangeSet {
  return state.changes(edits.map(({ from, to, insert }) => ({ from, to, insert: inLinesOf(state, insert) })));
}
