import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { booksDdl } from '../support/books.js';
import { PROGRAM, scratchFolder } from '../support/cli.js';

test('Neovim, set up as the docs say, gets each kind of help', () => {
  const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync('docs/lsp.md', 'utf8'));
  const cwd = scratchFolder({
    'init.lua': setUp,
    clausewise: `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`,
    'schema.sql': booksDdl,
    'query.sql': "select '😀', titel from book;\r\ncreate table t (b integer references book on delete cascade);\r\n",
  });
  chmodSync(join(cwd, 'clausewise'), 0o755);
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, XDG_STATE_HOME: cwd };
  const args = ['--headless', '--clean', '-u', 'init.lua', '-l', resolve('test/e2e/neovim.lua')];

  expect(JSON.parse(execFileSync('nvim', args, { cwd, env, encoding: 'utf8', timeout: 100_000 }))).toEqual({
    message: expect.stringContaining('Did you mean `title`?'),
    marked: 'titel',
    fixed: "select '😀', title from book;",
    token: 'keyword',
    hover: expect.stringContaining('Deleting a row of book also deletes its rows in t.'),
    completion: 'b.author_id = a.id',
    definition: 'schema.sql author',
  });
});
