import { byKind, codeOf, type Finding } from '../../../toolkit.js';
import type { Catalog } from '../../model/catalog.js';
import type { Model } from '../../model/model.js';
import type { Context } from '../../model/scope.js';
import type { ByKind, Node, Statement } from '../../model/syntax.js';
import { bind } from '../bind/bind.js';
import type { Binding } from '../bind/binder.js';
import { say } from '../say.js';
import { pastedCharacter } from './pasted.js';

/** With a `context`, a finding is at that place and not at the node that was checked. */
export type Found = (Finding & { context?: Context }) | undefined | false | '' | readonly Found[];

/** An error is what the database would refuse. A `likely.*` warning is what runs, but is probably not meant. */
export type Checks = ByKind<[model: Model, context: Context], Found>;

type Check = (node: Node, model: Model, context: Context) => Found;

interface GroupedCheck {
  check: Check;
  group: number;
}

/** Makes the function that checks a statement. Of two findings at one place, that of the earlier group comes first. */
export function checkerOf(dialect: Binding & { checks: readonly Checks[] }) {
  const table: Record<string, GroupedCheck[]> = {};
  for (const [group, checks] of dialect.checks.entries())
    for (const [kind, check] of Object.entries(checks))
      table[kind] = [...(table[kind] ?? []), { check: check as Check, group }];
  const checksOf = byKind(table);

  return (statement: Statement, catalog: Catalog, finalCatalog: () => Catalog): Finding[] => {
    // A check may read any part of the model, so none is run until all of it is there.
    const waiting: { node: Node; place: Context; checks: GroupedCheck[] }[] = [];
    const model = bind(statement, dialect, catalog, finalCatalog, (node, place) => {
      const checks = checksOf(node);
      if (checks) waiting.push({ node, place, checks });
    });

    const pasted = pastedCharacter(model);
    if (pasted?.severity === 'error') return [pasted];
    const all = pasted ? [{ finding: pasted, group: -1 }] : [];
    for (const { node, place, checks } of waiting) {
      for (const { check, group } of checks) {
        const found = check(node, model, place);
        if (found) collect(found, place, group, all);
      }
    }
    if (all.length === 0) return [];
    return all.sort((one, other) => one.group - other.group).map(({ finding }) => finding);
  };
}

function collect(found: Found & object, place: Context, group: number, all: { finding: Finding; group: number }[]) {
  if ('message' in found) all.push({ finding: graded(found, found.context ?? place), group });
  else for (const own of found) if (own) collect(own, place, group, all);
}

/** The database accepts some text unread, such as a view, and fails only when it is used. An error there is a warning. */
function graded({ from, to, message, fixes = [] }: Finding, { isDeferred }: Context): Finding {
  const code = codeOf({ message });
  if (code.startsWith('likely.')) return { from, to, message, fixes, severity: 'warning' };
  if (!isDeferred) return { from, to, message, fixes };
  const key = code.startsWith('name.') ? 'message.likely.unknown_name' : 'message.likely.fails_later';
  return { from, to, message: say(key, { problem: message }), fixes, severity: 'warning' };
}
