import { ChangeSet, type EditorState, Facet, StateField, type Text } from '@codemirror/state';
import type { ViewUpdate } from '@codemirror/view';
import type { Document, DocumentOptions, Edit, Language, Range } from '../../index.js';

export interface Settings {
  language: Language;
  options: DocumentOptions;
  helpParent: HTMLElement | undefined;
}

export const settings = Facet.define<Settings, Settings>({ combine: ([first]) => first as Settings });

export function isReconfigured({ startState, state }: ViewUpdate): boolean {
  return startState.facet(settings) !== state.facet(settings);
}

/** A document is changed in place, so all the states of one editor share it. This says which of them it reflects. */
interface Shared {
  current?: { document: Document; text: Text; settings: Settings };
  /** The document's last step, and the part of the new text that it outdated. */
  step?: { before: Text; after: Text; outdated: Range };
}

/** The way from a text that the document has held to this state's. */
interface Lag {
  shared: Shared;
  base: Text;
  changes: ChangeSet;
}

/** Edits wait until an answer is wanted, so a transaction that is made and never dispatched leaves no trace. */
export const mirror = StateField.define<Lag>({
  create: ({ doc }) => ({ shared: {}, base: doc, changes: ChangeSet.empty(doc.length) }),
  update(lag, { docChanged, changes, startState }) {
    if (!docChanged) return lag;
    const { shared } = lag;
    return shared.current?.text === lag.base
      ? { ...lag, changes: lag.changes.compose(changes) }
      : { shared, base: startState.doc, changes };
  },
});

/** The document that holds a state's text. Ask it questions at once, and do not edit it. */
export function documentOf(state: EditorState): Document {
  const { shared, base, changes } = state.field(mirror);
  const wanted = state.facet(settings);
  let { current } = shared;
  if (current?.settings.language !== wanted.language || (current.text !== state.doc && current.text !== base)) {
    const document = wanted.language.open(state.doc.toString(), wanted.options);
    current = shared.current = { document, text: state.doc, settings: wanted };
  }
  if (current.text !== state.doc) {
    shared.step = { before: base, after: state.doc, outdated: current.document.edit(editsOf(changes)) };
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

/** The part of the new text whose highlights may have done more than move. */
export function outdatedBetween(before: EditorState, after: EditorState): Range {
  documentOf(after);
  const { step } = after.field(mirror).shared;
  const isLastStep = step?.before === before.doc && step.after === after.doc;
  return isLastStep ? step.outdated : { from: 0, to: after.doc.length };
}

function editsOf(changes: ChangeSet): Edit[] {
  const edits: Edit[] = [];
  changes.iterChanges((from, to, _from, _to, insert) => edits.push({ from, to, insert: insert.toString() }));
  return edits;
}
