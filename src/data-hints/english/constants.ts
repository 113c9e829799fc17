import { constantOf, isName } from '../syntax.js';
import type { Claim } from './claim.js';
import { newField } from './formulas.js';
import { clauseOf, verbs, wholeName } from './light.js';
import { marked, maybe, oneOf, phrase, type Scene } from './phrase.js';
import { anyOf } from './stretch.js';
import { typeNamed } from './types.js';
import { be, isColumn, isIdentifier, type Literal, literal, type Name, name, quotedText, the } from './words.js';

// Clauses that give every row the same value.

const constant = marked('literal', literal);
const EVERY_ROW =
  '(?:all|every|each)(?: of)?(?: the| these| those)? (?:rows?|records?|files?|lines?)|everything|all of them';
const TAGS_ALL = `(?:tag|label|mark|stamp) (?:${EVERY_ROW}) (?:with|as)|(?:${EVERY_ROW}) (?:should |must )?(?:ha(?:s|ve)|gets?)|give (?:${EVERY_ROW})`;
const forAll = maybe(`(?:for|on|to|in) (?:${EVERY_ROW})|everywhere`);

function setting(target: Name, { text, isQuoted }: Literal, isDoubtful: boolean): Claim[] | undefined {
  const hint = { kind: 'constant', field: target.field, value: isQuoted ? text : constantOf(text) } as const;
  return isName(hint.field) &&
    !/^(?:first|second|third|last)(?:_(?:row|line))?$|delimiter|separator|encoding|header|missing|null|blank|empty|comment|^dates$/.test(
      hint.field,
    )
    ? [{ hint, isDoubtful, hasIdentifier: target.isExact }]
    : undefined;
}

/** A bare word may be a value, or may be the name of another field. */
const mayBeField = ({ text, isQuoted }: Literal, scene: Scene) =>
  !isQuoted &&
  (isColumn(text, scene) ||
    typeNamed(text) !== undefined ||
    scene.fields.has(text) ||
    (isIdentifier(text) && text.includes('_')));

export const constantClause = oneOf<Claim[]>(
  phrase(
    [
      `set|add|put|create|include|hard[\\s-]?code|${TAGS_ALL}`,
      newField,
      forAll,
      maybe(','),
      '(?:with|of)(?: the| a)?(?: constant| fixed)? value(?: of)?|(?:that|which) is|(?:set|equal) to|to be|to|as|of|[=:]',
      constant,
      forAll,
    ],
    ([, target, , , , value], scene) => setting(target, value, mayBeField(value, scene)),
  ),
  phrase(
    ['(?:fill|populate|add|create)(?= an? (?:new )?(?:column|field))', newField, '(?:filled )?with', constant, forAll],
    ([, target, , value], scene) => setting(target, value, !value.isQuoted || mayBeField(value, scene)),
  ),
  phrase([TAGS_ALL, name, constant], ([, target, value], scene) =>
    value.isQuoted || /^\d+$/.test(value.text) ? setting(target, value, isColumn(target.field, scene)) : undefined,
  ),
  phrase([the, name, forAll, be, constant, forAll], ([, target, before, , value, behind], scene, { from, to }) => {
    const said = scene.text.slice(from, to);
    const isFixed = before || behind || /\balways\b|=/i.test(said);
    const isOrder = target.isLikely && / = /.test(said);
    const isValue =
      value.isQuoted || (isFixed && (/^[A-Z\d-]/.test(value.text) || isOrder || Boolean(before || behind)));
    return isValue || target.isLikely
      ? setting(target, value, !isValue || mayBeField(value, scene) || isColumn(target.field, scene))
      : undefined;
  }),
  phrase([EVERY_ROW, 'belongs? to|(?:is|are|comes?) from', the, constant, name], ([, , , value, target]) =>
    target.isQuoted ? undefined : setting(target, value, !target.isLikely),
  ),
  phrase([EVERY_ROW, 'belongs? to|(?:is|are|comes?) from', the, name, constant], ([, , , target, value]) =>
    value.isQuoted ? setting(target, value, !target.isLikely) : undefined,
  ),
);

const SETTING = `${verbs('set add tag label mark stamp assign attach append put hardcode hard-code give use apply')}|hard coded?|given|constant|fixed|static`;
const SETS = anyOf(`${SETTING}|always|(?:for|in|on) (?:all|every|each)`);

export const looseConstantClause = clauseOf(
  wholeName,
  quotedText,
  [SETTING, 'new|extra|columns?|fields?|called|named|values?|equals?|containing|holding|says?|same'],
  (target, text, { around, between, isReversed }, scene) => {
    const isLinked =
      !isReversed || /\b(?:as|for|in)\b/.test(between) || (between === 'to' && around.startsWith('assign'));
    // Only a sample can show that the text in 'use "cust" as the client' is no column.
    const mayBeColumn =
      isColumn(text.text, scene) || (isReversed && !scene.sample && /^use\b(?!.*\b(?:all|every|each)\b)/.test(around));
    const isFree = !mayBeColumn && !target.isQuoted && !isColumn(target.field, scene);
    return isLinked &&
      isFree &&
      (target.isLikely || /\b(?:all|every|each|column|field)\b/.test(around)) &&
      SETS.test(around)
      ? setting(target, text, false)
      : undefined;
  },
);
