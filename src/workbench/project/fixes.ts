import type { Diagnostic, Edit } from '../../index.js';
import { hasClearFix } from '../../sql/project/index.js';
import { applyEdits, growthOf } from '../../toolkit.js';
import { withLineFeeds } from '../lines.js';
import { byStatement } from './by-statement.js';
import { OTHER_DIALECT } from './other-dialect.js';
import type { Project } from './project.js';

const isSyntaxError = ({ code }: { code: string }) => code.startsWith('syntax.') && code !== 'syntax.placeholder';
const isUnended = ({ code }: { code: string }) => code === 'syntax.missing_terminator';
const isSweeping = ({ code }: { code: string }) => code === 'likely.whole_table';

/** One fix can bring the next mistake to light: first the syntax, then the tables, then their columns. */
const PASSES = 3;

/** A text with the fixes made that have one clear reading. */
export function fixed(project: Project, path: string | undefined, text: string): { text: string; count: number } {
  let result = { text, count: 0 };
  for (let pass = 0; pass < PASSES; pass++) {
    const next = fixedOnce(project, path, result.text);
    if (next.count === 0) break;
    result = { text: next.text, count: result.count + next.count };
  }
  return result;
}

/**
 * A statement is fixed only if all its syntax errors are, since how one is read depends on the others, and only if the
 * result has no error where it was changed. Nor may the result change a whole table, since what is missing may as well
 * be a `where`.
 */
function fixedOnce(project: Project, path: string | undefined, text: string): { text: string; count: number } {
  const source = withLineFeeds(text);
  const document = project.open(path, source);
  const found = project.diagnostics(path, document);
  // What looks like a slip in one dialect may be right in the other.
  if (found[0]?.code === OTHER_DIALECT) return { text, count: 0 };
  const faulty = byStatement(found, document);
  const planned = faulty.flatMap(({ statement, diagnostics }, index) => {
    const isClear = (error: Diagnostic) => hasClearFix(error, source);
    const broken = diagnostics.filter(isSyntaxError);
    // In a statement that changes something, a near miss may be a name that is yet to be made.
    const errors = broken.length > 0 || statement.form !== 'select' ? broken : diagnostics.filter(isClear);
    // A comma before a name that is no column is as likely to be the wrong fix.
    const isInDoubt = (error: Diagnostic) =>
      diagnostics.some((own) => own !== error && own.from === error.from && own.code === 'name.unknown_column');
    if (errors.length === 0 || !errors.every(isClear) || broken.some(isInDoubt)) return [];
    // If what follows a missing `;` is broken, it may be no new statement at all.
    const next = errors.some(isUnended) ? faulty[index + 1] : undefined;
    const isNext = next && !source.slice(statement.to, next.statement.from).includes(';');
    if (isNext && next.diagnostics.some((own) => isSyntaxError(own) && !isClear(own))) return [];
    const edits = errors.flatMap(({ fixes }) => fixes[0]?.edits ?? []).sort((one, other) => one.from - other.from);
    const overlaps = edits.some(({ from }, index) => from < (edits[index - 1]?.to ?? 0));
    return overlaps ? [] : { statement, edits, count: errors.length };
  });
  if (planned.length === 0) return { text, count: 0 };

  const result = project.open(
    path,
    applyEdits(
      source,
      planned.flatMap(({ edits }) => edits),
    ),
  );
  // No setting or comment may hide these.
  const unfiltered = project.language.open(result.text, { ...project.optionsFor(path), severity: undefined });
  const left = [
    ...project.diagnostics(path, result).filter(({ severity }) => severity === 'error'),
    ...unfiltered.diagnostics().filter(isSweeping),
  ].sort((one, other) => one.from - other.from);
  let [shift, next] = [0, 0];
  const kept = planned.filter(({ statement, edits }) => {
    const from = statement.from + shift;
    const written = edits.map((edit) => {
      const at = edit.from + shift;
      shift += growthOf(edit);
      return { from: at, to: at + edit.insert.length };
    });
    while ((left[next]?.from ?? Infinity) < from) next++;
    let isRight = true;
    for (let own = left[next]; own && own.from < statement.to + shift; own = left[++next]) {
      const { from, to } = own;
      if (isSyntaxError(own) || isSweeping(own) || written.some((edit) => from <= edit.to && edit.from <= to))
        isRight = false;
    }
    return isRight;
  });
  const edits = kept.flatMap((own) => own.edits);
  // Text that a fix moves has the line ends that the parser saw.
  const withOwnLineEnds = (edit: Edit) => ({ ...edit, insert: edit.insert.replaceAll('\n', '\r') });
  return {
    text: applyEdits(text, source === text ? edits : edits.map(withOwnLineEnds)),
    count: kept.reduce((sum, { count }) => sum + count, 0),
  };
}
