import { element } from '../../io/dom.js';
import { text } from '../text.js';
import { button, downloadFile } from '../widgets.js';

/** What can be copied or downloaded, or why it cannot be yet. */
export type Export = { content: string; fileName: string } | { refusal: string };

const TYPES = { table: 'text/csv', hints: 'text/plain' };
const STATUS_SHOWN_MS = 4000;

/** The buttons that copy and download something, and the place where they say how it went. */
export function exportTools(what: keyof typeof TYPES, make: () => Export | Promise<Export>): HTMLElement[] {
  const status = element('span', { className: 'outcome', role: 'status' });
  let timer: number | undefined;
  const tool = (action: 'copy' | 'download') => {
    const about = text(`phrase.export.${action}.${what}`);
    const onclick = async () => {
      const made = await make();
      if ('refusal' in made) status.textContent = made.refusal;
      else if (action === 'copy') status.textContent = await copy(made.content);
      else {
        // Without a byte-order mark, Excel takes a file for one in the system's old encoding.
        const mark = /\P{ASCII}/u.test(made.content) ? '\uFEFF' : '';
        downloadFile(made.fileName, new Blob([mark, made.content], { type: TYPES[what] }));
        status.replaceChildren();
      }
      clearTimeout(timer);
      timer = window.setTimeout(() => status.replaceChildren(), STATUS_SHOWN_MS);
    };
    return button(text(`phrase.export.${action}`), onclick, { title: about, ariaLabel: about });
  };
  return [status, tool('copy'), tool('download')];
}

async function copy(content: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(content);
    return text('phrase.copied');
  } catch {
    return text('phrase.uncopied');
  }
}
