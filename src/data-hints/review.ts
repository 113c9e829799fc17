import { claimsOf } from './claims.js';
import { isInPlace, madeField, shownFields, sourceFields } from './fields.js';
import { formatSource, type Hint, hintsOfKind, quoted, referencesOf } from './hint.js';
import { laidOut } from './layout.js';
import { absence } from './objection.js';
import { type Issue, isError } from './problem.js';
import { refined } from './refine.js';
import { callIssues, inputIssues, patternIssues, quarterAsMonth } from './review-formulas.js';
import { layoutMistake } from './review-layout.js';
import { valueIssues } from './review-values.js';
import { locate, membersOf, PATH_FIELD, partSource, type Sample, sampleSkipper } from './sample.js';
import { formatHint } from './syntax.js';
import { say } from './text.js';

export interface Verdict {
  issues: Issue[];
  /** It has an error, or a later hint conflicts with it. */
  refused: boolean;
}

interface Case extends Verdict {
  hint: Hint;
}

/** Checks hints against each other and against a sample. There is one verdict for each. */
export function review(hints: readonly Hint[], given: Sample | undefined): Verdict[] {
  const cases = hints.map((hint): Case => ({ hint, issues: [], refused: false }));
  const standing = () => cases.filter(({ refused }) => !refused);
  const sound = () => standing().map(({ hint }) => hint);

  const laid = given && laidOut(given, hints);
  // Of two hints on the layout that conflict, only the first has laid out the sample.
  findConflicts(
    cases.filter(({ hint }) => hint.kind === 'header' || hint.kind === 'delimiter'),
    laid,
  );
  for (const one of standing()) object(one, ownIssues(one.hint, laid));

  const needsValues = hints.some((hint) => 'expression' in hint || ['type', 'expect', 'default'].includes(hint.kind));
  const sample = given && (needsValues ? refined : laidOut)(given, sound());
  for (const one of standing()) object(one, sourceIssues(one.hint, hints, sample));
  findConflicts(standing(), sample);
  if (sample) checkFields(standing(), sample);
  return cases;
}

function object(one: Verdict, issues: readonly Issue[]): void {
  one.issues.push(...issues);
  one.refused ||= one.issues.some(isError);
}

/** What must be sound before any row can be read by the hint. */
function ownIssues(hint: Hint, sample: Sample | undefined): Issue[] {
  if ('expression' in hint) return callIssues(hint.expression);
  if (hint.kind === 'expect' && hint.isPattern) return patternIssues(hint.value);
  if (hint.kind === 'skip_from') return patternIssues(hint.text);
  if (hint.kind !== 'skip') {
    const message = layoutMistake(hint, sample);
    return message ? [{ message }] : [];
  }
  const issues = patternIssues(hint.text);
  if (issues.length > 0 || !sample?.rows.length || !sample.rows.every(sampleSkipper([hint.text], sample)))
    return issues;
  return [{ message: say('message.data.skips_all', { pattern: quoted(hint.text) }), severity: 'warning' }];
}

function sourceIssues(hint: Hint, hints: readonly Hint[], sample: Sample | undefined): Issue[] {
  if ('expression' in hint) return [];
  return referencesOf(hint).flatMap((source): Issue[] => {
    if (source.kind === 'field') return [];
    if ('sources' in hint && source.kind === 'column' && sample && madeField(source, hints, sample)) return [];
    const absent = source.kind === 'columns' ? undefined : absence(source, sample);
    if (absent || !sample) return absent ? [absent] : [];
    if (source.kind === 'columns' && sample.kind !== 'table')
      return [{ message: say('message.data.wrong_wizard.paths', { source: formatSource(source) }) }];
    const members = membersOf(source, sample, hint.kind === 'type' ? hint.type : 'string');
    if (members.length > 0) return members.flatMap((member) => valueIssues(hint, member, hints, sample));
    return [{ message: say('message.data.no_effect', { hint: formatHint(hint) }), severity: 'warning' }];
  });
}

function findConflicts(cases: readonly Case[], sample: Sample | undefined): void {
  const claimed = new Map<string, { value: string; by: Case }>();
  for (const one of cases) {
    for (const [key, value] of claimsOf(one.hint, sample)) {
      const earlier = claimed.get(key);
      if (!earlier) claimed.set(key, { value, by: one });
      if (!earlier || earlier.value === value || one.refused) continue;
      earlier.by.refused = true;
      object(one, [
        { message: say('message.data.conflict', { first: formatHint(earlier.by.hint), second: formatHint(one.hint) }) },
      ]);
    }
  }
}

/** No hint may hide a field or leave none, and a formula reads only those that exist before it. A condition reads any. */
function checkFields(cases: readonly Case[], sample: Sample): void {
  const hints = cases.map(({ hint }) => hint);
  if (!hints.some((hint) => 'field' in hint || 'expression' in hint || 'sources' in hint)) return;
  const given = givenNames(hints, sample);
  const fields = [
    ...hints.flatMap((hint) => ('field' in hint && hint.kind !== 'compute' ? hint.field : [])),
    ...given.kept,
  ];
  const dropped = hintsOfKind(hints, 'drop').flatMap(({ sources }) =>
    sources.map((one) => madeField(one, hints, sample)),
  );
  const leavesNone =
    given.areAllDropped && hintsOfKind(hints, 'constant', 'compute').every(({ field }) => dropped.includes(field));
  for (const one of cases) {
    const { hint } = one;
    if (hint.kind === 'drop' && leavesNone) object(one, [{ message: say('message.data.conflict.no_columns') }]);
    if ('field' in hint && given.kept.includes(hint.field) && !isInPlace(hint))
      object(one, [{ message: say('message.data.conflict.taken', { hint: formatHint(hint), name: hint.field }) }]);
    if (hint.kind !== 'compute') continue;
    object(one, inputIssues(hint.expression, fields, sample));
    if (quarterAsMonth(hint, sample))
      object(one, [{ message: say('message.data.incompatible_type.month', { field: hint.field }) }]);
    if (!one.refused) fields.push(hint.field);
  }
  for (const one of cases)
    if (one.hint.kind === 'drop_rows' || one.hint.kind === 'keep_rows')
      object(one, inputIssues(one.hint.expression, fields, sample));
}

/** The fields that are in the result under a name that no `name` hint gave them. */
function givenNames(hints: readonly Hint[], sample: Sample): { kept: string[]; areAllDropped: boolean } {
  const renamed = new Set(hints.map((hint) => hint.kind === 'name' && locate(hint.source, sample)?.key));
  if (sample.kind === 'paths') {
    const parts = [...(sample.parts?.keys() ?? [])].filter(
      (name) => !renamed.has(locate(partSource(name), sample)?.key),
    );
    return { kept: [PATH_FIELD, ...parts], areAllDropped: false };
  }
  const shown = shownFields(sourceFields([], sample), hints, sample);
  return {
    kept: shown.flatMap(({ name, place }) => (renamed.has(place.key) ? [] : name)),
    areAllDropped: shown.length === 0,
  };
}
