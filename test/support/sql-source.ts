import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'clausewise/sql';
import { sentencesOf } from 'clausewise/testing';

const rules = { start: 'Statement', statementText: 'statementText', terminator: 'terminator', token: 'token' };

/** The SQL grammars as an outside author would load them. */
export const sqlSource = {
  grammar: ['core', 'sqlite', 'simple'].map((name) => readFileSync(`grammar/sql/${name}.ohm`, 'utf8')).join('\n'),
  modes: {
    advanced: { ...rules, grammar: 'Sqlite' },
    simple: { ...rules, grammar: 'SimpleSql', escape: { rule: 'advancedEscape', mode: 'advanced' } },
  },
};

export const catalogueFiles = ['sql', 'sqlite'].flatMap((folder) =>
  readdirSync(`strings/en-US/${folder}`).map((name) => `strings/en-US/${folder}/${name}`),
);

export const samples = [
  ...['book', 'author', 'id', 'title', 'name', 'b', 'key', '"order line"', '[a b]', '`c`', 'größe', 'int'],
  ...["'text'", "'it''s'", "'a;b'", '1', '20', '1.5e3', '0x1F', "x'0A'", '?', '?1', ':id', '@p', '.mode csv'],
  'left natural',
];

export const sqlTexts = {
  advanced: sentencesOf(sql, { mode: 'advanced', samples }),
  simple: sentencesOf(sql, { mode: 'simple', samples }),
};
