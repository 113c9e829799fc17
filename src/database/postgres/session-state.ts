import type { Client } from './client.js';
import type { Statement } from './statement.js';

const TEMPORARY = `
select relname from pg_class where relnamespace = pg_my_temp_schema() and relkind in ('r', 'p', 'v') order by 1`;
/** A `set` with one of these words lasts only as long as its transaction. */
const NOT_LASTING = ['local', 'transaction', 'constraints'];

/** What a session has that a new one would lack. It is kept up to date, since a lost connection cannot be asked. */
export class SessionState {
  temporary: string[] = [];
  settings: string[] = [];
  /** The settings as they were before the open transaction. */
  private committed: string[] = [];
  private mayHaveChanged = false;

  /** Takes note of a statement that has run. */
  async follow(statement: Statement, tag: string | undefined, client: Client): Promise<void> {
    const { command, sql } = statement;
    this.followSettings(statement);
    // All text goes both ways as UTF-8, whatever a dump says of its file. PGlite does not report a change, as a server does.
    if (client.encoding !== 'UTF8' || this.settings.includes('client_encoding'))
      await client.run("set client_encoding = 'UTF8'");
    this.settings = this.settings.filter((name) => name !== 'client_encoding');
    if (client.transaction === 'none')
      this.settings = this.committed = tag === 'ROLLBACK' ? this.committed : this.settings;
    this.mayHaveChanged ||= /^(drop|alter|discard)$/.test(command)
      ? this.temporary.length > 0
      : !statement.input && /\b(pg_)?temp(orary)?\b/i.test(sql);
    // What a transaction has made would be lost with it in any case.
    if (!this.mayHaveChanged || client.transaction !== 'none') return;
    this.temporary = (await client.rows(TEMPORARY)).map(([name]) => name ?? '');
    this.mayHaveChanged = false;
  }

  private followSettings(statement: Statement): void {
    const { command, sql } = statement;
    const given = statement.isQuery && /\bset_config\s*\(\s*'([^']+)'[^;]*?\bfalse\s*\)/i.exec(sql)?.[1];
    if (!given && !/^(set|reset|discard)$/.test(command)) return;
    const name = given || settingIn(statement);
    // `reset all` leaves the role.
    const isReset = (own: string) =>
      own === name || (name === 'all' && (command === 'discard' || !/^(role|session_)/.test(own)));
    if (command === 'discard' && name !== 'all') return;
    this.settings = this.settings.filter((own) => !isReset(own));
    if (given || (command === 'set' && !NOT_LASTING.includes(name))) this.settings.push(name);
  }
}

/** What the standard's own spellings set. */
const SPELT: Readonly<Record<string, string>> = {
  time: 'timezone',
  schema: 'search_path',
  names: 'client_encoding',
  authorization: 'session_authorization',
  characteristics: 'session characteristics',
  xml: 'xmloption',
};

function settingIn(statement: Statement): string {
  const words = statement.tokens().map(({ text }) => text.toLowerCase());
  const [first = '', dot, second] = words.slice(1).filter((word) => word !== 'session');
  return dot === '.' ? `${first}.${second}` : (SPELT[first] ?? first);
}
