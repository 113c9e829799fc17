import { text } from './text.js';
import { note } from './widgets.js';

// What the user typed or chose. It is kept for the tab, so that two tabs do not swap texts on a reload, and for the
// browser, so that a new tab starts from the latest.

const PREFIX = 'clausewise.playground.';
const STORES = ['sessionStorage', 'localStorage'] as const;

export const unsavedNotice = Object.assign(note('warning', text('phrase.unsaved')), { hidden: true, role: 'alert' });
const unsaved = new Set<string>();

export function saved(key: string): string | undefined {
  try {
    return STORES.map((store) => window[store].getItem(PREFIX + key)).find((found) => found !== null);
  } catch {
    return undefined;
  }
}

/** A browser may forbid storage, or have no more room. */
export function save(key: string, value: string): void {
  try {
    for (const store of STORES) window[store].setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.add(key);
  }
  unsavedNotice.hidden = unsaved.size === 0;
}
