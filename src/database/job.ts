import { editedStatement, readStatements } from '../sql/to-sql/read.js';
import type { Edit, ParsedStatement } from '../toolkit.js';
import type { Limit } from './connection.js';

/** A text to be run. Parsing it costs more than most statements do, and so waits until the tree is wanted. */
export class Job {
  /** The SQL that was last tried for it. */
  steps: readonly string[] = [];
  private parsed: ReturnType<typeof readStatements> | undefined;

  constructor(
    private readonly text: string,
    private readonly mode: string,
    readonly limit: Limit,
  ) {}

  get statement(): ParsedStatement | undefined {
    return this.read().statements[0];
  }

  get isSound(): boolean {
    return this.read().diagnostics.length === 0;
  }

  get isSimple(): boolean {
    return (this.statement?.mode ?? this.mode) === 'simple';
  }

  get isOneStatement(): boolean {
    const { statements, diagnostics } = this.read();
    const guessedEnds = diagnostics.filter(({ code }) => code === 'syntax.missing_terminator').length;
    return statements.length - guessedEnds <= 1 && !(this.isSound && statements.length === 0);
  }

  /** An advanced-mode statement without any `:` before it, and with edits that are in the offsets of its tree. */
  edited(edits: readonly Edit[]): string {
    if (edits.length === 0 && this.mode !== 'simple') return this.text;
    const { statement } = this;
    if (!statement) return this.text;
    if (edits.length === 0) return this.text.slice(statement.locate(statement.tree).from);
    return editedStatement(statement, edits);
  }

  private read() {
    this.parsed ??= readStatements(this.text, this.mode);
    return this.parsed;
  }
}
