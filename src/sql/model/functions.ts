import type { Relation } from './relation.js';
import type { SqlFunction } from './schema.js';

export function signatureOf({ name, parameters = ['...'] }: SqlFunction): string {
  return `${name}(${parameters.join(', ')})`;
}

/** The fewest and the most arguments that a function takes. */
export function arityOf({ parameters = ['...'] }: SqlFunction): [number, number] {
  const fewest = parameters.filter((name) => !name.endsWith('?') && name !== '...').length;
  return [fewest, parameters.includes('...') ? Infinity : parameters.length];
}

/** What a table-valued function gives. Its parameters are hidden columns. */
export function relationOf({ name, columns, parameters = [] }: SqlFunction): Relation {
  const hidden = parameters.map((parameter) => ({ name: parameter.replace('?', ''), hidden: true }));
  return { name, kind: 'function', open: !columns, columns: [...(columns ?? []).map((name) => ({ name })), ...hidden] };
}
