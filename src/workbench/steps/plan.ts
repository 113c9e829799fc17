import type { Database, Failure, PlanNode } from '../../database/browser.js';
import type { Strings } from '../../index.js';
import type { Model } from '../../sql/model/model.js';
import type { Field, Relation } from '../../sql/model/relation.js';
import { listed, type Wording } from '../../toolkit.js';
import type { StepDialect } from './step.js';
import { catalogueWith, code, say } from './words.js';

/** One line of a plan's tree. */
interface PlanLine {
  /** The branches that lead to it. */
  branch: string;
  /** What stands under `branch`, if the words take several rows. */
  indent: string;
  words: string;
}

/** How the database would carry out a statement, as a tree in plain words. Nothing is run. */
export async function planOf(
  { text, mode }: { text: string; mode: string },
  database: Pick<Database, 'plan' | 'schema'>,
  dialect: StepDialect,
  strings?: Strings,
): Promise<PlanLine[] | Failure> {
  const planned = await database.plan(text, mode);
  if (!planned.ok) return planned;
  const catalogue = catalogueWith(strings);
  const model = dialect.modelOf(text, mode, await database.schema());
  const linesOf = (nodes: readonly PlanNode[], margin: string): PlanLine[] =>
    nodes.flatMap((node, index) => {
      const isLast = index === nodes.length - 1;
      const indent = margin + (isLast ? '   ' : '│  ');
      // Each source that is read after another is read once for each row so far.
      const words = wordsFor(node, node.isInner ?? (readsRows(node) && nodes.slice(0, index).some(readsRows)), model);
      const said = catalogue.phrase(node.children.length > 0 ? say('cli.plan.parent', { action: words }) : words);
      const line = { branch: margin + (isLast ? '└─ ' : '├─ '), indent, words: said };
      return [line, ...linesOf(node.children, indent)];
    });
  const heading = catalogue.phrase(say(planned.plan.length > 0 ? 'cli.plan.heading' : 'cli.plan.empty'));
  return [{ branch: '', indent: '', words: heading }, ...linesOf(planned.plan, '')];
}

const whole = (sql: string) => sql.replaceAll('`', '"');

const readsRows = ({ action }: PlanNode) => /^(scan|search|virtual|values|any_of)/.test(action ?? '');

function wordsFor(node: PlanNode, isInner: boolean, model: Model | undefined): Wording {
  const { action, detail, source: name = '', index = '', operator = '', condition = '', filters = [], isOuter } = node;
  if (!action) return say('cli.plan.unknown', { detail });
  const quoted = (own: string) => say('cli.steps.key', { key: code(own) });
  const table = model && node.table === undefined ? tableCalled(name, model) : undefined;
  const real = node.table ?? table?.name ?? name;
  const isAlias = model ? !model.names.same(real, name) : real !== name;
  const source = isAlias ? say('cli.plan.alias', { table: code(real), alias: code(name) }) : quoted(name);
  const columns = (node.columns ?? []).map((own) => quoted(table && model ? declaredName(own, table, model) : own));
  const done = {
    key: `cli.plan.${action}`,
    values: { source, index: code(index), operator, columns: listed(columns, 'and'), condition: whole(condition) },
  };
  const tests = listed(
    filters.map((filter) => say('cli.steps.key', { key: whole(filter) })),
    'and',
  );
  const kept = filters.length > 0 ? say('cli.plan.filter', { action: done, tests }) : done;
  const padded = isOuter ? say('cli.plan.outer', { action: kept }) : kept;
  return isInner ? say('cli.plan.inner', { action: padded }) : padded;
}

/** The table that a plan means by `name`, if the statement leaves no doubt. A view may use any name for its own tables. */
function tableCalled(name: string, { scopes, tables, names }: Model): Relation | undefined {
  if (tables.some(({ relation }) => relation?.kind === 'view')) return undefined;
  const sources = scopes.values().flatMap(({ scope }) => scope.sources.filter((own) => names.same(own.name, name)));
  const [first, other] = new Set(sources.map(({ relation }) => relation));
  return first?.name && !other ? first : undefined;
}

/** A built-in column such as `rowid` goes by the name of the integer key that stands for it. */
function declaredName(name: string, table: Relation, { names, semantics }: Model): string {
  if (names.columnOf(table, name) || !semantics.builtInColumn(table, name)) return name;
  const isKey = (column: Field) => names.same(column.type ?? '', 'integer') && semantics.isSelfNumbering(table, column);
  return table.columns.find(isKey)?.name ?? name;
}
