import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../support/cli.js';

// Its rules have names that TypeScript, or the generated module, has other uses for.
const GRAMMAR = `Data {
  Names = Form<"set", Set> | Form<"stop", stop>
  Set = "set" Hinted<"key", string> Concept<"value", TreeNode>?
  TreeNode = Array | Object | null | sign
  Array = "[" ListOf<TreeNode, ","> "]"
  Object = "{" Field<"key", string> ":" Field<"value", TreeNode> "}"
  string = letter+
  sign = "+" | "-"
  null = "null"
  stop = "stop"
  Form<id, body> = body
  Concept<topic, body> = body
  Hinted<mode, body> = body
  Field<label, body> = body
}`;

const PROGRAM = `
  import { defineLanguage } from 'clausewise';
  import { Kind, language, modes, type Syntax } from './data.js';

  export function depthOf(node: Syntax.TreeNode): number {
    switch (node.rule) {
      case Kind.Array: return 1 + Math.max(...node.treeNodes.map(depthOf));
      case Kind.Object: return node.key.text.length + depthOf(node.value);
      case Kind.TreeNode: return node.sign?.alternative === '+' ? 1 : 0;
    }
  }

  defineLanguage({
    modes,
    // @ts-expect-error
    highlights: { strnig: 'string' },
    check({ tree, form }) {
      tree.set?.string.text;
      // @ts-expect-error
      tree.sett;
      // @ts-expect-error
      tree.set?.treeNode.text;
      // @ts-expect-error
      tree.set?.treeNode?.rule === 'Arary';
      // @ts-expect-error
      form === 'stpo';
      return [];
    },
    // @ts-expect-error
    candidates: ({ hintModes }) => (hintModes.includes('kye') ? [] : []),
    // @ts-expect-error
    here: (_, { topic }) => (topic === 'vaule' ? undefined : undefined),
  });

  // @ts-expect-error
  Kind.Arary;
  // @ts-expect-error
  language.open('set').nodeAt(0)?.parent?.rule === 'Ste';
  const [statement] = language.open('set').tree.children;
  statement?.set?.string?.text;
  // @ts-expect-error: the text of a document may be unfinished.
  statement?.set?.string.text;
`;

test('a built language has types for its tree, and a misspelt name does not compile', () => {
  const others = ['arithmetic', 'json', 'moves', 'script', 'settings'];
  const cwd = scratchFolder({
    'data.ohm': GRAMMAR,
    'program.ts': PROGRAM,
    'package.json': '{ "type": "module" }',
    ...Object.fromEntries(others.map((name) => [`${name}.ohm`, readFileSync(`test/cases/grammars/${name}.ohm`)])),
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/clausewise'));
  const outputs = ['data.js', ...others.map((name) => `${name}.ts`)];
  for (const out of outputs)
    expect(clausewise(['grammar', 'build', out.replace(/.s$/, 'ohm'), '--out', out], { cwd }).stderr).toBe('');

  const options = ['--noEmit', '--strict', '--noUnusedLocals', '--module', 'nodenext'];
  const compiler = [resolve('node_modules/typescript/bin/tsc'), ...options, 'program.ts', ...outputs.slice(1)];
  const { stdout, status } = spawnSync(process.execPath, compiler, { cwd, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
