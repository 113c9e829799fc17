import { StateEffect, StateField } from '@codemirror/state';
import { EditorView, type PanelConstructor, showPanel } from '@codemirror/view';
import type { Range } from '../../index.js';
import { type Child, div, element } from '../io/dom.js';

const MOST_ROWS = 8;

const setDialog = StateEffect.define<PanelConstructor | null>();

/** A dialog is about the text as it was when it opened, so an edit closes it. */
export const dialog = StateField.define<PanelConstructor | null>({
  create: () => null,
  update: (open, { effects, docChanged }) =>
    effects.reduce((last, effect) => (effect.is(setDialog) ? effect.value : last), docChanged ? null : open),
  provide: (field) => showPanel.from(field),
});

function close(view: EditorView): void {
  view.dispatch({ effects: setDialog.of(null) });
  view.focus();
}

/** Shows a labelled control above the text until Escape, or a click in the text. `accept` is called on Enter. */
export function openDialog(
  view: EditorView,
  label: string,
  control: HTMLElement,
  accept: () => void,
  note?: Child,
): void {
  const dom = div('cm-clausewise-dialog', element('label', {}, label, control), note);
  dom.onkeydown = (event) => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Enter would also submit a form around the editor.
    event.preventDefault();
    if (event.key === 'Enter') accept();
    else close(view);
  };
  view.dispatch({ effects: setDialog.of(() => ({ dom, top: true })) });
  control.focus();
}

/** `focusChangeEffect` can come late, and would then close a dialog that was opened since. */
export const closesOnFocus = EditorView.domEventObservers({
  focus(_event, view) {
    if (view.state.field(dialog)) view.dispatch({ effects: setDialog.of(null) });
  },
});

export function goTo(view: EditorView, { from, to }: Range): void {
  const effects = EditorView.scrollIntoView(from, { yMargin: 3 * view.defaultLineHeight });
  view.dispatch({ selection: { anchor: to, head: from }, effects, userEvent: 'select' });
}

/** Lists places in the text, from the last that starts at or before the cursor. Moving through the list goes to each. */
export function listPlaces(view: EditorView, label: string, places: readonly (Range & { label: string })[]): void {
  const list = element('select', { size: Math.min(Math.max(places.length, 2), MOST_ROWS) });
  for (const place of places) list.add(new Option(place.label));
  const { head } = view.state.selection.main;
  list.selectedIndex = Math.max(
    places.findLastIndex(({ from }) => from <= head),
    0,
  );
  const show = () => {
    const place = places[list.selectedIndex];
    if (place) goTo(view, place);
  };
  const accept = () => {
    show();
    close(view);
  };
  Object.assign(list, { onchange: show, ondblclick: accept });
  openDialog(view, label, list, accept);
}
