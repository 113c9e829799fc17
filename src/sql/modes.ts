import { AdvancedSql, SimpleSql } from '../generated/sql-grammar.js';
import type { Mode } from '../toolkit.js';

const shared = {
  start: 'Statement',
  statementText: 'statementText',
  terminator: 'terminator',
  token: 'token',
  collapse: [
    'Expr',
    'Conjunction',
    'Negation',
    'Predicate',
    'Calculation',
    'Operand',
    'Primary',
    'Literal',
    'Call',
    'Part',
  ],
};

export const modes = {
  advanced: { ...shared, grammar: AdvancedSql },
  simple: { ...shared, grammar: SimpleSql, escape: { rule: 'advancedEscape', mode: 'advanced' } },
} satisfies Record<string, Mode>;
