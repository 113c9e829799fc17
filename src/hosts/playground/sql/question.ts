import { element } from '../../io/dom.js';
import { text } from '../text.js';
import { button, keyHint, note } from '../widgets.js';

/** A click or a key that comes within this many milliseconds was on its way before the question could be read. */
const TIME_TO_READ = 600;

interface Answers {
  agree(): void;
  keepTyping(): void;
}

/** Asks whether to run a statement that would lose much. It takes no focus and blocks nothing, so typing can go on. */
export class Question {
  readonly dom: HTMLElement;
  private readonly yes: HTMLButtonElement;
  private readonly actions: HTMLElement;
  private isOpen = true;

  constructor(losses: string, { agree, keepTyping }: Answers) {
    const onYes = () => {
      this.close();
      agree();
    };
    const onNo = () => {
      this.withdraw();
      keepTyping();
    };
    this.yes = button(text('phrase.question.yes'), onYes, { className: 'danger', disabled: true });
    this.yes.append(keyHint('Alt'));
    setTimeout(() => {
      this.yes.disabled = !this.isOpen;
    }, TIME_TO_READ);
    this.actions = element('div', { className: 'actions' }, this.yes, button(text('phrase.question.no'), onNo));
    const group = { className: 'confirmation', role: 'group', ariaLabel: text('phrase.question') };
    this.dom = element('div', group, note('warning', losses), note('quiet', text('phrase.question.how')), this.actions);
  }

  /** Presses the yes button, if that is in the page and enabled. */
  agree(): void {
    if (this.dom.isConnected) this.yes.click();
  }

  withdraw(): void {
    if (!this.isOpen) return;
    this.close();
    this.dom.replaceWith(note('quiet', text('phrase.question.not_run')));
  }

  private close(): void {
    [this.isOpen, this.yes.disabled, this.actions.inert] = [false, true, true];
  }
}
