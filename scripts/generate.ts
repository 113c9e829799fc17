// Turns grammar/ and strings/ into the modules that run time loads, so that it needs neither Ohm nor YAML.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PLACEHOLDER } from '../src/catalogue/catalogue.js';
import { compileGrammars } from '../src/compiler/compile.js';

const OUTPUT = 'src/generated';
const REFERENCE = 'reference';
const STRINGS = 'strings/en-US';
const PACKS = 'strings/packs';

/** Each language's grammar files, super-grammars first, and the grammars that run time needs. */
const LANGUAGES = {
  repl: { files: ['repl'], grammars: ['ReplCommands'] },
  sql: { files: ['sql', 'sql-advanced', 'sql-simple'], grammars: ['AdvancedSql', 'SimpleSql'] },
  'data-hints': { files: ['data-hints'], grammars: ['DataHints'] },
};

const read = (path: string) => readFileSync(path, 'utf8');
const write = (name: string, ...lines: string[]) =>
  writeFileSync(`${OUTPUT}/${name}.ts`, ['// Made by scripts/generate.ts.', ...lines, ''].join('\n'));

/** Engines read JSON faster than an object literal of the same size. */
const parsed = (data: unknown) => `JSON.parse('${JSON.stringify(data).replace(/['\\]/g, '\\$&')}')`;

function writeGrammars(): void {
  for (const [language, { files, grammars }] of Object.entries(LANGUAGES)) {
    const source = files.map((file) => read(`grammar/${file}.ohm`)).join('\n');
    const tables = compileGrammars(source);
    write(
      `${language}-grammar`,
      "import type { RuleTable } from '../driver/rule-table.js';",
      ...grammars.map((name) => `export const ${name}: RuleTable = ${parsed(tables[name])};`),
    );
    // Ohm's bundler does not find a super-grammar in another file.
    writeFileSync(`${REFERENCE}/${language}.ohm`, source);
  }
  const bundler = createRequire(import.meta.url).resolve('@ohm-js/cli/index.js');
  execFileSync(process.execPath, [bundler, 'generateBundles', '--withTypes', '--esm', `${REFERENCE}/*.ohm`]);
}

/** Each file or folder in strings/en-US is one catalogue. */
async function writeCatalogues(): Promise<void> {
  write(
    'catalogue-schema',
    `export const schema: object = ${parsed(JSON.parse(read('strings/catalogue.schema.json')))};`,
  );
  // The validator imports the module that was just written.
  const { readCatalogue } = await import('../src/catalogue/validate.js');
  for (const entry of readdirSync(STRINGS, { withFileTypes: true })) {
    const path = `${STRINGS}/${entry.name}`;
    const names = entry.isDirectory() ? readdirSync(path).map((name) => `${path}/${name}`) : [path];
    const strings = readCatalogue(names.map((name) => ({ name, text: read(name) })));
    const placeholders = Object.entries(strings)
      .filter(([key]) => !key.startsWith('hint.'))
      .map(([key, text]) => {
        const used = new Set([...text.matchAll(PLACEHOLDER)].map(([, name]) => `'${name}'`));
        return `  '${key}': ${[...used].join(' | ') || 'never'};`;
      });
    write(
      `${entry.name.replace(/\.yaml$/, '')}-strings`,
      `export const strings: Readonly<Record<string, string>> = ${parsed(strings)};`,
      'export interface Placeholders {',
      ...placeholders,
      '}',
    );
  }
}

async function writePacks(): Promise<void> {
  write('pack-schema', `export const schema: object = ${parsed(JSON.parse(read('strings/pack.schema.json')))};`);
  const { loadQuestionPack } = await import('../src/clarify/load-pack.js');
  for (const name of readdirSync(PACKS)) {
    write(
      `${name.replace(/\.yaml$/, '')}-pack`,
      "import type { QuestionPack } from '../clarify/pack.js';",
      `export const pack: QuestionPack = ${parsed(loadQuestionPack(read(`${PACKS}/${name}`), name))};`,
    );
  }
}

try {
  for (const folder of [OUTPUT, REFERENCE]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
  }
  await writeCatalogues();
  await writePacks();
  writeGrammars();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
