import { Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Schema, Table } from '../../../sql/index.js';
import { interactiveSql, quoteName } from '../../../workbench/sql/index.js';
import { clausewise } from '../../codemirror/index.js';
import { Editor } from '../editor.js';
import { saved } from '../storage/saved.js';
import { strings } from '../strings.js';
import { savedSwitch } from '../switch.js';
import { text } from '../text.js';
import { pane } from '../widgets.js';
import { EXAMPLES, type Mode } from './examples.js';
import { hiddenErrors } from './hidden-errors.js';
import { targetMarks } from './target-marks.js';

/** A key that is held down would run an insert many times over, or answer a question unread. */
const ignoreHeldKeys = EditorView.domEventHandlers({
  keydown: (key) => key.repeat && key.key === 'Enter' && (key.ctrlKey || key.metaKey || key.altKey),
});

const bind = (key: string, act: () => void) => ({
  key,
  run() {
    act();
    return true;
  },
});

/** The editor with its mode switch, and the help that follows its cursor. */
export class SqlEditor extends Editor {
  readonly help = pane();
  readonly modeSwitch = savedSwitch<Mode>(
    'sql.mode',
    text('phrase.mode_switch'),
    { advanced: text('phrase.mode_switch.advanced'), simple: text('phrase.mode_switch.simple') },
    (mode) => this.setMode(mode),
  );
  private schema: Schema | undefined;
  /** The end of the statement that the user has been invited to go on with, until the text changes. */
  private invitedAt: number | undefined;

  constructor(
    private readonly on: Record<'runAtCursor' | 'runAll' | 'agree' | 'format' | 'changed' | 'moved', () => void>,
  ) {
    const scripts = [EXAMPLES.advanced.script, EXAMPLES.simple.script];
    super({
      key: 'sql.text',
      label: text('heading.editor'),
      examples: saved('sql.mode') === 'simple' ? scripts.reverse() : scripts,
      extensions: [
        Prec.high(ignoreHeldKeys),
        keymap.of([
          bind('Mod-Enter', on.runAtCursor),
          bind('Mod-Shift-Enter', on.runAll),
          bind('Alt-Enter', on.agree),
          bind('Mod-Shift-f', on.format),
        ]),
        EditorView.inputHandler.of((view, from, to, typed) => {
          // A space is put in first, or `where` would join the name of the table.
          if (from !== this.invitedAt || from !== to || !/^\p{L}/u.test(typed)) return false;
          view.dispatch(view.state.replaceSelection(` ${typed}`), { userEvent: 'input.type' });
          return true;
        }),
        EditorView.updateListener.of(({ docChanged, selectionSet }) => {
          if (selectionSet && !docChanged) on.moved();
          if (!docChanged) return;
          this.invitedAt = undefined;
          on.changed();
        }),
      ],
    });
    this.configure();
    if (this.holdsExample) this.view.dispatch({ selection: { anchor: EXAMPLES[this.mode].cursor } });
  }

  get mode(): Mode {
    return this.modeSwitch.get();
  }

  setMode(mode: Mode): void {
    this.modeSwitch.set(mode);
    this.on.changed();
    if (this.holdsExample) this.replace(EXAMPLES[mode].script, EXAMPLES[mode].cursor);
    this.configure();
  }

  setSchema(schema: Schema | undefined): void {
    if (schema === this.schema) return;
    this.schema = schema;
    this.configure();
  }

  /** Has the next key go to `cursor`, without scrolling the page or bringing up a keyboard on the screen. */
  inviteTyping(cursor?: number): void {
    this.invitedAt = cursor;
    if (cursor !== undefined) this.view.dispatch({ selection: { anchor: cursor } });
    if (!matchMedia('(pointer: coarse)').matches) this.view.focus();
  }

  /** Replaces the example, which is about the sample's tables, with a query of a table of the opened database. */
  startOn(table: Table | undefined): void {
    if (!table || !this.holdsExample) return;
    const name = quoteName(table.name);
    const query = this.mode === 'simple' ? `show data ${name}\n` : `select * from ${name};\n`;
    this.replace(query, query.length);
  }

  /** Puts a script after the user's own text, or in place of the example. */
  add(script: string): void {
    const { length } = this.view.state.doc;
    const from = this.holdsExample ? 0 : length;
    const gap = from > 0 ? '\n\n' : '';
    this.view.dispatch({ changes: { from, to: length, insert: gap + script } });
    this.focusAt(from + gap.length);
  }

  private configure(): void {
    const language = clausewise(interactiveSql, {
      mode: this.mode,
      schema: this.schema,
      helpParent: this.help,
      strings,
    });
    this.setLanguage([language, hiddenErrors, targetMarks]);
  }
}
