// Node spends a third of a millisecond or more on each module that it loads, and `clausewise/sql` has over a hundred.
// So their compiled code is joined into a few files. Each module keeps its path, and re-exports from those.
// What is used of the packages that users do not install is copied in, and their licences go in dist/licences.txt.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { relative } from 'node:path';
import { build } from 'rolldown';
import { pruneDeclarations } from './declarations.js';
import { lazyPatterns } from './lazy-patterns.js';
import { licences } from './licences.js';

/** The part of the engine that the built-in languages do without. */
const FOR_AUTHORS =
  'assist/(define\\.|guard/|names/|unsupplied)|driver/(layout/|long/|machine/(chunk|meter))|generated/names-strings|toolkit';

/** Whatever is in no group stays a module of its own. A bundler can still leave out a whole group that is not used. */
const GROUPS = {
  engine: new RegExp(
    `^(?!${FOR_AUTHORS})((driver|assist)/|catalogue/(catalogue|texts|wording)|generated/engine-strings)`,
  ),
  authors: new RegExp(`^(${FOR_AUTHORS})`),
  'core-sql': /^(sql\/(model|analysis)\/|generated\/(core-sql-|sql-strings))/,
  sql: /^(sql\/dialects\/sqlite\/(?!to-sql|project|layouts|interactive)|generated\/(sql-(?!strings)|sqlite-))/,
  // The formatter needs only the grammars.
  'postgres-grammar': /^(sql\/dialects\/postgres\/syntax|generated\/postgres-grammar)/,
  'sqlite-project-grammar': /^generated\/project-sqlite-/,
  'postgres-project-grammar': /^generated\/project-postgres-/,
  postgres: /^(sql\/dialects\/postgres\/(?!index|project|placeholders|.*layouts)|generated\/postgres-)/,
  format: /^sql\/format\/(?!index)/,
  'sqlite-format': /^sql\/dialects\/sqlite\/layouts/,
  'postgres-format': /^sql\/dialects\/postgres\/.*layouts/,
  project: /^(sql\/project\/|generated\/project-strings)/,
  'sqlite-project': /^sql\/dialects\/sqlite\/project/,
  'postgres-project': /^sql\/dialects\/postgres\/(project|placeholders)/,
  'to-sql': /^(sql\/(index|dialects\/sqlite\/to-sql\/)|generated\/database-strings)/,
  database: /^database\/(?!index|browser|(sqlite\/)?node\/|postgres\/)/,
  // The files of the child process find each other by their paths, and `save` is loaded only when it is used.
  'database-node': /^database\/sqlite\/node\/(?!child|watchdog|save)/,
  clarify: /^(clarify\/(?!load-pack|index)|generated\/clarify-strings)/,
  'data-hints': /^(data-hints\/(?!index)|generated\/(data-hints-|phrasebook))/,
};

const { devDependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const bundled = Object.keys(devDependencies).filter((name) => !(name in peerDependencies));
const isBundled = (id: string) => bundled.some((name) => `${id}/`.startsWith(`${name}/`));
const notices = licences('licences.txt');

const compiled = readdirSync('dist', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.js') && !path.startsWith('playground/'));
const modules = compiled.filter(
  (path) =>
    /^(sql|sql\/format|sql\/dialects\/postgres|clarify|data-hints|database)\/(index|browser)/.test(path) ||
    Object.values(GROUPS).some((group) => group.test(path)),
);
const inputOf = (paths: string[]) =>
  Object.fromEntries(paths.map((path) => [path.slice(0, -'.js'.length), `dist/${path}`]));
const inDist = (id: string) => relative('dist', id).replaceAll('\\', '/');

/** Constants for kinds of node are written out where they are used, so that hundreds of them need not be exported. */
const isKinds = (path: string) => path.endsWith('-kinds.js');
const isInPackage = (id: string) => /node_modules[\\/]/.test(relative('.', id));
/** A bundled package brings all that it imports, but for Node's own modules. */
const isExternal = (id: string, importer: string | undefined) =>
  !importer || isInPackage(importer) ? isBuiltin(id) : !isBundled(id) && !isInPackage(id);

await build({
  input: inputOf(modules.filter((path) => !isKinds(path))),
  external: (id, importer, isResolved) =>
    !(isResolved ? modules.includes(inDist(id)) || isKinds(id) : id.startsWith('.')) && isExternal(id, importer),
  optimization: { inlineConst: { mode: 'all', pass: 2 } },
  preserveEntrySignatures: 'strict',
  plugins: [
    lazyPatterns,
    notices.forWorkers,
    {
      name: 'ascii',
      // V8 reads source that is all ASCII faster. This comes last, since printing a chunk undoes such escapes.
      generateBundle(_, files) {
        const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
        for (const file of Object.values(files))
          if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
      },
    },
  ],
  output: {
    dir: 'dist',
    chunkFileNames: 'joined/[name].js',
    comments: false,
    // V8 reads short names faster. Lines, and the names of functions and methods, stay for the sake of stack traces.
    minify: { compress: false, mangle: { toplevel: false }, codegen: { removeWhitespace: false } },
    minifyInternalExports: false,
    codeSplitting: {
      groups: Object.entries(GROUPS).map(([name, group]) => ({ name, test: (id) => group.test(inDist(id)) })),
    },
  },
});

const importsIn = (path: string) => readFileSync(`dist/${path}`, 'utf8').matchAll(/(?:from |import[ (])'([^']+)'/g);
const importers = compiled.filter((path) => [...importsIn(path)].some(([, id = '']) => isBundled(id)));

// A package goes into the module that imports it, or into a file of its own if several do.
await build({
  input: inputOf(importers),
  // Each module stays in its own file, since some find other files from there.
  external: isExternal,
  makeAbsoluteExternalsRelative: false,
  platform: 'node',
  preserveEntrySignatures: 'strict',
  plugins: [notices.forPage],
  output: {
    dir: 'dist',
    chunkFileNames: 'bundled/[name].js',
    comments: false,
    // Every command that reads a file loads the decoder, whose library would otherwise be split into several files.
    codeSplitting: { groups: [{ name: 'encodings', test: /@exodus/ }] },
  },
});

pruneDeclarations();
