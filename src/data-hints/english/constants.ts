import { constantOf, isName } from '../syntax.js';
import type { Claim } from './claim.js';
import { newField } from './formulas.js';
import { hasWord, pattern } from './lexicon.js';
import { looseClause, wholeName } from './loose-clause.js';
import type { Input } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { typeNamed } from './types.js';
import { isColumn, isIdentifier, type Literal, literal, type Name, name, quotedText } from './words.js';

// Clauses that give every row the same value.

const NO_CONSTANT = pattern('NO_CONSTANT', '');
const READER_OPTION = pattern('^READER_OPTION');
const HAS_OPTION = pattern('\\b(?:READER_OPTION|read[_.]csv\\()');

/** Whether a text is an option of a CSV reader, such as `skipfooter=1`, which would parse as a constant. */
export const isReaderOption = (text: string) => READER_OPTION.test(text);

function constantClaims(target: Name, { text, isQuoted }: Literal, isDoubtful: boolean): Claim[] | undefined {
  const hint = { kind: 'constant', field: target.field, value: isQuoted ? text : constantOf(text) } as const;
  return isName(hint.field) && !NO_CONSTANT.test(hint.field)
    ? [{ hint, isDoubtful, hasIdentifier: target.isExact }]
    : undefined;
}

/** A bare word may be a value, or may be the name of another field. */
function mayBeField({ text, isQuoted }: Literal, input: Input): boolean {
  const isKnown = isColumn(text, input) || typeNamed(text) !== undefined || input.fields.has(text);
  return !isQuoted && (isKnown || (isIdentifier(text) && text.includes('_')));
}

export const constantClause = rule(
  'constant',
  { target: name, field: newField, value: literal.marked('literal') },
  ({ means, target, value, everywhere }, input, { from, to }) => {
    if (HAS_OPTION.test(input.text) || (isColumn(target.field, input) && means !== 'set')) return undefined;
    const doubtedIf = (isDoubtful: boolean) => constantClaims(target, value, isDoubtful);
    if (means === 'set' || means === 'fill')
      return doubtedIf(mayBeField(value, input) || (means === 'fill' && !value.isQuoted));
    if (means === 'tag') return value.isQuoted || /^\d+$/.test(value.text) ? doubtedIf(false) : undefined;
    if (means !== 'is')
      return (means === 'from' ? !target.isQuoted : value.isQuoted) ? doubtedIf(!target.isLikely) : undefined;

    const said = input.text.slice(from, to);
    const isFixed = /\balways\b|=/i.test(said) && /^[A-Z\d-]/.test(value.text);
    const isValue = value.isQuoted || everywhere || isFixed || (target.isLikely && / = /.test(said));
    return isValue || (target.isLikely && /^[^a-z]/.test(value.text))
      ? doubtedIf(!isValue || mayBeField(value, input))
      : undefined;
  },
);

export const looseConstantClause = looseClause(
  wholeName,
  quotedText,
  translation('stop_words_in_constant'),
  (target, text, { around, between, isReversed }, input) => {
    const isLinked =
      !isReversed || /\b(?:as|for|in)\b/.test(between) || (between === 'to' && around.startsWith('assign'));
    // Only a sample can show that the text in 'use "cust" as the client' is no column.
    const mayBeColumn =
      isColumn(text.text, input) || (isReversed && !input.sample && /^use\b(?!.*\b(?:all|every|each)\b)/.test(around));
    const isFree = !mayBeColumn && !target.isQuoted && !isColumn(target.field, input);
    const isField = target.isLikely || /\b(?:all|every|each|column|field)\b/.test(around);
    return isLinked && isFree && isField && hasWord('SETS_FOR_ALL', around)
      ? constantClaims(target, text, false)
      : undefined;
  },
);
