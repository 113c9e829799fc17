import { element, fill } from '../../io/dom.js';
import { text } from '../text.js';
import { button, note } from '../widgets.js';
import { WORKSPACE_PARAMETER } from './saved.js';
import { Workspace } from './workspace.js';

const EXCERPT_LENGTH = 200;
const TEXTS = ['sql.text', 'hints.text', 'hints.data', 'grammar.grammar'];

/** A button, and the list that it opens: the work of tabs that are closed. It is hidden while there is none. */
export function closedTabs(): HTMLElement[] {
  const list = element('div', { className: 'closed-tabs', popover: 'auto' });
  const opener = element('button', { type: 'button', hidden: true, popoverTargetElement: list }, text('phrase.closed'));
  let listed = '';

  function entry(workspace: Workspace): HTMLElement {
    const values = workspace.read();
    const excerpt = TEXTS.map((key) => values.get(key)).find(Boolean) ?? '';
    const time = new Date(workspace.changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const href = `?${WORKSPACE_PARAMETER}=${workspace.id}`;
    const remove = () => confirm(text('phrase.closed.delete.confirm', { time })) && workspace.delete().then(refresh);
    return element(
      'li',
      {},
      element('a', { href, target: '_blank', onclick: () => list.hidePopover() }, time),
      element('code', {}, excerpt.slice(0, EXCERPT_LENGTH)),
      button(text('phrase.closed.delete'), remove),
    );
  }

  async function refresh(): Promise<void> {
    const closed: Workspace[] = [];
    for (const workspace of Workspace.all())
      if (workspace.changed > 0 && !(await workspace.isOpen())) closed.push(workspace);
    // An unchanged list is not drawn again, or the click that gave the window the focus would lose its link.
    const wanted = closed.map(({ id, changed }) => id + changed).join();
    if (wanted === listed) return;
    listed = wanted;
    fill(list, note('quiet', text('phrase.closed.about')), element('ul', {}, ...closed.map(entry)));
    opener.hidden = closed.length === 0;
    if (opener.hidden) list.hidePopover();
  }

  // Where storage is forbidden there is nothing to list, and the page has said so.
  const tryRefresh = () => refresh().catch(() => {});
  addEventListener('focus', tryRefresh);
  tryRefresh();
  return [opener, list];
}
