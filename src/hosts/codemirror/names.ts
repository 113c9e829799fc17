import { type Command, Decoration, type EditorView, keymap, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { OutlineItem, Range, Refusal } from '../../index.js';
import { knowsNames, marksUses } from '../../workbench/index.js';
import { element, fill, prose } from '../io/dom.js';
import { closesOnFocus, dialog, goTo, listPlaces, openDialog } from './dialog.js';
import { changesOf, documentOf, isReconfigured, phrase, settings } from './document.js';

/** Resolving names reads the whole text, so after an edit the marks wait for a pause. */
const DELAY_MS = 250;
const LONGEST_LABEL = 120;
/** An option drops plain spaces at its start. */
const INDENT = '\u00a0\u00a0';

const useMark = Decoration.mark({ class: 'cm-clausewise-use' });
const declarationMark = Decoration.mark({ class: 'cm-clausewise-use cm-clausewise-declaration' });

/** Marks the declaration and the uses of the name at the cursor. */
class Uses {
  decorations = Decoration.none;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly view: EditorView) {}

  update(update: ViewUpdate): void {
    if (!update.docChanged && !update.selectionSet && !isReconfigured(update)) return;
    clearTimeout(this.timer);
    this.decorations = Decoration.none;
    if (!marksUses(update.state.facet(settings).language, update.state.doc.length)) return;
    if (update.docChanged)
      this.timer = setTimeout(() => {
        this.mark();
        this.view.update([]);
      }, DELAY_MS);
    else this.mark();
  }

  destroy(): void {
    clearTimeout(this.timer);
  }

  private mark(): void {
    const { state } = this.view;
    const { from, to, head } = state.selection.main;
    const all = documentOf(state).references(head);
    if (!all.some((own) => own.from <= from && to <= own.to)) return;
    this.decorations = Decoration.set(
      all.map((own) => (own.isDefinition ? declarationMark : useMark).range(own.from, own.to)),
    );
  }
}

export const goToDefinition: Command = (view) => {
  const definition = documentOf(view.state).symbolAt(view.state.selection.main.head)?.definition;
  if (definition) goTo(view, definition);
  return definition !== undefined;
};

/** Lists the lines that declare or use the name at the cursor. */
export const showReferences: Command = (view) => {
  const { state } = view;
  const places = documentOf(state)
    .references(state.selection.main.head)
    .map(({ from, to }) => {
      const line = state.doc.lineAt(from);
      const start = Math.max(from - line.from - LONGEST_LABEL / 2, 0);
      return { from, to, label: `${line.number}: ${line.text.slice(start, start + LONGEST_LABEL).trim()}` };
    });
  if (places.length > 0) listPlaces(view, phrase(state, 'cli.editor.references'), places);
  return places.length > 0;
};

export const showOutline: Command = (view) => {
  const rows = (items: OutlineItem[], indent: string): (Range & { label: string })[] =>
    items.flatMap(({ nameRange, name, children }) => [
      { ...nameRange, label: indent + name },
      ...rows(children, indent + INDENT),
    ]);
  const places = rows(documentOf(view.state).outline(), '');
  if (places.length > 0) listPlaces(view, phrase(view.state, 'cli.editor.outline'), places);
  return places.length > 0;
};

/** Asks for a new name for the one at the cursor. A refusal is shown there, so that another name can be tried. */
export const renameSymbol: Command = (view) => {
  const { state } = view;
  if (state.readOnly || !knowsNames(state.facet(settings).language)) return false;
  const { head } = state.selection.main;
  const found = documentOf(state).prepareRename(head);
  if ('refusal' in found && found.refusal.code === 'rename.no_name') return false;

  const value = 'refusal' in found ? '' : state.sliceDoc(found.from, found.to);
  const input = element('input', { value, spellcheck: false, autocapitalize: 'off', readOnly: 'refusal' in found });
  const note = element('div', { className: 'cm-clausewise-prose', role: 'alert' });
  const refuse = ({ message }: Refusal) => fill(note, ...prose(message));
  const accept = () => {
    const { edits, refusal } = documentOf(view.state).rename(head, input.value.trim());
    if (refusal) return void refuse(refusal);
    view.dispatch({ changes: changesOf(view.state, edits), userEvent: 'input.rename', scrollIntoView: true });
    view.focus();
  };
  input.oninput = () => fill(note);
  openDialog(view, phrase(state, 'cli.editor.new_name'), input, accept, note);
  input.select();
  if ('refusal' in found) refuse(found.refusal);
  return true;
};

export const names = [
  ViewPlugin.fromClass(Uses, { decorations: ({ decorations }) => decorations }),
  dialog,
  closesOnFocus,
  keymap.of([
    { key: 'F2', run: renameSymbol },
    { key: 'F12', run: goToDefinition },
    { key: 'Shift-F12', run: showReferences },
    { key: 'Mod-Shift-o', run: showOutline },
  ]),
];
