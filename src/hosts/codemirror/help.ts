import { type EditorState, Prec, StateEffect, StateField } from '@codemirror/state';
import { type Command, Decoration, EditorView, keymap, showPanel, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { mostSpecificFirst } from '../../workbench/index.js';
import { div, element, fill } from '../io/dom.js';
import { blockElement, spoken } from './blocks.js';
import { isReady } from './checking.js';
import { documentOf, isReconfigured, phrase, settings } from './document.js';
import { diagnosticAt } from './lint.js';

const setOpen = StateEffect.define<boolean>();

const isOpen = StateField.define({
  create: () => false,
  update: (was, { effects }) => effects.reduce((open, effect) => (effect.is(setOpen) ? effect.value : open), was),
});

export const hasPanel = (state: EditorState) => state.field(isOpen) && !state.facet(settings).helpParent;

const clauseMark = Decoration.mark({ class: 'cm-clausewise-clause' });

/** Draws the blocks for the cursor, and marks their clause in the text. */
class Help {
  readonly dom = element('div', { className: 'cm-clausewise-help', role: 'region', tabIndex: 0 });
  decorations = Decoration.none;
  /** Holds `dom` in a `helpParent`, and has the classes of the editor's theme, which would not reach there. */
  private readonly themed = element('div');
  /** The latest root, other than the editor's, that has been given the editor's styles. */
  private styled: Node | undefined;
  /** The elements of the blocks that are shown, keyed by their text. */
  private drawn: Map<string, HTMLElement> | undefined;

  constructor(private readonly view: EditorView) {
    this.place();
    this.show(view.state);
    // A page may attach the `helpParent` only after it has made the editor.
    view.requestMeasure({ read() {}, write: () => this.style() });
  }

  update(update: ViewUpdate): void {
    if (update.transactions.some(({ reconfigured }) => reconfigured)) this.place();
    if (isReconfigured(update)) this.drawn = undefined;
    if (update.transactions.length > 0) this.show(update.state);
  }

  destroy(): void {
    this.themed.remove();
  }

  private place(): void {
    const { view, dom, themed } = this;
    const { helpParent } = view.state.facet(settings);
    dom.ariaLabel = phrase(view.state, 'cli.editor.help');
    themed.className = view.themeClasses;
    if (!helpParent) themed.remove();
    else if (themed.parentNode !== helpParent) helpParent.append(fill(themed, dom));
    this.styled = undefined;
  }

  /** CodeMirror puts its styles only in the editor's own shadow root or document, and a `helpParent` may be in another. */
  private style(): void {
    const { view, themed } = this;
    const root = themed.getRootNode() as ShadowRoot;
    if (root === view.root || root === this.styled || !('adoptedStyleSheets' in root)) return;
    this.styled = root;
    const styles = view.state.facet(EditorView.styleModule).map((own) => EditorView.styleModule.of(own));
    const nonce = EditorView.cspNonce.of(view.state.facet(EditorView.cspNonce));
    // Making an editor there is the only public way to mount them, and they stay when it goes.
    new EditorView({ root, extensions: [styles, nonce] }).destroy();
  }

  private show(state: EditorState): void {
    const { language, options, helpParent } = state.facet(settings);
    if (helpParent) this.style();
    this.decorations = Decoration.none;
    // The end of the check is a transaction too, so help that has to wait for it is drawn then.
    if ((!helpParent && !state.field(isOpen)) || !isReady(state, state.selection.main.head)) return;

    // A mistake is told of only once it is underlined, or the help would flash at each key.
    const explained = documentOf(state).explain(state.selection.main.head);
    const blocks = explained.filter(({ kind }) => kind !== 'error' || diagnosticAt(state));
    const clause = blocks.find(({ kind }) => kind === 'concept');
    if (clause && clause.from < clause.to) this.decorations = Decoration.set(clauseMark.range(clause.from, clause.to));

    // Most keys move only the ranges, and leave the words of each block as they were.
    const open = (example: string) => language.open(example, { mode: options.mode });
    const sections = new Map<string, HTMLElement>();
    for (const block of mostSpecificFirst(blocks)) {
      const words = JSON.stringify({ ...block, from: 0, to: 0 });
      sections.set(words, this.drawn?.get(words) ?? blockElement(block, open));
    }
    const { drawn } = this;
    this.drawn = sections;
    if (drawn?.size === sections.size && [...sections.keys()].every((words) => drawn.has(words))) return;
    const nothing = sections.size === 0 && phrase(state, 'cli.editor.nothing_to_explain');
    fill(this.dom, ...sections.values(), nothing && element('p', { className: 'cm-clausewise-nothing' }, nothing));
    // Scrolling at once would make the browser lay out the page in the middle of a keystroke.
    this.view.requestMeasure({ key: this, read() {}, write: () => (helpParent ?? this.dom).scrollTo({ top: 0 }) });
  }
}

const plugin = ViewPlugin.fromClass(Help, { decorations: ({ decorations }) => decorations });

function panel(view: EditorView) {
  const dom = div('cm-clausewise-panel', view.plugin(plugin)?.dom);
  dom.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' && event.key !== 'F1') return;
    event.preventDefault();
    closeHelp(view);
    view.focus();
  });
  return { dom };
}

const closeHelp: Command = (view) => {
  if (!hasPanel(view.state)) return false;
  view.dispatch({ effects: setOpen.of(false) });
  return true;
};

/** Opens the help panel and reads it to a screen reader, or closes it. Help in a `helpParent` is brought into view. */
export const toggleHelp: Command = (view) => {
  if (closeHelp(view)) return true;
  const { state } = view;
  const words = spoken(documentOf(state).explain(state.selection.main.head));
  view.dispatch({
    effects: [setOpen.of(true), EditorView.announce.of(words || phrase(state, 'cli.editor.nothing_to_explain'))],
    scrollIntoView: true,
  });
  const { helpParent } = state.facet(settings);
  helpParent?.scrollIntoView({ block: 'nearest' });
  helpParent?.animate({ backgroundColor: '#ffd84d40', offset: 0 }, 600);
  return true;
};

export const help = [
  isOpen,
  // Outside the tokens' marks, so that the clause is one unbroken span.
  Prec.low(plugin),
  showPanel.compute([isOpen, settings], (state) => (hasPanel(state) ? panel : null)),
  keymap.of([
    { key: 'F1', run: toggleHelp },
    { key: 'Mod-Shift-Space', run: toggleHelp },
    { key: 'Escape', run: closeHelp },
  ]),
];
