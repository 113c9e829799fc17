import { formatSource, type Hint, hintsOfKind, quoted, referencesOf } from '../hint.js';
import { error, type Issue, isError, warning } from '../problem.js';
import { isInPlace, madeField, shownFields, sourceFields } from '../rows/fields.js';
import { redetected } from '../rows/redetect.js';
import { laidOut } from '../sample/layout.js';
import { locate, membersOf, PATH_FIELD, partSource, type Sample } from '../sample/sample.js';
import { cachedTexts, skipTest } from '../sample/skipping.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';
import { decisionsOf } from './decisions.js';
import { callIssues, inputIssues, patternIssues, quarterAsMonth } from './formulas.js';
import { layoutMistake } from './layout.js';
import { unknownSource } from './references.js';
import { valueIssues } from './values.js';

export interface Verdict {
  hint: Hint;
  issues: Issue[];
  /** It has an error, or a later hint conflicts with it. */
  refused: boolean;
}

/** Checks hints against each other and against a sample. There is one verdict for each. */
export function checkHints(hints: readonly Hint[], given: Sample | undefined): Verdict[] {
  const verdicts = hints.map((hint): Verdict => ({ hint, issues: [], refused: false }));
  const accepted = () => verdicts.filter(({ refused }) => !refused);

  const laid = given && laidOut(given, hints);
  // These are compared first: of two that conflict, only the first has laid out the sample, so the second would not fit.
  const onLayout = verdicts.filter(({ hint }) => hint.kind === 'header' || hint.kind === 'delimiter');
  findConflicts(onLayout, laid);
  for (const one of accepted()) addIssues(one, ownIssues(one.hint, laid));

  const needsValues = hints.some((hint) => 'expression' in hint || ['type', 'expect', 'default'].includes(hint.kind));
  const sound = accepted().map(({ hint }) => hint);
  const sample = given && (needsValues ? redetected : laidOut)(given, sound);
  for (const one of accepted()) addIssues(one, sourceIssues(one.hint, hints, sample));
  findConflicts(accepted(), sample);
  if (sample) checkFields(accepted(), sample);
  return verdicts;
}

function addIssues(one: Verdict, issues: readonly Issue[]): void {
  one.issues.push(...issues);
  one.refused ||= one.issues.some(isError);
}

/** The checks that a hint must pass before it can be used to read the sample's rows. */
function ownIssues(hint: Hint, sample: Sample | undefined): Issue[] {
  if ('expression' in hint) return callIssues(hint.expression);
  if (hint.kind === 'expect' && hint.isPattern) return patternIssues(hint.value);
  if (hint.kind === 'skip_from') return patternIssues(hint.text);
  if (hint.kind !== 'skip') {
    const message = layoutMistake(hint, sample);
    return message ? [{ message }] : [];
  }
  const issues = patternIssues(hint.text);
  if (issues.length > 0 || !sample?.rows.length || !sample.rows.every(skipTest([hint], sample, cachedTexts)))
    return issues;
  return [warning(say('message.data.skips_all', { pattern: quoted(hint.text) }))];
}

function sourceIssues(hint: Hint, hints: readonly Hint[], sample: Sample | undefined): Issue[] {
  if ('expression' in hint) return [];
  return referencesOf(hint).flatMap((source): Issue[] => {
    if (source.kind === 'field') return [];
    if ('sources' in hint && source.kind === 'column' && sample && madeField(source, hints, sample)) return [];
    const unknown = source.kind === 'columns' ? undefined : unknownSource(source, sample);
    if (unknown || !sample) return unknown ? [unknown] : [];
    if (source.kind === 'columns' && sample.kind !== 'table')
      return [error(say('message.data.wrong_wizard.paths', { source: formatSource(source) }))];
    const members = membersOf(source, sample, hint.kind === 'type' ? hint.type : 'string');
    if (members.length > 0) return members.flatMap((member) => valueIssues(hint, member, hints, sample));
    return [warning(say('message.data.no_effect', { hint: formatHint(hint) }))];
  });
}

function findConflicts(verdicts: readonly Verdict[], sample: Sample | undefined): void {
  const decided = new Map<string, { value: string; by: Verdict }>();
  for (const one of verdicts) {
    for (const [key, value] of decisionsOf(one.hint, sample)) {
      const earlier = decided.get(key);
      if (!earlier) decided.set(key, { value, by: one });
      if (!earlier || earlier.value === value || one.refused) continue;
      earlier.by.refused = true;
      const about = { first: formatHint(earlier.by.hint), second: formatHint(one.hint) };
      addIssues(one, [error(say('message.data.conflict', about))]);
    }
  }
}

/** No hint may hide a field or leave none, and a formula reads only those that exist before it. A condition reads any. */
function checkFields(verdicts: readonly Verdict[], sample: Sample): void {
  const hints = verdicts.map(({ hint }) => hint);
  if (!hints.some((hint) => 'field' in hint || 'expression' in hint || 'sources' in hint)) return;
  const given = givenNames(hints, sample);
  const fields = [
    ...hints.flatMap((hint) => ('field' in hint && hint.kind !== 'compute' ? hint.field : [])),
    ...given.kept,
  ];
  const dropped = hintsOfKind(hints, 'drop').flatMap(({ sources }) => sources);
  const isDropped = (field: string) => dropped.some((source) => madeField(source, hints, sample) === field);
  const leavesNone =
    given.areAllDropped && hintsOfKind(hints, 'constant', 'compute').every(({ field }) => isDropped(field));
  for (const one of verdicts) {
    const { hint } = one;
    if (hint.kind === 'drop' && leavesNone) addIssues(one, [error(say('message.data.conflict.no_columns'))]);
    if ('field' in hint && given.kept.includes(hint.field) && !isInPlace(hint))
      addIssues(one, [error(say('message.data.conflict.taken', { hint: formatHint(hint), name: hint.field }))]);
    if (hint.kind !== 'compute') continue;
    addIssues(one, inputIssues(hint.expression, fields, sample));
    if (quarterAsMonth(hint, sample))
      addIssues(one, [error(say('message.data.incompatible_type.month', { field: hint.field }))]);
    if (!one.refused) fields.push(hint.field);
  }
  for (const one of verdicts)
    if (one.hint.kind === 'drop_rows' || one.hint.kind === 'keep_rows')
      addIssues(one, inputIssues(one.hint.expression, fields, sample));
}

/** The fields that are in the result under a name that no `name` hint gave them. */
function givenNames(hints: readonly Hint[], sample: Sample): { kept: string[]; areAllDropped: boolean } {
  const renamed = new Set(hints.map((hint) => hint.kind === 'name' && locate(hint.source, sample)?.key));
  if (sample.kind === 'paths') {
    const isKept = (name: string) => !renamed.has(locate(partSource(name), sample)?.key);
    const parts = [...(sample.parts?.keys() ?? [])].filter(isKept);
    return { kept: [PATH_FIELD, ...parts], areAllDropped: false };
  }
  const fields = shownFields(sourceFields([], sample), hints, sample);
  return {
    kept: fields.flatMap(({ name, place }) => (renamed.has(place.key) ? [] : name)),
    areAllDropped: fields.length === 0,
  };
}
