import type { EditorState } from '@codemirror/state';
import { type EditorView, ViewPlugin } from '@codemirror/view';
import { newSlice } from '../../workbench/index.js';
import { documentOf } from './document.js';

/** A text of up to this many characters is read in one go, so that help in it never comes late. */
const LONGEST_AT_ONCE = 5000;

/** Does a slice of the check. Gives whether all is done, or with a `cursor`, all that questions there need. */
export function isReady(state: EditorState, cursor?: number): boolean {
  return state.doc.length <= LONGEST_AT_ONCE || documentOf(state).checkUntil(newSlice(), cursor);
}

const presence = ViewPlugin.define(() => ({
  isGone: false,
  destroy() {
    this.isGone = true;
  },
}));

/** Goes on in slices until the view's latest text `isReady`. Gives `false` if the editor or the extension goes first. */
export async function untilReady(view: EditorView, cursor?: number): Promise<boolean> {
  const own = view.plugin(presence);
  do {
    await new Promise((resolve) => setTimeout(resolve));
    if (!own || own.isGone) return false;
  } while (!isReady(view.state, cursor));
  return true;
}

export const checking = [presence];
