import { listed, type Wording } from '../toolkit.js';
import type { Action } from './forms.js';
import { rowCount, say } from './messages.js';

/** Rows of one table that a statement changed in one way. */
export interface Effect {
  table: string;
  action: Action;
  count: number;
}

/** `tense` picks the words: "deleted 2 rows of `loan`", or "delete 2 rows of `loan`". */
export function effectsInWords(effects: readonly Effect[], tense: 'did' | 'would'): Wording {
  const each = effects.map(({ table, action, count }) =>
    say(`phrase.${tense}.${action}`, { table, rows: rowCount(count) }),
  );
  return listed(each, 'and');
}
