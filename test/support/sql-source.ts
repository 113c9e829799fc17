import { readFileSync } from 'node:fs';
import { sentencesOf } from './sentences.js';

const rules = { start: 'Statement', statementText: 'statementText', terminator: 'terminator', token: 'token' };

/** The SQL grammars as an outside author would load them. */
export const sqlSource = {
  grammar: ['sql', 'sql-advanced', 'sql-simple'].map((name) => readFileSync(`grammar/${name}.ohm`, 'utf8')).join('\n'),
  modes: {
    advanced: { ...rules, grammar: 'AdvancedSql' },
    simple: { ...rules, grammar: 'SimpleSql', escape: { rule: 'advancedEscape', mode: 'advanced' } },
  },
};

export const sqlTexts = {
  advanced: sentencesOf(sqlSource.grammar, 'AdvancedSql', 'Statement'),
  simple: sentencesOf(sqlSource.grammar, 'SimpleSql', 'Statement'),
};
