// Packs the VS Code extension, with the language server inside it, into the file that the argument names.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { strings } from '../src/generated/vscode-strings.js';
import { licences } from './licences.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const { version } = readJson('package.json');
const [packagePath = `clausewise-${version}.vsix`] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'clausewise-vsix-'));
const notices = licences('licences.txt');

const withoutNativeCode: Plugin = {
  name: 'without-native-code',
  resolveId: { filter: { id: /\/sqlite-binding\.js$/ }, handler: () => resolve('vscode/sqlite-binding.ts') },
};

const bundle = (name: string, format: 'cjs' | 'esm', options: BuildOptions) => {
  const ending = format === 'cjs' ? 'cjs' : 'mjs';
  const names = { entryFileNames: `[name].${ending}`, chunkFileNames: `${name}/[name].${ending}` };
  return build({
    ...options,
    input: `vscode/${name}.ts`,
    platform: 'node',
    tsconfig: 'tsconfig.json',
    // The names of functions stay, for the sake of stack traces.
    output: { dir: folder, format, ...names, comments: false, minify: { mangle: { toplevel: false } } },
  });
};

try {
  await bundle('extension', 'cjs', { external: ['vscode'], plugins: [notices.forWorkers] });
  // A schema comes only from a real server, over the driver's own sockets.
  const external = [/\/pglite\.js$/, 'pg-native', 'pg-cloudflare'];
  await bundle('server', 'esm', { external, plugins: [withoutNativeCode, notices.forPage] });

  const texts = Object.entries(strings).flatMap(([key, text]) => {
    const [, name] = /^cli\.manifest\.(.+)/.exec(key) ?? [];
    return name ? [[name, text]] : [];
  });
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  write('package.json', JSON.stringify({ ...readJson('vscode/manifest.json'), version, files: ['**'] }));
  write('package.nls.json', JSON.stringify(Object.fromEntries(texts)));
  // The extension's page in VS Code is the users' part of its docs, whose links lead to pages that are not packed.
  const [forUsers = ''] = readFileSync('docs/vscode.md', 'utf8').split('\n## Your own language');
  write('README.md', forUsers.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1'));
  copyFileSync('vscode/data-hints.json', join(folder, 'data-hints.json'));
  await createVSIX({
    cwd: folder,
    packagePath: resolve(packagePath),
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
