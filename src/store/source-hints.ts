import type { SourceHint, Wizard } from '../data-hints/index.js';
import { mayNameTemplate } from '../data-hints/internal.js';
import type { Messages } from './error.js';
import type { StoreFile } from './file.js';
import { DEFAULT_PRIORITY } from './history.js';
import type { SavedTemplates } from './templates.js';
import { checkHint, checkPriority, wizardNamed } from './validation.js';

export interface SavedSourceHint extends SourceHint {
  /** Null for all wizards. */
  wizard: Wizard | null;
  priority: number;
  createdAt: number;
}

export interface SourceHintDraft {
  source: string;
  hint: string;
  /** Default: all wizards. */
  wizard?: string | undefined;
  priority?: number | undefined;
}

const COLUMNS = 'id, source, hint_text as hint, wizard, priority, created_at as createdAt';
const REPRIORITISE = `
  update source_hints set priority = :priority where source = :source and hint_text = :hint and wizard is :wizard
  returning ${COLUMNS}`;
const INSERT = `
  insert into source_hints (source, hint_text, wizard, priority, created_at)
  values (:source, :hint, :wizard, :priority, :now) returning ${COLUMNS}`;

/** Hints that hold for all the files of a source. */
export class SourceHints {
  /** @internal */
  constructor(
    private readonly file: StoreFile,
    private readonly templates: SavedTemplates,
    private readonly now: () => number,
    private readonly messages: Messages,
  ) {}

  /** Oldest first. Default: those of all sources. */
  list(source?: string): SavedSourceHint[] {
    const [filter, ...values] = source === undefined ? [''] : ['where source = ?', source];
    const sql = `select ${COLUMNS} from source_hints ${filter} order by id`;
    return this.file.read((prepare) => prepare<SavedSourceHint>(sql).all(...values)) ?? [];
  }

  /** A hint that the source has already is not saved twice, but takes the new priority. */
  add({ source, hint, wizard, priority = DEFAULT_PRIORITY }: SourceHintDraft): SavedSourceHint {
    if (!source.trim()) throw this.messages.error('message.store.bad_name.source');
    checkPriority(priority, this.messages);
    this.check(hint);
    const only = wizard === undefined || wizard === 'all' ? null : wizardNamed(wizard, this.messages);
    const row = { source, hint: hint.trim(), wizard: only, priority, now: this.now() };
    return this.file.write((prepare) => prepare(REPRIORITISE).get(row) ?? prepare(INSERT).get(row)) as SavedSourceHint;
  }

  /** @internal */
  check(hint: string): void {
    checkHint(hint, mayNameTemplate(hint) ? this.templates.own() : {}, this.messages);
  }

  /** Gives whether the source had that hint. */
  remove(source: string, id: number): boolean {
    if (!this.list(source).some((saved) => saved.id === id)) return false;
    return this.file.write((prepare) => prepare('delete from source_hints where id = ?').run(id).changes > 0);
  }
}
