import type { TreeNode } from '../../toolkit.js';
import { sameName } from '../names.js';
import { finding, replacing, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import type { Scope } from '../scope/scope.js';
import { child, children, comparisonOf, descendants, nameOf } from '../tree.js';
import type { Check, Report } from './report.js';

export const checkChanges: Check = (resolution, report) => {
  for (const { scope, isDeferred } of resolution.scopes) {
    if (!scope.target || !/^(Insert|Update|Delete)/.test(scope.node.rule)) continue;
    const defaults = isDeferred && child(scope.node, 'InsertedRows_defaults');
    if (defaults) report(finding(defaults, say('message.syntax.unexpected.default_values')));
    const clauses = [
      child(scope.node, 'SetClause'),
      ...children(child(scope.node, 'InsertedRows_query'), 'UpsertClause'),
    ];
    for (const clause of clauses)
      for (const assignment of descendants(clause, 'Assignment')) checkAssignment(resolution, assignment, report);
    if (!isDeferred) checkWholeTable(resolution, scope, report);
  }
};

/** `set a = 1 and b = 2` gives `a` the truth of a condition, and leaves `b` alone. */
function checkAssignment(resolution: Resolution, { children: [column, , value] }: TreeNode, report: Report): void {
  const { statement } = resolution;
  const [first, ...rest] = value?.rule === 'Conjunction' ? value.children : [];
  if (!column || !value || !first || first.rule === 'Predicate') return;
  const looksAssigned = (part: TreeNode) => {
    const comparison = comparisonOf(statement, part);
    return comparison?.operator === '=' && comparison.left.rule === 'Column' && comparison.left.children.length === 1;
  };
  const joiners = rest.filter(({ rule }) => rule === 'and');
  if (!joiners[0] || !rest.every((part) => part.rule === 'and' || looksAssigned(part))) return;
  const edits = value.children.flatMap((part, index) =>
    part.rule === 'and' ? replacing({ from: value.children[index - 1]?.to ?? part.from, to: part.to }, ',') : [],
  );
  report(
    finding(joiners[0], say('message.likely.set_with_and', { column: nameOf(statement, column) }), {
      title: say('fix.use', { text: ',' }),
      edits,
    }),
  );
}

function checkWholeTable(resolution: Resolution, { node, target }: Scope, report: Report): void {
  const { statement } = resolution;
  const isLimited = child(node, 'WhereClause') || child(statement.tree.children[0], 'LimitClause');
  if (!target || isLimited || node.rule.startsWith('Insert') || statement.form === 'explain') return;
  const assignments = children(child(node, 'SetClause'), 'Assignment');
  // Filling a column from the row's other columns is meant for every row.
  const isDerived = ({ children: [column, , value] }: TreeNode) =>
    resolution
      .usesIn(value)
      .some(({ name, meaning }) => meaning.is !== 'unknown' && column && !sameName(name, nameOf(statement, column)));
  if (assignments.length > 0 && assignments.every(isDerived)) return;
  const table = target.relation.name;
  const head = { from: node.from, to: (child(node, 'Target', 'TableName') ?? node).to };
  report(
    finding(
      head,
      assignments.length > 0
        ? say('message.likely.whole_table.update', { table })
        : say('message.likely.whole_table', { table }),
    ),
  );
}
