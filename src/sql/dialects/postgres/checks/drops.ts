import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Finding } from '../../../../toolkit.js';
import type { Checks } from '../../../analysis/checks/check.js';
import { finding } from '../../../analysis/say.js';
import { referrersOf } from '../../../model/alterations.js';
import type { Model } from '../../../model/model.js';
import type { Relation } from '../../../model/relation.js';
import type { Node, Syntax } from '../../../model/syntax.js';
import { viewsOn } from '../effects/relations.js';
import { say } from '../say.js';
import { firstOf } from './values.js';

/** Changes that a view or a foreign key stands in the way of. `cascade` is no fix to offer, since it drops more. */
export const DROP_CHECKS: Checks = {
  [Kind.DropTable]: droppedInUse,
  [Kind.DropView]: droppedInUse,
  [Kind.Alteration_dropColumn]: ({ ownColumn, dropBehavior }, model) =>
    !dropBehavior?.cascade && columnInUse(ownColumn, 'message.query.in_use', model),
  [Kind.Alteration_alterColumn]: ({ ownColumn, columnAlteration }, model) =>
    columnAlteration?.rule === Kind.ColumnAlteration_setType &&
    columnInUse(ownColumn, 'message.query.in_use.type', model),
};

/** Whether all the views, indexes and foreign keys that are listed are sure to exist. */
export const knowsUsers = ({ catalog }: Model) => !catalog.isPartial && !catalog.isUnsure;

function droppedInUse(node: Syntax.DropTable | Syntax.DropView, model: Model): Finding | undefined {
  if (node.dropBehavior?.cascade || !knowsUsers(model)) return undefined;
  const { catalog, tables } = model;
  // With `if exists`, the script may be the one that makes the given schema.
  const stays = (user: Relation) => !tables.some(({ relation }) => relation === user) && !(node.ifExists && !user.site);
  return firstOf(tables, ({ node: place, name, relation }) => {
    const users =
      relation && !relation.parents ? [...viewsOn(catalog, relation), ...referrersOf(catalog, relation)] : [];
    const user = users.find((own) => stays(own) && !own.parents && (own.kind === 'view' || !own.partial));
    return user && finding(place, say('message.query.in_use', { name, kind: user.kind ?? 'table', user: user.name }));
  });
}

function columnInUse(node: Node | undefined, key: `message.query.in_use${'' | '.type'}`, model: Model) {
  const { source, column } = model.columnAt(node) ?? {};
  const [view] = source && column && knowsUsers(model) ? viewsOn(model.catalog, source.relation, column.name) : [];
  return node && column && view && finding(node, say(key, { name: column.name, kind: 'view', user: view.name }));
}
