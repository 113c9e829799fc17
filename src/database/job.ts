import { editedStatement, readStatements } from '../sql/dialects/sqlite/to-sql/read.js';
import { child, descendants, nameOf } from '../sql/tree.js';
import type { Edit, ParsedStatement, TreeNode } from '../toolkit.js';
import type { Limit } from './connection.js';
import type { RunOptions } from './database.js';

/** Characters and bytes in one result. */
const LARGEST_RESULT = 16 * 2 ** 20;
const STRUCTURE_FORM = /^(create|alter|drop|add|rename)_/;
/** These run as they are written, so they need no tree. */
const PLAIN_FORMS = new Set(['select', 'insert', 'update', 'delete']);
const TABLE_RULES = ['TableName', 'NewTableName', 'ParentTable', 'ChildTable', 'NewName'];

export type Action = 'insert' | 'update' | 'delete';

export function isAction(form: string | undefined): form is Action {
  return form === 'insert' || form === 'update' || form === 'delete';
}

/** A text to be run. Parsing it costs more than most statements do, and so waits until the tree is wanted. */
export class Job {
  /** The SQL that was last tried for it. */
  steps: readonly string[] = [];
  /** It has changed rows or structure, even if it then failed. */
  wrote = false;
  readonly mode: string;
  readonly limit: Limit;
  /** A person is there, for whom a little more work is worth it. */
  readonly asks: boolean;
  private readonly knownForm: string | undefined;
  private parsed: ReturnType<typeof readStatements> | undefined;
  private named: string[] | undefined;

  constructor(
    readonly text: string,
    { mode = 'advanced', rows = 1000, size = LARGEST_RESULT, asks = false, form }: RunOptions,
  ) {
    this.mode = mode;
    this.asks = asks;
    this.limit = { rows, size };
    this.knownForm = mode === 'advanced' && PLAIN_FORMS.has(form ?? '') ? form : undefined;
  }

  /** The caller has said what it is, and that it is one sound statement. */
  get isKnown(): boolean {
    return this.knownForm !== undefined;
  }

  /** One with a syntax error has none. */
  get form(): string | undefined {
    return this.knownForm ?? (this.isSound ? this.statement?.form : undefined);
  }

  get changesStructure(): boolean {
    return !this.isKnown && STRUCTURE_FORM.test(this.form ?? '');
  }

  get isUpsert(): boolean {
    if (this.form !== 'insert' || !/conflict/i.test(this.text)) return false;
    return descendants(this.statement?.tree, 'UpsertAction_update').length > 0;
  }

  /** What it says to do with a row that is in the way, such as `replace`. */
  resolves(how: 'replace' | 'fail'): boolean {
    if (!isAction(this.form) || !(how === 'fail' ? /fail/i : /replace/i).test(this.text)) return false;
    return descendants(this.statement?.tree, how).length > 0;
  }

  /** The part that says what it does, without a `with` before it or a `returning` after it. */
  get core(): TreeNode | undefined {
    const [command] = this.statement?.tree.children ?? [];
    return child(command, 'InsertCore', 'UpdateCore') ?? child(command, 'DeleteCore') ?? command;
  }

  /** The table that it changes, if it names one. */
  get target(): string {
    const { statement } = this;
    const [name] = descendants(this.core, 'TableName');
    return statement && name && statement.form !== 'select' ? nameOf(statement, name) : '';
  }

  /** The names of the tables that it is about, and of what it makes. */
  get tables(): string[] {
    const { statement } = this;
    if (!statement) return [];
    this.named ??= TABLE_RULES.flatMap((rule) =>
      descendants(statement.tree, rule).map((name) => nameOf(statement, name)),
    );
    return this.named;
  }

  get statement(): ParsedStatement | undefined {
    return this.read().statements[0];
  }

  get isSound(): boolean {
    return this.read().diagnostics.length === 0;
  }

  get isSimple(): boolean {
    return this.mode === 'simple' && (this.statement?.mode ?? this.mode) === 'simple';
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
