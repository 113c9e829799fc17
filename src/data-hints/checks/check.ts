import { formatSource, type Hint, hintsOfKind, listedIn, referencesOf } from '../hint.js';
import { error, type Issue, isError, warning } from '../problem.js';
import { isInPlace, madeField, shownFields, sourceFields } from '../rows/fields.js';
import { redetected } from '../rows/redetect.js';
import { laidOut } from '../sample/layout.js';
import { PATH_FIELD, partSource, placeholdersIn } from '../sample/paths.js';
import { keyOf, locate, membersOf, type Sample } from '../sample/sample.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';
import { isDateType } from '../values/types.js';
import { inputIssues, quarterAsMonth, unknownSource } from './references.js';
import { usabilityIssues } from './usable.js';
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
  for (const one of accepted()) addIssues(one, usabilityIssues(one.hint, laid));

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
  const named = hintsOfKind(hints, 'name', 'constant').map(({ field }) => field);
  const fields = [...named, ...given.kept];
  const dropped = listedIn(hints, 'drop');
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
  const kept = fields.flatMap(({ name, place }) => (renamed.has(place.key) ? [] : name));
  return { kept, areAllDropped: fields.length === 0 };
}

const ONCE_PER_FILE: Hint['kind'][] = ['header', 'delimiter', 'names', 'skip_first', 'skip_last', 'keep_first'];

type Decision = [subject: string, value: string];

/** What a hint decides, such as `['type of column 2', 'float']`. Two values for one subject are a conflict. */
export function decisionsOf(hint: Hint, sample: Sample | undefined): Decision[] {
  const { kind } = hint;
  const key = 'source' in hint && hint.source ? keyOf(hint.source, sample) : 'all';
  const its = (property: string, value: string | number): Decision => [`${property} of ${key}`, String(value)];
  if (kind === 'name') return [its('name', hint.field), [`field ${hint.field}`, key]];
  // `date` agrees with any one form of date, so the form is a decision of its own.
  if (kind === 'type' && hint.type.startsWith('date_')) return [its('type', 'date'), its('form', hint.type)];
  if (kind === 'type') return [its('type', isDateType(hint.type) ? 'date' : hint.type)];
  if (kind === 'expect') return [its(hint.isPattern ? 'pattern' : 'value', hint.value)];
  if (kind === 'default') return [its(kind, hint.value)];
  if (kind === 'decimal') return [its(kind, hint.mark)];
  if (kind === 'years') return [its(kind, hint.from)];
  if (kind === 'path') return placeholdersIn(hint.text).map((name) => [`field ${name}`, hint.text]);
  if ('field' in hint) return isInPlace(hint) ? [] : [[`field ${hint.field}`, formatHint(hint)]];
  return ONCE_PER_FILE.includes(kind) ? [[kind, formatHint(hint)]] : [];
}
