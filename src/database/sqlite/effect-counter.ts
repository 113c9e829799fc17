import * as Kind from '../../generated/sql-kinds.js';
import { type Action, isAction } from '../forms.js';
import type { Effect } from '../messages.js';
import { type Connection, OWN_PREFIX, query, texts } from './connection.js';
import { commandsIn, descendants, inQuotes, nameOf, quoteName, referrersOf, sameName, tableNamed } from './dialect.js';
import type { SchemaCache } from './schema-cache.js';
import type { Statement } from './statement.js';

const ACTIONS: Action[] = ['insert', 'update', 'delete'];
const COUNTER = `${OWN_PREFIX}count`;
const REFUSING_ACTIONS = [undefined, 'no action', 'restrict'];

/**
 * Counts rows by table, which SQLite does not. It puts temporary triggers on the tables that a statement can reach.
 * The triggers stay for a run of inserts, updates and deletes, and are dropped before any other statement.
 */
export class EffectCounter {
  private readonly watched = new Set<string>();
  private readonly targets = new Set<string>();
  private readonly counts = new Map<string, Effect>();
  private made = 0;

  constructor(
    private readonly connection: Connection,
    private readonly schemas: SchemaCache,
  ) {
    connection.define?.(COUNTER, (table, action) => {
      const effect = this.counts.get(action + table);
      if (effect) effect.count++;
      else this.counts.set(action + table, { table, action: action as Action, count: 1 });
    });
  }

  /** Gets ready to count a statement's effects. A plain insert has none but its own, and is not even parsed. */
  prepareFor(statement: Statement): void {
    const { schemas } = this;
    const { form } = statement;
    if (!isAction(form)) this.stop();
    if (!isAction(form) && form !== 'drop_table') return;
    const mayCascade = (form !== 'insert' || statement.onConflict('replace')) && schemas.mayHave('action');
    if (mayCascade || schemas.mayHave('trigger') || statement.isUpsert) this.watch(statement);
  }

  /** The target itself is watched only in an upsert, whose own changes may be of two kinds. */
  private watch({ target, isUpsert }: Statement): void {
    const key = `${isUpsert} ${target}`;
    if (!this.connection.define || this.targets.has(key)) return;
    this.targets.add(key);
    if (isUpsert) this.watchTable(target, ['insert', 'update']);
    const reached = new Set([target]);
    for (const table of reached) {
      for (const [other, actions] of this.reachedFrom(table)) {
        this.watchTable(other, actions);
        reached.add(other);
      }
    }
  }

  /** What has been counted since the last call. */
  take(): Effect[] {
    const effects = [...this.counts.values()];
    if (effects.length > 0) this.counts.clear();
    return effects;
  }

  /** Drops the triggers. A rollback can bring back those that were dropped before, so `always` looks in any case. */
  stop({ always = false } = {}): void {
    this.targets.clear();
    if (this.watched.size === 0 && !(always && this.made > 0)) return;
    this.watched.clear();
    const own = `select name from temp.sqlite_schema where type = 'trigger' and name glob '${OWN_PREFIX}*'`;
    for (const name of texts(this.connection, own)) query(this.connection, `drop trigger if exists temp.${name}`);
  }

  /** The tables that a change to `name` writes to directly, by a referential action or a trigger. */
  private *reachedFrom(name: string): Generator<[string, Action[]]> {
    const { schema, ddl } = this.schemas.read([name]);
    const table = tableNamed(schema, name);
    for (const { child, key } of table ? referrersOf(schema, table) : []) {
      if (![key.onDelete, key.onUpdate].every((action) => REFUSING_ACTIONS.includes(action)))
        yield [child.name, ['update', 'delete']];
    }
    if (!schema.triggers?.some((trigger) => sameName(trigger.table, name))) return;
    for (const trigger of commandsIn(ddl, Kind.CreateTrigger).filter((own) => sameName(nameOf(own.table), name)))
      for (const target of descendants(trigger, Kind.Target)) yield [nameOf(target.table), ACTIONS];
  }

  private watchTable(name: string, actions: Action[]): void {
    const table = tableNamed(this.schemas.read([name]).schema, name);
    // A view has no rows of its own, and a virtual table can have no trigger.
    if (!table || (table.kind ?? 'table') !== 'table') return;
    for (const action of actions.filter((own) => !this.watched.has(own + table.name))) {
      this.watched.add(action + table.name);
      const count = `select ${COUNTER}(${inQuotes(table.name, "'")}, '${action}')`;
      const event = `after ${action} on ${quoteName(table.name)}`;
      query(this.connection, `create temp trigger ${COUNTER}_${this.made++} ${event} begin ${count}; end`);
    }
  }
}
