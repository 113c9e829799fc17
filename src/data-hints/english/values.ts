import { constantOf, isName } from '../syntax.js';
import { type Claim, ifCertain } from './claim.js';
import { newField } from './formulas.js';
import { hasMatch, hasWord, isOneOf, pattern } from './lexicon.js';
import { looseClause, wholeName } from './loose-clause.js';
import { type Input, list, matching, words } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { typeNamed } from './types.js';
import {
  anyValue,
  isIdentifier,
  type Literal,
  markedLiteral,
  type Name,
  name,
  quotedText,
  remainder,
  value,
} from './words.js';

// Clauses that say which texts mean no value, that give every row the same value, or that are context.

const markers = rule('marker_list', { all: list(anyValue, 'AND_OR') }, ({ all, noun }) =>
  // In "3 values are missing", the number is a count and not a marker.
  noun && all.some(({ text, isQuoted }) => !isQuoted && /^[1-9]\d?$/.test(text)) ? undefined : all,
);

/** A bare word is refused if it names a column ("notes is empty"), and asked about if it is not in the sample. */
function missing(all: readonly Literal[], input: Input): Claim[] | undefined {
  const isInSample = (text: string) => input.sample?.rows.some(({ cells }) => cells.includes(text));
  const isWord = (text: string) =>
    /^[A-Z]?[a-z][a-z_]{3,}$/.test(text) && !isInSample(text) && !isOneOf('USUAL_MARKERS', text);
  if (all.some(({ text, isQuoted }) => !isQuoted && input.isColumn(text))) return undefined;
  return all.map(({ text, isQuoted }) => ({ hint: { kind: 'missing', text }, isDoubtful: !isQuoted && isWord(text) }));
}

const described = rule('described_markers', { all: markers, remainder }, ({ all }) => all);
export const missingClause = rule('missing', { all: markers, described }, ({ all }, input) => missing(all, input));

const BARE_MARKER = /^(?:-?\d[\d.]*|[^\w\s:=]+|#?[A-Z/]{2,}|[Nn]a[Nn]?|n\/a|null|nil)$/;
const marker = value.filter(({ text, isQuoted }) => isQuoted || BARE_MARKER.test(text)).marked('literal');
const [markerList, noValue] = [list(marker, 'AND_OR'), translation('no_value')];

export const looseMissingClause = looseClause('missing', [markerList, noValue], (all, _, where, input) => {
  const { before, between, around, isReversed } = where;
  // "Missing values should be 0" asks to fill them in, and "5 rows are blank" counts them.
  const isLinked = isReversed
    ? hasWord('IS_MARKING', around) && !hasMatch('FILLS_IN', around)
    : (!between && /^(?:we|they) \w+$/.test(before)) || hasWord('IS_MARKING', between) || hasMatch('LINKS', between);
  if (!isLinked) return undefined;
  if (/\bwhe(?:n|re)/.test(between) && /^(?:put|write|use|enter|record|store)\b/.test(before)) return undefined;
  const counts = hasMatch('AFTER_COUNT', between) || /\b(?:row|line|record|field|cell)s?$/.test(before);
  const isCount = counts && all.some(({ text, isQuoted }) => !isQuoted && /^\d+$/.test(text));
  return isCount ? undefined : ifCertain(missing(all, input));
});

const NO_CONSTANT = pattern('NO_CONSTANT', '');

function constantClaims(target: Name, { text, isQuoted }: Literal, isDoubtful: boolean): Claim[] | undefined {
  const hint = { kind: 'constant', field: target.field, value: isQuoted ? text : constantOf(text) } as const;
  if (!isName(hint.field) || NO_CONSTANT.test(hint.field)) return undefined;
  return [{ hint, isDoubtful, hasIdentifier: target.isExact }];
}

/** A bare word may be a value, or may be the name of another field. */
function mayBeField({ text, isQuoted }: Literal, input: Input): boolean {
  const isKnown = input.isColumn(text) || typeNamed(text) !== undefined || input.fields.has(text);
  return !isQuoted && (isKnown || (isIdentifier(text) && text.includes('_')));
}

const slots = { target: name, field: newField, value: markedLiteral };

export const constantClause = rule('constant', slots, ({ means, target, value, everywhere }, input, { text: said }) => {
  if (hasMatch('HAS_OPTION', input.text) || (input.isColumn(target.field) && means !== 'set')) return undefined;
  const doubtedIf = (isDoubtful: boolean) => constantClaims(target, value, isDoubtful);
  if (means === 'set' || means === 'fill')
    return doubtedIf(mayBeField(value, input) || (means === 'fill' && !value.isQuoted));
  if (means === 'tag') return value.isQuoted || /^\d+$/.test(value.text) ? doubtedIf(false) : undefined;
  if (means !== 'is')
    return (means === 'from' ? !target.isQuoted : value.isQuoted) ? doubtedIf(!target.isLikely) : undefined;

  const isFixed = /\balways\b|=/i.test(said) && /^[A-Z\d-]/.test(value.text);
  const isValue = value.isQuoted || everywhere || isFixed || (target.isLikely && / = /.test(said));
  const mayBeValue = isValue || (target.isLikely && /^[^a-z]/.test(value.text));
  return mayBeValue ? doubtedIf(!isValue || mayBeField(value, input)) : undefined;
});

export const looseConstantClause = looseClause('constant', [wholeName, quotedText], (target, text, where, input) => {
  const { around, between, isReversed } = where;
  const isLinked =
    !isReversed || /\b(?:as|for|in)\b/.test(between) || (between === 'to' && around.startsWith('assign'));
  // Only a sample can show that the text in 'use "cust" as the client' is no column.
  const mayBeColumn =
    input.isColumn(text.text) || (isReversed && !input.sample && /^use\b(?!.*\b(?:all|every|each)\b)/.test(around));
  const isFree = !mayBeColumn && !target.isQuoted && !input.isColumn(target.field);
  const isField = target.isLikely || /\b(?:all|every|each|column|field)\b/.test(around);
  const isSet = isLinked && hasWord('SETS_FOR_ALL', around);
  return isSet && isFree && isField ? constantClaims(target, text, false) : undefined;
});

const contextSlots = {
  rest: matching(/.*[^\s.]/y, { verbatim: true }).marked('literal'),
  topic: matching(/[^,.]*[^\s,.]/y).marked('literal'),
  named_data: words('NAMED_DATA').marked('literal'),
};
export const contextClause = rule('context', contextSlots, ({ means: text }): Claim[] => [
  { hint: { kind: 'context', text } },
]);
