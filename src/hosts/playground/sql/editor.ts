import { Compartment, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type Schema, sql, type Table } from '../../../sql/index.js';
import { quoteName } from '../../../workbench/sql/index.js';
import { clausewise } from '../../codemirror/index.js';
import { createEditor, replaceText } from '../editor.js';
import { save, saved } from '../storage/saved.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { pane, switchOf } from '../widgets.js';
import { hideErrorsOfCommands } from './entries.js';
import { EXAMPLES, type Mode } from './examples.js';
import { hideErrorsOfRunStatements } from './run-statements.js';
import { targetMarks } from './target-marks.js';

/** The editor with its mode switch, and the help that follows its cursor. */
export class SqlEditor {
  readonly view: EditorView;
  readonly help = pane();
  readonly modeSwitch = switchOf<Mode>(
    text('phrase.mode_switch'),
    { advanced: text('phrase.mode_switch.advanced'), simple: text('phrase.mode_switch.simple') },
    (mode) => this.setMode(mode),
  );
  private readonly language = new Compartment();
  private schema: Schema | undefined;
  /** The end of the statement that the user has been invited to go on with, until the text changes. */
  private invitedAt: number | undefined;

  constructor(private readonly on: Record<'runAtCursor' | 'runAll' | 'agree' | 'changed', () => void>) {
    this.modeSwitch.value = saved('sql.mode') as Mode;
    const bind = (key: string, act: () => void) => ({
      key,
      run() {
        act();
        return true;
      },
    });
    this.view = createEditor({
      key: 'sql.text',
      label: text('heading.editor'),
      example: EXAMPLES[this.mode].script,
      extensions: [
        // A key that is held down would run an insert many times over, or answer a question unread.
        Prec.high(
          EditorView.domEventHandlers({
            keydown: (key) => key.repeat && key.key === 'Enter' && (key.ctrlKey || key.metaKey || key.altKey),
          }),
        ),
        keymap.of([bind('Mod-Enter', on.runAtCursor), bind('Mod-Shift-Enter', on.runAll), bind('Alt-Enter', on.agree)]),
        EditorView.inputHandler.of((view, from, to, typed) => {
          // A space is put in first, or `where` would join the name of the table.
          if (from !== this.invitedAt || from !== to || !/^\p{L}/u.test(typed)) return false;
          view.dispatch(view.state.replaceSelection(` ${typed}`), { userEvent: 'input.type' });
          return true;
        }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          this.invitedAt = undefined;
          on.changed();
        }),
        this.language.of(this.extension()),
        hideErrorsOfRunStatements,
        hideErrorsOfCommands,
        targetMarks,
      ],
    });
    if (this.holdsExample) this.view.dispatch({ selection: { anchor: EXAMPLES[this.mode].cursor } });
  }

  get mode(): Mode {
    return this.modeSwitch.value;
  }

  /** The user has typed nothing of their own. */
  get holdsExample(): boolean {
    const typed = this.view.state.doc.toString();
    return Object.values(EXAMPLES).some(({ script }) => script === typed);
  }

  setMode(mode: Mode): void {
    this.modeSwitch.value = mode;
    save('sql.mode', mode);
    this.on.changed();
    if (this.holdsExample) replaceText(this.view, EXAMPLES[mode].script, EXAMPLES[mode].cursor);
    this.view.dispatch({ effects: this.language.reconfigure(this.extension()) });
  }

  setSchema(schema: Schema | undefined): void {
    if (schema === this.schema) return;
    this.schema = schema;
    this.view.dispatch({ effects: this.language.reconfigure(this.extension()) });
  }

  typeAt(cursor?: number): void {
    if (cursor !== undefined) this.view.dispatch({ selection: { anchor: cursor }, scrollIntoView: true });
    this.view.focus();
  }

  /** Has the next key go to `cursor`, without scrolling the page or bringing up a keyboard on the screen. */
  inviteTyping(cursor?: number): void {
    this.invitedAt = cursor;
    if (cursor !== undefined) this.view.dispatch({ selection: { anchor: cursor } });
    if (matchMedia('(pointer: fine)').matches) this.view.focus();
  }

  /** Replaces the example, which is about the sample's tables, with a query of a table of the opened database. */
  startOn({ name }: Table): void {
    const first = this.mode === 'simple' ? `show data ${quoteName(name)}\n` : `select * from ${quoteName(name)};\n`;
    if (this.holdsExample) replaceText(this.view, first, first.length);
  }

  /** Puts a script after the user's own text, or in place of the example. */
  add(script: string): void {
    const { length } = this.view.state.doc;
    const from = this.holdsExample ? 0 : length;
    const gap = from > 0 ? '\n\n' : '';
    const changes = { from, to: length, insert: gap + script };
    this.view.dispatch({ changes, selection: { anchor: from + gap.length }, scrollIntoView: true });
    this.view.focus();
  }

  private extension() {
    return clausewise(sql, { mode: this.mode, schema: this.schema, helpParent: this.help, strings });
  }
}
