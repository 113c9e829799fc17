import { div, element } from '../../io/dom.js';
import { text } from '../text.js';
import { button, keyHint, note } from '../widgets.js';

/** A click or a key that comes sooner than this was on its way before the question could be read. */
const TIME_TO_READ_MS = 600;

export type Question = ReturnType<typeof ask>;

/** Asks whether to run a statement that would lose much. It takes no focus and blocks nothing, so typing can go on. */
export function ask(losses: string, onAnswer: (isAgreed: boolean) => void) {
  const yes = button(text('phrase.question.yes'), () => answer(true), { className: 'danger', disabled: true });
  yes.append(keyHint('Alt'));
  const no = button(text('phrase.question.no'), () => answer(false));
  const actions = div('actions', yes, no);
  const group = { className: 'confirmation', role: 'group', ariaLabel: text('phrase.question') };
  const dom = element('div', group, note('warning', losses), note('quiet', text('phrase.question.how')), actions);
  const timer = setTimeout(() => yes.removeAttribute('disabled'), TIME_TO_READ_MS);

  function close(isAgreed: boolean): void {
    if (actions.inert) return;
    clearTimeout(timer);
    yes.disabled = actions.inert = true;
    if (!isAgreed) dom.replaceWith(note('quiet', text('phrase.question.not_run')));
  }

  function answer(isAgreed: boolean): void {
    close(isAgreed);
    onAnswer(isAgreed);
  }

  return { dom, agree: () => dom.isConnected && yes.click(), withdraw: () => close(false) };
}
