import type { Message, Value } from './wording.js';

/** Text for people, nested as in the YAML files. A key may hold dots in place of nesting. */
export interface Strings {
  readonly [key: string]: string | Strings | null | undefined;
}

export type FlatStrings = Readonly<Record<string, string>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** What the keys of each kind of block start with. */
export const FAMILIES = { form: 'hint.cmd', error: 'hint.err', concept: 'hint.concept' } as const;

type BlockText = { kind: keyof typeof FAMILIES; key: string; what: string; example?: string; concept?: string };

export function flatten(strings: Strings): FlatStrings {
  if (Object.values(strings).every((value) => typeof value === 'string')) return strings as FlatStrings;
  const entries = (value: Strings[string], path: string[]): [string, string][] => {
    if (value === undefined) return [];
    if (value === null || typeof value !== 'object') return [[path.join('.'), String(value ?? '')]];
    return Object.entries(value).flatMap(([key, inner]) => entries(inner, [...path, key]));
  };
  return Object.fromEntries(entries(strings, []));
}

/** Layers of strings. For each key, the top layer that has it wins. */
export class Catalogue {
  /** By mode and key: a text split into its plain parts and, between them, the names of its placeholders. */
  private readonly templates = new Map<string | undefined, Map<string, string[]>>();
  private readonly blocks = new Map<string, BlockText | undefined>();

  constructor(private readonly layers: readonly FlatStrings[]) {}

  /** This catalogue with `strings` laid over it. */
  under(strings: Strings | undefined): Catalogue {
    return strings ? new Catalogue([flatten(strings), ...this.layers]) : this;
  }

  /** Within a layer, `key.mode` wins over `key`. Blank text counts as missing. */
  text(key: string, mode?: string): string | undefined {
    const inMode = mode === undefined ? key : `${key}.${mode}`;
    for (const layer of this.layers) {
      const found = Object.hasOwn(layer, inMode) ? inMode : Object.hasOwn(layer, key) && key;
      if (found) return layer[found]?.trim() || undefined;
    }
    return undefined;
  }

  /** The text of the block for a form, an error code or a topic, if there is one. */
  block(kind: keyof typeof FAMILIES, name: string, mode?: string): Readonly<BlockText> | undefined {
    const key = `${FAMILIES[kind]}.${name}`;
    const id = `${key} ${mode ?? ''}`;
    if (!this.blocks.has(id)) {
      const [what, example, concept] = ['what', 'example', 'concept'].map((field) =>
        this.text(`${key}.${field}`, mode),
      );
      this.blocks.set(
        id,
        what ? { kind, key, what, ...(example && { example }), ...(concept && { concept }) } : undefined,
      );
    }
    return this.blocks.get(id);
  }

  /** Puts a wording into words. Values go in as they are, and are never searched for placeholders. */
  words(message: Message, mode?: string): string | undefined {
    if (typeof message === 'string') return message;
    const { key, values, otherwise } = message;
    const parts = this.template(key, mode);
    if (parts.length === 0) return otherwise && this.words(otherwise, mode);
    let words = parts[0] as string;
    for (let index = 1; index < parts.length; index += 2) {
      const name = parts[index] as string;
      words +=
        (values && Object.hasOwn(values, name) ? this.textOf(values[name] ?? '', mode) : `{${name}}`) +
        parts[index + 1];
    }
    return words;
  }

  private textOf(value: Value, mode: string | undefined): string {
    if (typeof value !== 'object') return `${value}`;
    return 'key' in value ? (this.words(value, mode) ?? '') : value.map((item) => this.textOf(item, mode)).join(', ');
  }

  private template(key: string, mode: string | undefined): string[] {
    const known = this.templates.get(mode) ?? new Map<string, string[]>();
    let parts = known.get(key);
    if (!parts) {
      parts = this.text(key, mode)?.split(PLACEHOLDER) ?? [];
      this.templates.set(mode, known.set(key, parts));
    }
    return parts;
  }

  /** Like `words`, for text that cannot be left out: the key stands in for a missing string. */
  phrase(message: Message, mode?: string): string {
    return typeof message === 'string' ? message : (this.words(message, mode) ?? message.key);
  }
}
