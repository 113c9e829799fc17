import { codeOf, type Finding, type ParsedStatement } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import { say } from '../say.js';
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
export function check(statement: ParsedStatement, catalog: Catalog, finalCatalog: () => Catalog): Finding[] {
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
  return findings;
}

/** The database accepts a view or a trigger unread, and fails only when it is used. */
function postponed(finding: Finding) {
  const values = { problem: finding.message };
  return codeOf(finding).startsWith('name.')
    ? say('message.likely.unknown_name', values)
    : say('message.likely.fails_later', values);
}
