import type { Repair, Stop } from '../../toolkit.js';
import { doubleColonCast, top } from './dialects.js';
import { missingAnd, missingFrom, missingKeywordBefore, missingWhen, missingWhere, secondWhere } from './omissions.js';
import { earlyOrderBy, fromFirst, lateDistinct } from './order.js';
import { wrongPhrase } from './phrases.js';
import { apostrophe, unquotedText } from './text.js';

const REPAIRS = [
  apostrophe,
  wrongPhrase,
  top,
  doubleColonCast,
  secondWhere,
  missingWhere,
  missingFrom,
  missingAnd,
  missingWhen,
  missingKeywordBefore,
  fromFirst,
  earlyOrderBy,
  lateDistinct,
  unquotedText,
];

/** Ways past mistakes that are particular to SQL. Recovery keeps one only if the statement then parses further. */
export function* repairs(stop: Stop): Generator<Repair> {
  for (const propose of REPAIRS) yield* propose(stop);
}
