import { deleteDatabase } from './databases.js';
import { claim, type Release } from './lock.js';

/** The key of the time of the user's last change. It is 0 in a copy that they have not changed. */
export const CHANGED = 'changed';

const NAME = 'clausewise.playground';
const FIRST = 'first';
const ID_IN_KEY = /^clausewise\.playground@(\w+)\./;

/** The texts, the choices and the database of one tab. Only the tab that has claimed a workspace writes to it. */
export class Workspace {
  /** The first tab's. Its keys have no id in them, just as release 0.2.0 wrote them. */
  static readonly first = new Workspace(FIRST);

  private readonly prefix: string;

  constructor(readonly id = Math.random().toString(36).slice(2)) {
    this.prefix = id === FIRST ? `${NAME}.` : `${NAME}@${id}.`;
  }

  /** The one that was changed last comes first. */
  static all(): Workspace[] {
    const later = new Set(Object.keys(localStorage).flatMap((key) => ID_IN_KEY.exec(key)?.[1] ?? []));
    const all = [Workspace.first, ...[...later].map((id) => new Workspace(id))];
    return all.sort((one, other) => other.changed - one.changed);
  }

  get changed(): number {
    return Number(localStorage.getItem(this.prefix + CHANGED));
  }

  read(storage = localStorage): Map<string, string> {
    const keys = Object.keys(storage).filter((key) => key.startsWith(this.prefix));
    return new Map(keys.map((key) => [key.slice(this.prefix.length), storage.getItem(key) ?? '']));
  }

  write(key: string, value: string): void {
    localStorage.setItem(this.prefix + key, value);
  }

  clear(storage: Storage): void {
    for (const key of this.read(storage).keys()) storage.removeItem(this.prefix + key);
  }

  claim(waitMs?: number): Promise<Release | undefined> {
    return claim(`${NAME}-claim-${this.id}`, waitMs);
  }

  async isOpen(): Promise<boolean> {
    const release = await this.claim();
    release?.();
    return !release;
  }

  /** Does nothing if a tab has it open. */
  async delete(): Promise<void> {
    const release = await this.claim();
    if (!release) return;
    this.clear(localStorage);
    await deleteDatabase(this.id).finally(release);
  }
}
