import { plain } from '../../../workbench/index.js';
import { type Child, element, fill } from '../../io/dom.js';
import { text } from '../text.js';
import { button, card, pane } from '../widgets.js';
import type { DatabaseState } from './worker.js';

/** The card that shows what came of the last thing that was run. */
export class Results {
  readonly dom: HTMLElement;
  private readonly pane = pane('results');
  private readonly status = element('span', { className: 'visually-hidden', role: 'status' });
  private readonly transaction = element('span', { className: 'badge', hidden: true }, text('phrase.transaction'));
  private readonly stop: HTMLElement;
  private readonly undoButtons;

  constructor(on: { stop(): void; command(name: string): void }) {
    this.stop = button(text('phrase.stop'), on.stop, { className: 'stop', hidden: true });
    this.undoButtons = (['undo', 'redo'] as const).map((name) => {
      const act = () => on.command(name);
      // Each of several quick clicks is meant.
      return { name, dom: button(text(`phrase.button.${name}`), act, { onclick: act, disabled: true }) };
    });
    const tools = [this.status, this.transaction, this.stop, ...this.undoButtons.map(({ dom }) => dom)];
    this.dom = card('results', text('heading.results'), tools, this.pane);
  }

  /** Scrolls to the last statement's result, and has a screen reader say how it ended. */
  show(...content: Child[]): void {
    const { pane } = this;
    fill(pane, ...content);
    const reports = [...pane.querySelectorAll<HTMLElement>('.report')];
    const last = reports.at(-1);
    pane.scrollTop = reports.length > 1 ? (last?.offsetTop ?? 0) : 0;
    const notes = [...(last ?? pane).querySelectorAll('.note')];
    const said = [pane.querySelector('.note-error') ?? notes].flat();
    fill(this.status, plain(said.map(({ textContent }) => textContent).join(' ')));
  }

  reveal(): void {
    this.dom.scrollIntoView({ block: 'nearest' });
  }

  /** Disables the buttons that hold only for the text as it was run. */
  withdrawOffers(): void {
    for (const offer of this.pane.querySelectorAll<HTMLButtonElement>('.offer')) offer.disabled = true;
  }

  setBusy(): void {
    [this.pane.ariaBusy, this.stop.hidden] = ['true', false];
    fill(this.status, text('phrase.running'));
  }

  setIdle({ status, undoable }: DatabaseState): void {
    for (const { name, dom } of this.undoButtons) {
      const what = undoable?.[name];
      dom.disabled = !what;
      dom.title = what ? plain(text(`phrase.button.${name}.about`, { what })) : '';
    }
    [this.pane.ariaBusy, this.stop.hidden, this.transaction.hidden] = [null, true, !status.inTransaction];
    if (this.status.textContent === text('phrase.running')) fill(this.status);
  }
}
