import type { Diagnostic, Document } from '../../index.js';
import { names } from '../../sql/dialects/sqlite/names.js';
import type { Range, Wording } from '../../toolkit.js';
import type { Failure } from '../database.js';
import { failureFrom } from '../messages.js';
import { orNothing } from '../or-nothing.js';
import type { Attempt } from './attempt.js';
import { NO_ROWS, query } from './connection.js';
import { Refusal, readStatements, sql } from './dialect.js';
import { errorWording, runTimeError } from './errors.js';
import { RowsInTheWay } from './run-plan.js';
import type { Statement } from './statement.js';

/** The clearest account of why a statement threw `error`. */
export function diagnose(attempt: Attempt, error: unknown): Failure {
  const { connection, schemas, messages, statement, plan } = attempt;
  const { text, mode, parsed } = statement;
  const { schema, ddl } = schemas.readWithoutWaiting();
  const document = sql.open(text, { mode, schema, strings: messages.strings });
  const whole = parsed?.locate(parsed.tree) ?? { from: 0, to: text.length };
  const failureOf = (wording: Wording, range: Range = whole): Failure => {
    const failure = messages.failure(wording, range, parsed?.mode);
    const form = document.explain(whole.from).filter(({ kind }) => kind === 'form');
    return { ...failure, blocks: [...form, ...failure.blocks] };
  };

  if (error instanceof RowsInTheWay) return { ...failureOf(error.wording), evidence: error.rows };
  if (error instanceof Refusal) {
    const { wording, fix } = error;
    const range = error.range && parsed?.locate(error.range);
    // Where the checks find an error too, theirs is the one with fixes.
    const mistake = firstMistake(document, statement);
    if (mistake && !(range && mistake.from > range.to)) return mistake;
    const edits = fix?.edits.map((edit) => ({ ...edit, ...parsed?.locate(edit) })) ?? [];
    const fixes = fix ? [{ title: messages.phrase(fix.title), edits }] : [];
    return { ...failureOf(wording, range), fixes };
  }
  const wording = runTimeError((error as Error).message, attempt, { schema, ddl });
  if (wording) return failureOf(wording);
  const compiles = orNothing(() => query(connection, `explain ${plan.steps[0] ?? ''}`, NO_ROWS));
  const mistake = !compiles && firstMistake(document, statement, (error as Error).message);
  return mistake || failureOf(errorWording(error));
}

/** These are only warnings because another build or program may know the name. */
const UNKNOWN_NAME = /^likely\.(double_quoted_text|unknown_)/;

/** The first error that shows without running the statement, or else the warning about the name in SQLite's `reason`. */
function firstMistake(document: Document, statement: Statement, reason = ''): Failure | undefined {
  const [, unknown = ''] = /^no such [\w ]+: "?(.*?)(?:" - should this .*)?$/s.exec(reason) ?? [];
  const isRefused = ({ code, from, to }: Diagnostic) =>
    UNKNOWN_NAME.test(code) && names.same(names.read(document.text.slice(from, to)), unknown);
  const all = document.diagnostics();
  const found = all.find(({ severity }) => severity === 'error') ?? all.find(isRefused);
  if (!found) return undefined;
  const [failure, remedy] = [failureFrom(found, document), remedyIn(found, statement)];
  return remedy ? { ...failure, remedy } : failure;
}

/** The statement that one of the fixes would put in front of this one. */
function remedyIn({ fixes }: Diagnostic, { parsed, mode }: Statement): string | undefined {
  const start = parsed?.locate(parsed.tree).from;
  for (const { edits } of fixes) {
    const [edit, other] = edits;
    if (!edit || other || edit.to !== start) continue;
    const { statements, diagnostics } = readStatements(edit.insert, mode);
    if (statements[0] && diagnostics.length === 0) return statements[0].tree.text;
  }
  return undefined;
}
