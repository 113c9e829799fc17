import { builtInTemplates, type Template, type Templates, WIZARDS, type Wizard } from '../data-hints/index.js';
import { allTemplates } from '../data-hints/internal.js';
import type { Messages } from './error.js';
import type { Prepare, StoreFile } from './file.js';
import { readTemplateFile } from './template-file.js';
import { checkHint, checkTemplateName, wizardsNamed } from './validation.js';

export interface SavedTemplate extends Template {
  name: string;
  appliesTo: readonly Wizard[];
  builtIn: boolean;
  /** `file` is the user's hint_templates.yaml. */
  origin: 'built_in' | 'saved' | 'file';
  /** How many approved results it had a part in. */
  usageCount: number;
  /** When it was saved with `add`, if it was. */
  createdAt?: number;
}

export interface TemplateDraft {
  name: string;
  hint: string;
  description?: string | undefined;
  /** Default: all wizards. */
  appliesTo?: readonly string[] | undefined;
}

interface Row extends Pick<SavedTemplate, 'name' | 'description' | 'hint' | 'usageCount'> {
  wizards: string | null;
  builtIn: number;
  createdAt: number;
}

const ALL = `
  select name, description, hint_text as hint, wizards_json as wizards, is_built_in as builtIn,
    usage_count as usageCount, created_at as createdAt
  from hint_templates order by name`;

const PUT = `
  insert into hint_templates (name, description, hint_text, wizards_json, is_built_in, created_at)
  values (:name, :description, :hint, :wizards, :builtIn, :now)
  on conflict do update set description = :description, hint_text = :hint, wizards_json = :wizards,
    is_built_in = :builtIn, created_at = :now, usage_count = 0`;

export const COUNT_USE = 'update hint_templates set usage_count = usage_count + 1 where name = ?';

function put(prepare: Prepare, name: string, template: Template, now: number): void {
  const { description, hint, appliesTo } = template;
  const builtIn = Number(template === builtInTemplates[name]);
  prepare(PUT).run({ name, description, hint, wizards: appliesTo ? JSON.stringify(appliesTo) : null, builtIn, now });
}

/** @internal */
export function seedTemplates(prepare: Prepare, now: number): void {
  for (const [name, template] of Object.entries(builtInTemplates)) put(prepare, name, template, now);
}

/** The built-in templates, those that were saved over them, and those of the user's YAML file over both. */
export class SavedTemplates {
  /** @internal */
  constructor(
    private readonly file: StoreFile,
    private readonly yamlFile: string,
    private readonly now: () => number,
    private readonly messages: Messages,
  ) {}

  list(): SavedTemplate[] {
    const rows = this.file.read((prepare) => prepare<Row>(ALL).all()) ?? [];
    const all = new Map<string, SavedTemplate>();
    const add = (name: string, template: Template, origin: SavedTemplate['origin'], more = {}) => {
      const { description, hint, appliesTo = WIZARDS } = template;
      const builtIn = origin === 'built_in';
      all.set(name, { name, description, hint, appliesTo, builtIn, origin, usageCount: 0, ...more });
    };
    // The text of a built-in template is this release's, whatever the file holds.
    for (const [name, template] of allTemplates({}, this.messages.strings))
      add(name, template, 'built_in', { usageCount: rows.find((row) => row.name === name)?.usageCount ?? 0 });
    for (const { name, wizards, builtIn, usageCount, createdAt, ...texts } of rows) {
      const template = { ...texts, appliesTo: wizards ? JSON.parse(wizards) : undefined };
      if (!builtIn) add(name, template, 'saved', { usageCount, createdAt });
    }
    for (const [name, template] of readTemplateFile(this.yamlFile, this.messages)) add(name, template, 'file');
    return [...all.values()];
  }

  /** The user's own templates, as `interpret` and `inheritHints` take them. */
  own(): Templates {
    return Object.fromEntries(this.list().flatMap((template) => (template.builtIn ? [] : [[template.name, template]])));
  }

  /** A name that is taken is refused, unless `replace` is set. */
  add({ name, hint, description = '', appliesTo = [] }: TemplateDraft, { replace = false } = {}): void {
    const template = { description, hint: hint.trim(), appliesTo: wizardsNamed(appliesTo, this.messages) };
    checkTemplateName(name, this.messages);
    checkHint(template.hint, { ...this.own(), [name]: template }, this.messages);
    this.refuseIfInFile(name);
    this.file.write((prepare) => {
      const isSaved = prepare('select 1 from hint_templates where name = ?').get(name);
      if (!replace && (isSaved || Object.hasOwn(builtInTemplates, name)))
        throw this.messages.error('message.store.exists', { name });
      put(prepare, name, template, this.now());
    });
  }

  /** Gives whether there was such a template. A built-in template that it had replaced comes back. */
  remove(name: string): boolean {
    this.refuseIfInFile(name);
    const found = this.list().find((template) => template.name === name);
    if (found?.builtIn) throw this.messages.error('message.store.built_in', { name });
    if (!found) return false;
    return this.file.write((prepare) => {
      const { changes } = prepare('delete from hint_templates where name = ?').run(name);
      const builtIn = Object.hasOwn(builtInTemplates, name) && builtInTemplates[name];
      if (builtIn) put(prepare, name, builtIn, this.now());
      return changes > 0;
    });
  }

  private refuseIfInFile(name: string): void {
    if (readTemplateFile(this.yamlFile, this.messages).has(name))
      throw this.messages.error('message.store.in_file', { name, file: this.yamlFile });
  }
}
