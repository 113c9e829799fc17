import { type FlatStrings, PLACEHOLDER } from '../catalogue/catalogue.js';

// Pieces of generated modules.

export function jsonLiteral(data: unknown): string {
  return `'${JSON.stringify(data).replace(/['\\]/g, '\\$&')}'`;
}

/** Engines read JSON faster than an object literal of the same size. */
export function parsed(data: unknown): string {
  return `JSON.parse(${jsonLiteral(data)})`;
}

/** The type that maps each key that code can ask for to the names of its placeholders. */
export function placeholdersInterface(strings: FlatStrings): string {
  const fields = Object.entries(strings)
    .filter(([key]) => !key.startsWith('hint.'))
    .map(([key, text]) => {
      const used = new Set([...text.matchAll(PLACEHOLDER)].map(([, name]) => `'${name}'`));
      return `  ${JSON.stringify(key)}: ${[...used].join(' | ') || 'never'};`;
    });
  return ['export interface Placeholders {', ...fields, '}'].join('\n');
}
