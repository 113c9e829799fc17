import type { Hint } from './hint.js';

export type Intent = 'FORMAT' | 'NAMING' | 'COMPUTATION' | 'FILTER' | 'STRUCTURE' | 'TYPE';
export type Action = 'assign' | 'rename' | 'skip' | 'compute' | 'validate';

export interface Purpose {
  /** Neither is known if nothing was understood. */
  intent: Intent | undefined;
  action: Action | undefined;
}

/** That of a computation if there is one, else that of the first hint. */
export function purposeOf(hints: readonly Hint[], escalates: boolean): Purpose {
  const main = hints.find(({ kind }) => kind === 'compute') ?? hints[0];
  switch (main?.kind) {
    case undefined:
      return escalates ? { intent: 'COMPUTATION', action: 'compute' } : { intent: undefined, action: undefined };
    case 'compute':
      return { intent: 'COMPUTATION', action: 'compute' };
    case 'name':
      return main.source.kind === 'column'
        ? { intent: 'NAMING', action: 'rename' }
        : { intent: 'STRUCTURE', action: 'assign' };
    case 'type':
      return { intent: main.type.startsWith('date_') ? 'FORMAT' : 'TYPE', action: 'assign' };
    case 'expect':
      return { intent: 'STRUCTURE', action: 'validate' };
    case 'skip':
      return { intent: 'FILTER', action: 'skip' };
    case 'context':
      return { intent: 'STRUCTURE', action: 'assign' };
    case 'missing':
      return { intent: 'FORMAT', action: 'assign' };
    default:
      return { intent: 'NAMING', action: 'assign' };
  }
}
