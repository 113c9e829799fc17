import type { EditorState } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { StatementInfo } from '../../../index.js';
import { plain } from '../../../workbench/index.js';
import { hasSteps } from '../../../workbench/sql/index.js';
import type { Clause, Mark, StepResult } from '../../../workbench/steps/index.js';
import { documentOf } from '../../codemirror/index.js';
import { type Child, element, fill, span } from '../../io/dom.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import type { RemoteDatabase } from './remote.js';
import { rowsGrid } from './reports.js';

/** Nothing is asked of the database until the keys or the cursor have rested for this long. */
const PAUSE_MS = { typing: 300, moving: 60 };
const LONGEST_STATEMENT = 20_000;
const SIGNS: Record<Mark, string> = { dropped: '−', removed: '−', added: '+', picked: '✓' };

/** The card that shows the rows after the clause at the cursor. */
export class StepCard {
  readonly dom: HTMLElement;
  private readonly pane = pane('step');
  private readonly trail = element('nav', { className: 'trail', ariaLabel: text('phrase.step.trail') });
  private readonly size = span('outcome');
  private readonly stop: HTMLElement;
  private isHeld = false;
  private timer: number | undefined;
  /** It goes up whenever an answer that is on its way becomes out of date. */
  private turn = 0;
  private shown: { text: string; mode: string; index: number } | undefined;

  constructor(
    private readonly view: EditorView,
    private readonly database: RemoteDatabase,
  ) {
    this.stop = button(text('phrase.stop'), () => database.stopLooking(), { className: 'stop', hidden: true });
    this.dom = card('step', text('heading.step'), [this.size, this.stop], this.trail, this.pane);
  }

  /** Runs nothing until the user asks, as for a text that someone else wrote. */
  hold(): void {
    this.isHeld = true;
    const release = button(text('phrase.step.release'), () => {
      this.isHeld = false;
      this.follow('database');
    });
    fill(this.pane, note('quiet', text('phrase.step.held')), release);
  }

  /** Shows the step at the cursor after a pause. Unless only the cursor has moved, the rows may have changed. */
  follow(change: 'cursor' | 'text' | 'database'): void {
    if (this.isHeld) return;
    if (change === 'database') this.shown = undefined;
    if (change === 'text') this.pane.ariaBusy = 'true';
    const turn = ++this.turn;
    this.database.stopLooking();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.ask(turn), PAUSE_MS[change === 'text' ? 'typing' : 'moving']);
  }

  private ask(turn: number): void {
    this.database.look(async () => {
      if (turn !== this.turn) return;
      const { state } = this.view;
      const statement = statementAt(state);
      if (!statement?.complete || !hasSteps(statement.form) || statement.to - statement.from > LONGEST_STATEMENT)
        return this.showOnly(text(statement && !statement.complete ? 'phrase.step.unfinished' : 'phrase.step.none'));

      const subject = { text: state.sliceDoc(statement.from, statement.to), mode: statement.mode };
      const known = this.shown?.text === subject.text && this.shown.mode === subject.mode ? this.shown : undefined;
      [this.pane.ariaBusy, this.stop.hidden] = ['true', false];
      const answer = await this.database
        .call('stepAt', subject, state.selection.main.head - statement.from, known?.index)
        .catch(({ message }: Error) => ({ reason: message }));
      this.stop.hidden = true;
      if (turn !== this.turn) return;
      if ('reason' in answer) return this.showOnly(answer.reason);
      this.shown = { ...subject, index: answer.index };
      this.pane.ariaBusy = null;
      // The buttons are kept while they hold, as one of them may have the focus.
      if (!known) fill(this.trail, ...answer.clauses.map((clause) => this.buttonTo(clause)));
      this.markCurrent(answer.index);
      if (answer.result) this.show(answer.result, answer.clauses[answer.index]?.text ?? '');
    });
  }

  private buttonTo({ from, label, part }: Clause): HTMLElement {
    const go = () => {
      const statement = statementAt(this.view.state);
      if (statement) this.view.dispatch({ selection: { anchor: Math.min(statement.from + from, statement.to) } });
    };
    return button(label, go, part ? { className: 'inner', title: plain(part) } : {});
  }

  private markCurrent(index: number): void {
    const { trail } = this;
    const buttons = [...trail.querySelectorAll('button')];
    for (const [at, own] of buttons.entries()) own.ariaCurrent = at === index ? 'step' : null;
    const { offsetLeft = 0, offsetWidth = 0 } = buttons[index] ?? {};
    trail.scrollLeft = offsetLeft - (trail.clientWidth - offsetWidth) / 2;
  }

  private show({ size, sentences, rows, footnotes }: StepResult, clause: string): void {
    const hasTable = rows && rows.columns.length > 0 && rows.rows.length > 0;
    const scroller = element(
      'div',
      { className: 'rows', tabIndex: 0 },
      hasTable && withMarks(rowsGrid(rows), rows.marks),
    );
    if (footnotes.length > 0) scroller.append(note('quiet', footnotes.join(' ')));
    fill(this.size, size);
    fill(this.pane, note('info', sentences.join(' ')), scroller.hasChildNodes() && scroller);
    revealMarked(scroller, clause);
  }

  private showOnly(words: string): void {
    this.shown = undefined;
    this.pane.ariaBusy = null;
    fill(this.trail);
    fill(this.size);
    fill(this.pane, note('quiet', words));
  }
}

/** The statement that the cursor is in, or else the last one before it on its line. */
function statementAt(state: EditorState): StatementInfo | undefined {
  const { head } = state.selection.main;
  return documentOf(state)
    .statements({ from: state.doc.lineAt(head).from, to: head })
    .at(-1);
}

/** Puts a sign before each marked row, and its meaning in words for a screen reader and a tooltip. */
function withMarks(table: HTMLElement, marks: readonly (Mark | undefined)[] = []): Child {
  if (!marks.some(Boolean)) return table;
  const [head, ...rows] = table.querySelectorAll('tr');
  head?.prepend(element('th', { scope: 'col', className: 'sign' }, span('visually-hidden', text('phrase.step.mark'))));
  for (const [index, row] of rows.entries()) {
    const mark = marks[index];
    const title = mark ? text(`phrase.step.${mark}`) : '';
    const sign = mark && element('span', { ariaHidden: 'true' }, SIGNS[mark]);
    row.prepend(element('td', { className: 'sign', title }, sign, span('visually-hidden', title)));
    if (mark) row.className = mark;
  }
  return table;
}

/** Scrolls to the first marked row, and to the last column that the clause names. */
function revealMarked(scroller: HTMLElement, clause: string): void {
  const [head, ...rows] = scroller.querySelectorAll('tr');
  const marked = rows.find(({ className }) => className);
  if (!head || !marked) return;
  const fitting = Math.floor((scroller.clientHeight - head.offsetHeight) / marked.offsetHeight);
  const first = rows[Math.max(rows.indexOf(marked) - Math.max(fitting - 2, 0), 0)] ?? marked;
  scroller.scrollTop = first.offsetTop - head.offsetHeight;
  const words = clause.toLowerCase().split(/[^\p{L}\p{N}_.]+/u);
  const named = [...head.cells].findLast(({ textContent }) => words.includes(textContent.toLowerCase()));
  if (named) scroller.scrollLeft = named.offsetLeft + named.offsetWidth - scroller.clientWidth;
}
