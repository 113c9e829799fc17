import { TreeFragment } from '@lezer/common';
import { parser } from '@lezer/json';

/** `reparse` takes the text as it is after the edit, so that making the text is no part of Lezer's time. */
export function lezerJson(text) {
  let fragments = TreeFragment.addTree(parser.parse(text));
  return {
    reparse(edited, { from, to, insert }) {
      const kept = TreeFragment.applyChanges(fragments, [
        { fromA: from, toA: to, fromB: from, toB: from + insert.length },
      ]);
      fragments = TreeFragment.addTree(parser.parse(edited, kept), kept);
    },
  };
}
