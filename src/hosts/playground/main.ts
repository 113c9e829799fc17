import { div, element, fill } from '../io/dom.js';
import { orderCards } from './card-order.js';
import { linkNotice, offerPastedLink, openedLink } from './link-notice.js';
import { closedTabs } from './storage/closed-tabs.js';
import { openNewWorkspace, openWorkspace, unsavedNotice } from './storage/saved.js';
import { text } from './text.js';
import { note } from './widgets.js';

/** Each tab's code is fetched when it is first opened. */
const TABS = {
  sql: () => import('./sql/tab.js'),
  hints: () => import('./hints/tab.js'),
  grammar: () => import('./grammar/tab.js'),
};

const opened = openedLink().then((shared) =>
  shared ? openNewWorkspace({ 'sql.mode': shared.mode, 'sql.text': shared.script }) : openWorkspace(),
);

const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => ({
  name,
  link: element('a', { href: `#${name}` }, text(`heading.tab.${name}`)),
  page: div(`tab tab-${name}`),
}));

async function showTab(): Promise<void> {
  const shown = tabs.find(({ link }) => link.hash === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.page.hidden = tab !== shown;
    tab.link.ariaCurrent = tab === shown ? 'page' : null;
  }
  if (!shown || shown.page.hasChildNodes()) return;
  fill(shown.page, note('quiet', text('phrase.loading')));
  try {
    const [{ mount }] = await Promise.all([TABS[shown.name](), opened]);
    mount(shown.page);
    orderCards(shown.page);
  } catch (error) {
    fill(shown.page, note('error', text('phrase.unloaded', { reason: String(error) })));
  }
}

const licences = element('a', { href: 'licences.txt', className: 'licences' }, text('phrase.licences'));
opened.then(() => licences.before(...closedTabs()));
const nav = element('nav', { ariaLabel: text('phrase.sections') }, ...tabs.map(({ link }) => link));
const title = [element('h1', {}, 'Clausewise'), element('p', {}, text('phrase.tagline'))];
const main = element('main', {}, ...tabs.map(({ page }) => page));
document.body.append(element('header', {}, ...title, licences, nav), unsavedNotice, linkNotice, main);
addEventListener('hashchange', offerPastedLink);
addEventListener('hashchange', showTab);
showTab();
