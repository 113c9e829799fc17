import { includesName } from '../sql/catalog/relation.js';
import { nameIn } from '../sql/dialects/sqlite/to-sql/definition.js';
import { readStatements } from '../sql/dialects/sqlite/to-sql/read.js';
import { say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { referrersOf } from '../sql/dialects/sqlite/to-sql/relationships.js';
import { tableNamed } from '../sql/dialects/sqlite/to-sql/request.js';
import { fold, inQuotes, quoteName, sameName } from '../sql/names.js';
import { descendants, nameOf } from '../sql/tree.js';
import { listed, type Wording } from '../toolkit.js';
import { type Connection, OWN_PREFIX, query } from './connection.js';
import type { ContentsReader } from './contents.js';
import { rowCount } from './execute.js';
import type { Action } from './job.js';

/** Rows of one table that a statement changed in one way. */
export interface Effect {
  table: string;
  action: Action;
  count: number;
}

const ACTIONS: Action[] = ['insert', 'update', 'delete'];
const COUNTER = `${OWN_PREFIX}count`;
const REFUSING_ACTIONS = [undefined, 'no action', 'restrict'];

/** `tense` picks the words: "deleted 2 rows of `loan`", or "delete 2 rows of `loan`". */
export function effectsInWords(effects: readonly Effect[], tense: 'did' | 'would'): Wording {
  const each = effects.map(({ table, action, count }) =>
    say(`phrase.${tense}.${action}`, { table, rows: rowCount(count) }),
  );
  return listed(each, 'and');
}

/**
 * Counts rows by table, which SQLite does not. It puts temporary triggers on the tables that a statement can reach.
 * They stay for a run of such statements, and `stop` must be called before any other.
 */
export class EffectCounter {
  private readonly watched = new Set<string>();
  private readonly targets = new Set<string>();
  private counts = new Map<string, Effect>();
  private made = 0;

  constructor(
    private readonly connection: Connection,
    private readonly contents: ContentsReader,
  ) {
    connection.define?.(COUNTER, (table, action) => {
      const effect = this.counts.get(action + table);
      if (effect) effect.count++;
      else this.counts.set(action + table, { table, action: action as Action, count: 1 });
    });
  }

  /** With `isUpsert` the target is watched too, since its own changes may be of two kinds. */
  watch(target: string, isUpsert: boolean): void {
    const key = `${isUpsert} ${fold(target)}`;
    if (!this.connection.define || this.targets.has(key)) return;
    this.targets.add(key);
    if (isUpsert) this.watchTable(target, ['insert', 'update']);
    const reached = [target];
    for (const table of reached) {
      for (const [other, actions] of this.reachedFrom(table)) {
        this.watchTable(other, actions);
        if (!includesName(reached, other)) reached.push(other);
      }
    }
  }

  /** What has been counted since the last call. */
  take(): Effect[] {
    if (this.counts.size === 0) return [];
    const effects = [...this.counts.values()];
    this.counts = new Map();
    return effects;
  }

  /** A rollback can bring back triggers that were dropped, so `always` looks for them in any case. */
  stop({ always = false } = {}): void {
    this.targets.clear();
    if (this.watched.size === 0 && !(always && this.made > 0)) return;
    this.watched.clear();
    const own = `select name from temp.sqlite_schema where type = 'trigger' and name glob '${OWN_PREFIX}*'`;
    for (const [name] of query(this.connection, own).rows)
      query(this.connection, `drop trigger if exists temp.${name}`);
  }

  /** The tables that a change to `name` can write to at one remove. */
  private *reachedFrom(name: string): Generator<[string, Action[]]> {
    const { schema, ddl } = this.contents.read([name]);
    const table = tableNamed(schema, name);
    for (const { child, key } of table ? referrersOf(schema, table) : []) {
      if (![key.onDelete, key.onUpdate].every((action) => REFUSING_ACTIONS.includes(action)))
        yield [child.name, ['update', 'delete']];
    }
    if (!schema.triggers?.some((trigger) => sameName(trigger.table, name))) return;
    for (const statement of readStatements(ddl).statements) {
      if (statement.form !== 'create_trigger' || !sameName(nameIn(statement, 'TableName'), name)) continue;
      for (const target of descendants(statement.tree, 'Target'))
        yield [nameOf(statement, descendants(target, 'TableName')[0] ?? target), ACTIONS];
    }
  }

  private watchTable(name: string, actions: Action[]): void {
    const table = tableNamed(this.contents.read([name]).schema, name);
    // A view has no rows of its own, and a virtual table can have no trigger.
    if (!table || (table.kind ?? 'table') !== 'table') return;
    for (const action of actions.filter((own) => !this.watched.has(own + table.name))) {
      this.watched.add(action + table.name);
      const count = `select ${COUNTER}(${inQuotes(table.name, "'")}, '${action}')`;
      query(
        this.connection,
        `create temp trigger ${COUNTER}_${this.made++} after ${action} on ${quoteName(table.name)} begin ${count}; end`,
      );
    }
  }
}

/** Parts what was counted into what the statement did itself, which was `own` rows of `target`, and the rest. */
export function splitEffects(
  counted: readonly Effect[],
  target: string,
  action: Action,
  own: number,
  isUpsert: boolean,
) {
  const countOf = (wanted: Action) =>
    counted.find((effect) => effect.action === wanted && sameName(effect.table, target))?.count ?? 0;
  const updated = isUpsert ? Math.min(own - Math.min(own, countOf('insert')), countOf('update')) : 0;
  const direct: Effect[] = [
    { table: target, action, count: own - updated },
    { table: target, action: 'update', count: updated },
  ];
  const indirect = counted.map((effect) => {
    const same = sameName(effect.table, target) && direct.find((other) => other.action === effect.action);
    return same ? { ...effect, count: effect.count - same.count } : effect;
  });
  const hasRows = ({ count }: Effect) => count > 0;
  return { direct: direct.filter(hasRows), indirect: indirect.filter(hasRows) };
}
