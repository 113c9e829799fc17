import { qualified, searchTableOn } from '../../sql/dialects/sqlite/to-sql/index.js';
import { sql } from '../../sql/index.js';
import { quoteName, sameName } from '../../sql/names.js';
import { child, comparisonOf, descendants, nameOf, textOf, unwrapped } from '../../sql/tree.js';
import { excerpt, type ParsedStatement, type TreeNode, type Wording } from '../../toolkit.js';
import { type Effect, effectsInWords } from '../effects.js';
import { rowCount, say } from '../messages.js';
import { type Connection, inSavepoint, numbers } from './connection.js';
import type { Context } from './context.js';
import type { Statement } from './statement.js';

const DROPS = /^(Drop(Table|Column)|Alteration_dropColumn)$/;
const RENAMES = /^Alteration_rename(Table|Column)$/;

/** The part that says what a statement does. In an `alter table` that is the alteration. */
function coreOf({ core }: Statement): TreeNode | undefined {
  return core?.rule === 'AlterTable' ? core.children.at(-1) : core;
}

/** Whether a statement can remove or overwrite what is stored. */
export function isDestructive(statement: Statement): boolean {
  if (statement.form === 'insert') return statement.isUpsert || statement.onConflict('replace');
  return statement.form === 'update' || statement.form === 'delete' || DROPS.test(coreOf(statement)?.rule ?? '');
}

/**
 * What a person should be told before a statement runs: that it changes every row, is likely a mistake, drops data, or
 * breaks a full-text table. The statement is run by `run` and rolled back, so the counts are exact, and one that
 * would fail throws.
 */
export function lossesOf(context: Context, statement: Statement, run: () => Effect[]): Wording[] {
  const { connection, schemas } = context;
  const { form, parsed, target: table } = statement;
  const core = coreOf(statement);
  if (!parsed || !core) return [];
  const dryRun = () => inSavepoint(connection, { keep: false }, run);
  if (form === 'update' || form === 'delete') {
    const isWhole = !child(core, 'WhereClause');
    const doubts = doubtsAbout(context, statement, core);
    // A dump clears SQLite's own tables before it fills them.
    const changed = (isWhole || doubts.length > 0) && !/^sqlite_/i.test(table) ? dryRun() : [];
    const effects = effectsInWords(changed, 'would');
    return changed.length > 0 ? [...doubts, say(`phrase.loss.${isWhole ? 'no_where' : 'doubted'}`, { effects })] : [];
  }
  if (!DROPS.test(core.rule) && !RENAMES.test(core.rule)) return [];

  const effects = dryRun();
  const [columnNode] = descendants(core, 'OwnColumn');
  const column = columnNode && nameOf(parsed, columnNode);
  const count = DROPS.test(core.rule) ? countOf(connection, statement.targetSql ?? quoteName(table), column) : 0;
  const rows = rowCount(count);
  const search = searchTableOn(schemas.read([table]).ddl, table, column);
  return [
    count > 0 &&
      (column
        ? say('phrase.loss.column', { column: qualified(table, [column]), rows })
        : say('phrase.loss.table', { table, rows })),
    effects.length > 0 && say('phrase.loss.also', { effects: effectsInWords(effects, 'would') }),
    search !== undefined && say('phrase.loss.search', { name: search }),
  ].flatMap((loss) => loss || []);
}

/** Signs that a statement does not say what was meant, such as `id = 1 or 2`. */
function doubtsAbout({ schemas, messages }: Context, statement: Statement, core: TreeNode): Wording[] {
  const { text, mode, parsed, parameters } = statement;
  const found = sql.open(text, { mode, schema: schemas.read().schema, strings: messages.strings }).diagnostics();
  const likely = found.filter(({ code }) => code.startsWith('likely.') && code !== 'likely.whole_table');
  const doubts = likely.map(({ message }) => say('phrase.loss.warning', { message }));
  if (parameters.length > 0) doubts.push(say('phrase.loss.parameter'));
  const condition = child(core, 'WhereClause')?.children[1];
  const empty = parsed && doubts.length === 0 && emptyTest(parsed, condition);
  return empty ? [say('phrase.loss.empty_test', { test: excerpt(textOf(parsed, empty)) })] : doubts;
}

/** A condition, or one of its alternatives, that is the same for every row. `true` and `1 = 1` say so on purpose. */
function emptyTest(statement: ParsedStatement, condition: TreeNode | undefined): TreeNode | undefined {
  const node = condition && unwrapped(condition);
  if (!node || /^(true|1|1 ?= ?1)$/i.test(textOf(statement, node))) return undefined;
  if (node.rule === 'Expr') return node.children.find((part) => part.rule !== 'or' && emptyTest(statement, part));
  const { left, right } = comparisonOf(statement, node) ?? {};
  const isReflexive = left && right && sameName(textOf(statement, left), textOf(statement, right));
  const reads = ['Column', 'Query', 'PlainCall'].some(
    (rule) => node.rule === rule || descendants(node, rule).length > 0,
  );
  return isReflexive || !reads ? node : undefined;
}

function countOf(connection: Connection, table: string, column: string | undefined): number {
  try {
    return numbers(connection, `select count(${column === undefined ? '*' : quoteName(column)}) from ${table}`)[0] ?? 0;
  } catch (error) {
    // `drop table if exists` may name none, and a full-text table cannot be read once its source has gone.
    if (/no such table/.test(String(error))) return 0;
    throw error;
  }
}
