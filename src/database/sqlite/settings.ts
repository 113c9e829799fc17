import { type Connection, query } from './connection.js';
import { fold } from './dialect.js';

/** The pragmas that belong to a connection, and so are lost with it. */
const OF_CONNECTION = new Set(
  `analysis_limit automatic_index busy_timeout cache_size cache_spill case_sensitive_like cell_size_check
  checkpoint_fullfsync count_changes foreign_keys full_column_names fullfsync hard_heap_limit ignore_check_constraints
  journal_mode journal_size_limit legacy_alter_table locking_mode max_page_count mmap_size query_only read_uncommitted
  recursive_triggers reverse_unordered_selects secure_delete short_column_names soft_heap_limit synchronous temp_store
  threads trusted_schema wal_autocheckpoint`.split(/\s+/),
);

/** The value of each pragma, by its name. */
export type SettingValues = Readonly<Record<string, string>>;

/** The settings that have been made with `pragma`, so that another connection can be given the same. */
export class Settings {
  constructor(
    private readonly connection: Connection,
    public values: SettingValues = {},
  ) {
    for (const [name, value] of Object.entries({ foreign_keys: 'on', ...values }))
      query(connection, `pragma ${name} = ${value}`);
  }

  get foreignKeys(): boolean {
    return this.read('foreign_keys') === '1';
  }

  /** Remembers a pragma that has just run. Its value is read back, since a pragma may be ignored without an error. */
  note(pragma: string): void {
    const name = fold(pragma);
    if (OF_CONNECTION.has(name)) this.values = { ...this.values, [name]: this.read(name) };
  }

  private read(name: string): string {
    const sql = name === 'case_sensitive_like' ? "select 'a' not like 'A'" : `pragma ${name}`;
    return String(query(this.connection, sql).rows[0]?.[0] ?? 0);
  }
}
