import type { Diagnostic, Document } from '../index.js';
import { readStatements } from '../sql/dialects/sqlite/to-sql/read.js';
import { catalogue, Refusal, say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { sql } from '../sql/index.js';
import { textOf } from '../sql/tree.js';
import type { Range, Wording } from '../toolkit.js';
import { type Connection, query } from './connection.js';
import type { ContentsReader } from './contents.js';
import type { Failure } from './database.js';
import { fileError, runTimeError } from './errors.js';
import { RowsInTheWay } from './execute.js';
import { failureOf } from './failure.js';
import type { Job } from './job.js';

interface Case {
  connection: Connection;
  contents: ContentsReader;
  job: Job;
  /** A transaction was open before the statement was tried. */
  wasInTransaction: boolean;
}

/** Finds the clearest account of why a statement cannot run. */
export class Inquest {
  private opened: Document | undefined;

  constructor(private readonly about: Case) {}

  /** The first error that shows without running the statement. */
  private mistake(): Failure | undefined {
    const found = this.document.diagnostics().find(({ severity }) => severity === 'error');
    if (!found) return undefined;
    const { severity: _, ...error } = found;
    const key = `hint.err.${error.code}`;
    const blocks = [error.from, error.to]
      .map((at) => this.document.explain(at))
      .find((all) => all.some((block) => block.key === key));
    const remedy = this.remedyIn(error);
    return {
      ok: false,
      ...error,
      blocks: blocks?.filter(({ kind }) => kind !== 'concept') ?? [],
      ...(remedy && { remedy }),
    };
  }

  failure(error: unknown): Failure {
    const isUndone = this.about.wasInTransaction && !this.about.connection.inTransaction;
    const failure = error instanceof Refusal ? this.refused(error) : this.rejected(error as Error);
    const { job } = this.about;
    const sequel = isUndone ? 'rolled_back' : job.wrote && job.resolves('fail') && 'rows_kept';
    return sequel
      ? { ...failure, message: catalogue.phrase(say(`phrase.${sequel}`, { message: failure.message })) }
      : failure;
  }

  private get document(): Document {
    const {
      job: { text, mode },
      contents,
    } = this.about;
    this.opened ??= sql.open(text, { mode, schema: contents.glance().schema });
    return this.opened;
  }

  /** The statement that a fix puts in front of this one. */
  private remedyIn({ fixes }: Pick<Diagnostic, 'fixes'>): string | undefined {
    const { statement, mode } = this.about.job;
    const start = statement?.locate(statement.tree).from;
    for (const {
      edits: [edit, other],
    } of fixes) {
      if (!edit || other || edit.to !== start) continue;
      const { statements, diagnostics } = readStatements(edit.insert, mode);
      if (statements[0] && diagnostics.length === 0) return textOf(statements[0], statements[0].tree);
    }
    return undefined;
  }

  /** Where the checks find an error too, theirs is the one with fixes. */
  private refused(refusal: Refusal): Failure {
    if (refusal instanceof RowsInTheWay) return { ...this.told(refusal.wording), evidence: refusal.rows };
    const mistake = this.mistake();
    const isLater = mistake && refusal.range && mistake.from > refusal.range.to;
    if (mistake && !isLater) return mistake;
    const fixes = refusal.fix ? [{ title: catalogue.phrase(refusal.fix.title), edits: [...refusal.fix.edits] }] : [];
    return { ...this.told(refusal.wording, refusal.range), fixes };
  }

  private rejected({ message }: Error): Failure {
    const { connection, contents, job } = this.about;
    const { statement, steps, target } = job;
    const wording = runTimeError(message, { connection, ...contents.glance(), form: statement?.form, target, steps });
    if (wording) return this.told(wording);
    const mistake = this.compiles(steps[0] ?? '') ? undefined : this.mistake();
    return mistake ?? this.told(fileError(message));
  }

  private compiles(step: string): boolean {
    try {
      query(this.about.connection, `explain ${step}`, { rows: 0, size: 0 });
      return true;
    } catch {
      return false;
    }
  }

  private told(wording: Wording, range?: Range): Failure {
    const { text, statement } = this.about.job;
    const whole = statement?.locate(statement.tree) ?? { from: 0, to: text.length };
    const failure = failureOf(wording, range ?? whole, statement?.mode);
    const form = this.document.explain(whole.from).filter(({ kind }) => kind === 'form');
    return { ...failure, blocks: [...form, ...failure.blocks] };
  }
}
