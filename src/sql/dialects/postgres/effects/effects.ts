import * as Kind from '../../../../generated/postgres-kinds.js';
import { EFFECTS, type Effects } from '../../../analysis/effects.js';
import { asCore, finderOf, type Node } from '../../../model/syntax.js';
import { ALTERATION_EFFECTS } from './alterations.js';
import { OBJECT_EFFECTS } from './objects.js';
import { RELATION_EFFECTS } from './relations.js';
import { ROUTINE_EFFECTS } from './routines.js';
import { SCHEMA_EFFECTS } from './schemas.js';
import { TYPE_EFFECTS } from './types.js';

export const effects: Effects = {
  ...EFFECTS,
  ...RELATION_EFFECTS,
  ...OBJECT_EFFECTS,
  ...ALTERATION_EFFECTS,
  ...TYPE_EFFECTS,
  ...ROUTINE_EFFECTS,
  ...SCHEMA_EFFECTS,
  [Kind.ExplainPlan]: ({ explained }, change) => explained && finderOf(effects)(explained)?.(explained, change),
};

/** Of all queries, only `select … into` changes the schema. `explain` runs its statement only with `analyze`. */
export function mayDeclare(node: Node): boolean {
  if (node.rule === Kind.Select) return !!asCore(node.parts[0])?.selectInto;
  if (node.rule !== Kind.ExplainPlan) return true;
  const { explained, commandOptions, analyze, analyse } = node;
  const runs = analyze ?? analyse ?? commandOptions?.commandOptions.some((own) => own.analyze ?? own.analyse);
  return !!runs && !!explained && mayDeclare(explained);
}
