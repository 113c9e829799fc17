import { excerpt } from '../../driver/finding.js';
import { nearMisses } from '../../driver/spelling.js';

// Tests of the values that an author's code gives. Each gives a complaint, or nothing if the value will do.

type Type = keyof typeof TYPES;

/** The type of each field. One that ends in `?` may be left out. */
export type Fields<Key extends string = string> = Readonly<Record<Key, Type | `${Type}?`>>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TYPES = {
  text: ['a string', (value) => typeof value === 'string'],
  number: ['a number', (value) => typeof value === 'number' && !Number.isNaN(value)],
  offset: ['a whole number', (value) => Number.isInteger(value)],
  boolean: ['`true` or `false`', (value) => typeof value === 'boolean'],
  function: ['a function', (value) => typeof value === 'function'],
  list: ['an array', (value) => Array.isArray(value)],
  object: ['an object', isObject],
  severity: ['`error`, `warning` or `info`', (value) => value === 'error' || value === 'warning' || value === 'info'],
  message: ['a string, or `{ key, values }` with strings or numbers as values', isMessage],
} as const satisfies Record<string, readonly [string, (value: unknown) => boolean]>;

function isMessage(value: unknown): boolean {
  if (!isObject(value)) return typeof value === 'string';
  const isValue = (own: unknown) => (Array.isArray(own) ? own.every(isItem) : own === null || isItem(own));
  const isItem = (own: unknown) => typeof own !== 'object' || isMessage(own);
  return typeof value.key === 'string' && Object.values(value.values ?? {}).every(isValue);
}

/** A value in a few words. */
export function described(value: unknown): string {
  if (typeof value === 'string') return `the string ${JSON.stringify(excerpt(value))}`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (!isObject(value)) return String(value);
  return 'then' in value ? 'a promise' : 'an object';
}

export function wrongType(value: unknown, type: Type): string | undefined {
  const [wanted, fits] = TYPES[type];
  return fits(value) ? undefined : `must be ${wanted}, not ${described(value)}`;
}

/** The first field that is missing or of the wrong type. */
export function wrongField(value: Record<string, unknown>, fields: Fields): [key: string, problem: string] | undefined {
  for (const key in fields) {
    const type = fields[key] as string;
    const isOptional = type.endsWith('?');
    if (value[key] === undefined || value[key] === null) {
      if (!isOptional) return [key, `is missing. It is ${TYPES[type as Type][0]}`];
      continue;
    }
    const problem = wrongType(value[key], (isOptional ? type.slice(0, -1) : type) as Type);
    if (problem) return [key, problem];
  }
  return undefined;
}

/** The first field that `fields` does not list. */
export function unknownField(value: object, fields: Fields): [key: string, problem: string] | undefined {
  const key = Object.keys(value).find((own) => !Object.hasOwn(fields, own));
  return key === undefined ? undefined : [key, `is not a known key. ${choiceAmong(key, Object.keys(fields))}`];
}

/** The name that `given` is a slip for, or else all the names. */
export function choiceAmong(given: string, names: readonly string[]): string {
  const [near] = nearMisses(given, names);
  return near ? `Write \`${near}\`` : `The choices are ${names.map((name) => `\`${name}\``).join(', ')}`;
}
