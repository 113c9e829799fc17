import type { Hint } from '../hint.js';

export type Intent = 'FORMAT' | 'NAMING' | 'COMPUTATION' | 'FILTER' | 'STRUCTURE' | 'TYPE';
export type Action = 'assign' | 'rename' | 'skip' | 'compute' | 'validate';

export interface Purpose {
  /** Both are `undefined` if nothing was understood. */
  intent: Intent | undefined;
  action: Action | undefined;
}

/** The purpose of a computation if there is one, and otherwise of the first hint. */
export function purposeOf(hints: readonly Hint[], escalates: boolean): Purpose {
  const main = hints.find(({ kind }) => kind === 'compute') ?? hints[0];
  if (!main) return escalates ? { intent: 'COMPUTATION', action: 'compute' } : { intent: undefined, action: undefined };
  const is = (...kinds: Hint['kind'][]) => kinds.includes(main.kind);
  if (is('compute')) return { intent: 'COMPUTATION', action: 'compute' };
  if (is('expect')) return { intent: 'STRUCTURE', action: 'validate' };
  if (is('context', 'header', 'path', 'partitions') || (main.kind === 'name' && main.source.kind === 'segment'))
    return { intent: 'STRUCTURE', action: 'assign' };
  if (is('name', 'names', 'constant')) return { intent: 'NAMING', action: is('constant') ? 'assign' : 'rename' };
  if (main.kind === 'type') return { intent: main.type.startsWith('date_') ? 'FORMAT' : 'TYPE', action: 'assign' };
  if (is('delimiter', 'decimal', 'years', 'missing', 'default')) return { intent: 'FORMAT', action: 'assign' };
  return { intent: 'FILTER', action: 'skip' };
}

export interface Escalation {
  status: 'YAML_OK' | 'PYTHON_REQUIRED';
  keywords: string[];
}

export function escalationOf(found: readonly string[]): Escalation {
  return { status: found.length > 0 ? 'PYTHON_REQUIRED' : 'YAML_OK', keywords: [...new Set(found)] };
}
