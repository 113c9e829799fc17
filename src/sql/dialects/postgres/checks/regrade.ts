import * as Kind from '../../../../generated/postgres-kinds.js';
import { codeOf, type Finding, overlap, pathTo, type Range } from '../../../../toolkit.js';
import type { Regrade } from '../../../analysis/checks/check.js';
import type { Model } from '../../../model/model.js';
import type { Node } from '../../../model/syntax.js';
import { say } from '../say.js';

/** Core warnings that name the cause of what this database often refuses for its types. */
const CAUSES = new Set<unknown>([
  'message.likely.bare_value',
  'message.likely.list_with_and',
  'message.likely.set_with_and',
  'message.likely.missing_join_condition.bare',
  'message.likely.type_mismatch.date',
  'message.likely.quoted_name',
]);

const EXPLAINED = {
  'query.wrong_type': 'message.query.wrong_type.explained',
  'query.invalid_literal': 'message.query.wrong_type.explained',
  'query.constant_key': 'message.query.constant_key.explained',
} as const;

const keyOf = ({ message }: Finding) => (typeof message === 'string' ? undefined : message.key);
const isWarning = ({ severity }: Finding) => severity === 'warning';

function reachOf(warning: Finding, { statement }: Model): Range {
  if (keyOf(warning) !== 'message.likely.set_with_and') return warning;
  return pathTo<Node>(statement.tree, warning.from).findLast(({ rule }) => rule === Kind.Assignment) ?? warning;
}

/** One mistake gets one finding: an error if the database refuses it, in the words that best say why. */
export const regrade: Regrade = (findings, model) => {
  const errors = findings.filter((own) => !isWarning(own) && codeOf(own) in EXPLAINED);
  const explained = new Set<Finding>();
  const graded = findings.map((found): Finding => {
    const { from, to, message: problem, fixes = [] } = found;
    if (codeOf(found) === 'likely.parent_not_key' && !model.catalog.isPartial)
      return { from, to, fixes, message: say('message.query.parent_not_key', { problem }) };
    const reach = CAUSES.has(keyOf(found)) && reachOf(found, model);
    const effects = reach ? errors.filter((error) => overlap(reach, error)) : [];
    for (const error of effects) explained.add(error);
    const key = effects[0] && EXPLAINED[codeOf(effects[0]) as keyof typeof EXPLAINED];
    return key ? { from, to, fixes, message: say(key, { problem }) } : found;
  });
  const placeOf = ({ from, to }: Range) => `${from} ${to}`;
  const refused = new Map(errors.filter((error) => !explained.has(error)).map((error) => [placeOf(error), error]));
  return graded.filter((found) => !explained.has(found) && (refused.get(placeOf(found)) ?? found) === found);
};
