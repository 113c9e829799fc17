import type { Repair, Stop } from '../../../toolkit.js';
import {
  missingAnd,
  missingBrackets,
  missingDot,
  missingFrom,
  missingKeywordBefore,
  missingSubject,
  missingWhen,
  missingWhere,
  secondWhere,
} from './omissions.js';
import { earlyOrderBy, fromFirst, lateDistinct } from './order.js';
import { bracketedAssignments, COMMON_PHRASES, type Phrase, wrongPhrases } from './phrases.js';
import { apostrophe, spacedAlias, unquotedDate, unquotedText } from './text.js';

type Repairs = (stop: Stop) => Iterable<Repair>;

/** The repairs that hold for any SQL, with a dialect's own. Recovery keeps one only if the statement parses further. */
export function sqlRepairs(phrases: readonly Phrase[], own: readonly Repairs[]): Repairs {
  const likeliestFirst = [
    apostrophe,
    wrongPhrases([...phrases, ...COMMON_PHRASES]),
    unquotedDate,
    bracketedAssignments,
    ...own,
    secondWhere,
    missingDot,
    missingWhere,
    missingFrom,
    missingAnd,
    missingWhen,
    missingBrackets,
    missingSubject,
    missingKeywordBefore,
    spacedAlias,
    fromFirst,
    earlyOrderBy,
    lateDistinct,
    unquotedText,
  ];
  return (stop) => {
    const all: Repair[] = [];
    for (const propose of likeliestFirst) for (const repair of propose(stop)) all.push(repair);
    return all;
  };
}
