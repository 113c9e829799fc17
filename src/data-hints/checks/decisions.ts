import type { Hint } from '../hint.js';
import { isInPlace } from '../rows/fields.js';
import { placeholdersIn } from '../sample/path-parts.js';
import { keyOf, type Sample } from '../sample/sample.js';
import { formatHint } from '../syntax.js';
import { isDateType } from '../values/types.js';

/** What a hint decides, as pairs such as `['type of column 2', 'float']`. Two values for one subject are a conflict. */
export function decisionsOf(hint: Hint, sample: Sample | undefined): [string, string][] {
  const key = 'source' in hint && hint.source ? keyOf(hint.source, sample) : 'all';
  switch (hint.kind) {
    case 'name':
      return [
        [`name of ${key}`, hint.field],
        [`field ${hint.field}`, key],
      ];
    case 'type':
      // `date` agrees with any one form of date, so the form is a decision of its own.
      if (!hint.type.startsWith('date_')) return [[`type of ${key}`, isDateType(hint.type) ? 'date' : hint.type]];
      return [
        [`type of ${key}`, 'date'],
        [`form of ${key}`, hint.type],
      ];
    case 'expect':
      return [[`${hint.isPattern ? 'pattern' : 'value'} of ${key}`, hint.value]];
    case 'constant':
    case 'compute':
      return isInPlace(hint) ? [] : [[`field ${hint.field}`, formatHint(hint)]];
    case 'path':
      return placeholdersIn(hint.text).map((name) => [`field ${name}`, hint.text]);
    case 'header':
    case 'delimiter':
    case 'names':
    case 'skip_first':
    case 'skip_last':
    case 'keep_first':
      return [[hint.kind, formatHint(hint)]];
    case 'default':
    case 'decimal':
    case 'years': {
      const value = hint.kind === 'default' ? hint.value : hint.kind === 'decimal' ? hint.mark : hint.from;
      return [[`${hint.kind} of ${key}`, String(value)]];
    }
    default:
      return [];
  }
}
