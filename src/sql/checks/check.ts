import { codeOf, type Finding, type ParsedStatement } from '../../toolkit.js';
import { type Catalog, readableTable } from '../catalog/catalog.js';
import { newRelation } from '../catalog/table-definition.js';
import { say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { resolve } from '../scope/resolve.js';
import { checkCalls } from './calls.js';
import { checkChanges } from './changes.js';
import { checkConditions } from './conditions.js';
import { checkContradictions } from './contradictions.js';
import { checkCounts } from './counts.js';
import { checkDefinitions } from './definitions.js';
import { checkGrouping } from './grouping.js';
import { checkJoins } from './joins.js';
import { checkKeys } from './keys.js';
import { checkNames } from './names.js';
import { checkPasted } from './pasted.js';
import type { Check, Report } from './report.js';

const CHECKS: Check[] = [
  checkNames,
  checkCalls,
  checkCounts,
  checkDefinitions,
  checkKeys,
  checkConditions,
  checkContradictions,
  checkGrouping,
  checkJoins,
  checkChanges,
];

/** An error is what the database would refuse. A `likely.*` warning is what runs, but is probably not meant. */
export function check(
  statement: ParsedStatement,
  catalog: Catalog,
  finalCatalog: () => Catalog,
  holdsIf: (test: (other: Catalog) => boolean) => void,
): Finding[] {
  const resolution = resolve(statement, catalog, finalCatalog);
  const pasted = checkPasted(resolution);
  if (pasted?.severity === 'error') return [pasted];

  const findings = pasted ? [pasted] : [];
  const report: Report = (finding, context) => {
    const isError = !codeOf(finding).startsWith('likely.');
    if (isError && !context?.isDeferred) findings.push(finding);
    else
      findings.push(
        Object.assign({}, finding, {
          severity: 'warning',
          message: isError ? postponed(finding) : finding.message,
        } as const),
      );
  };
  for (const run of CHECKS) run(resolution, report, finalCatalog);
  // A finding may suggest any table's name, but a statement with none has looked only at the tables that it names.
  if (findings.length === 0) holdsIf(sameTables(catalog, resolution));
  return findings;
}

function sameTables(catalog: Catalog, { statement, tables }: Resolution): (other: Catalog) => boolean {
  const [node] = statement.tree.children;
  const created = node && statement.form?.startsWith('create') ? newRelation(statement, node) : undefined;
  const names = tables.map(({ name, database }) => ({ name, database }));
  if (created)
    names.push(
      { name: created.name, database: undefined },
      { name: created.name, database: created.database ?? 'main' },
    );
  return agreesOn(catalog, names);
}

function agreesOn(catalog: Catalog, names: { name: string; database: string | undefined }[]) {
  return (other: Catalog) =>
    other.isComplete === catalog.isComplete &&
    other.isUnsure === catalog.isUnsure &&
    other.functions === catalog.functions &&
    names.every(
      ({ name, database }) => readableTable(other, name, database) === readableTable(catalog, name, database),
    );
}

/** The database accepts a view or a trigger unread, and fails only when it is used. */
function postponed(finding: Finding) {
  const values = { problem: finding.message };
  return codeOf(finding).startsWith('name.')
    ? say('message.likely.unknown_name', values)
    : say('message.likely.fails_later', values);
}
