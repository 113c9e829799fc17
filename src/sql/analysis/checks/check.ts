import { byKind, codeOf, type Finding } from '../../../toolkit.js';
import type { Model } from '../../model/model.js';
import type { Context } from '../../model/scope.js';
import type { ByKind, Node } from '../../model/syntax.js';
import { say } from '../say.js';
import { pastedCharacter } from './pasted.js';

/** With a `context`, a finding is at that place and not at the node that was checked. */
export type Found = (Finding & { context?: Context }) | undefined | false | '' | readonly Found[];

/** An error is what the database would refuse. A `likely.*` warning is what runs, but is probably not meant. */
export type Checks = ByKind<[model: Model, context: Context], Found>;

type Check = (node: Node, model: Model, context: Context) => Found;

/** Makes the function that checks a statement. Of two findings at one place, that of the earlier group comes first. */
export function checkerOf(groups: readonly Checks[]): (model: Model) => Finding[] {
  const table: Record<string, { check: Check; group: number }[]> = {};
  for (const [group, checks] of groups.entries())
    for (const [kind, check] of Object.entries(checks))
      table[kind] = [...(table[kind] ?? []), { check: check as Check, group }];
  const checksOf = byKind(table);

  return (model) => {
    const pasted = pastedCharacter(model);
    if (pasted?.severity === 'error') return [pasted];
    const all = pasted ? [{ finding: pasted, group: -1 }] : [];
    const add = (found: Found, place: Context, group: number) => {
      if (!found) return;
      if ('message' in found) all.push({ finding: graded(found, found.context ?? place), group });
      else for (const own of found) add(own, place, group);
    };
    const { nodes, places } = model;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index] as Node;
      const checks = checksOf(node);
      if (!checks) continue;
      const place = places[index] as Context;
      for (const { check, group } of checks) add(check(node, model, place), place, group);
    }
    if (all.length === 0) return [];
    return all.sort((one, other) => one.group - other.group).map(({ finding }) => finding);
  };
}

/** The database accepts some text unread, such as a view, and fails only when it is used. An error there is a warning. */
function graded({ from, to, message, fixes = [] }: Finding, { isDeferred }: Context): Finding {
  const code = codeOf({ message });
  if (code.startsWith('likely.')) return { from, to, message, fixes, severity: 'warning' };
  if (!isDeferred) return { from, to, message, fixes };
  const key = code.startsWith('name.') ? 'message.likely.unknown_name' : 'message.likely.fails_later';
  return { from, to, message: say(key, { problem: message }), fixes, severity: 'warning' };
}
