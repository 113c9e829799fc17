import { readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import {
  applyHints,
  askModel,
  DataError,
  dataHints,
  interpret,
  sampleFromCsv,
  sampleFromPaths,
} from 'clausewise/data-hints';
import { sql } from 'clausewise/sql';
import { applyEdits } from 'clausewise/testing';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { strings as dataStrings } from '../../src/generated/data-hints-strings.js';
import { strings as engineStrings } from '../../src/generated/engine-strings.js';
import { strings as namesStrings } from '../../src/generated/names-strings.js';
import { strings as projectStrings } from '../../src/generated/project-strings.js';
import { strings as replStrings } from '../../src/generated/repl-strings.js';
import { strings as sqlStrings } from '../../src/generated/sql-strings.js';
import { strings as sqliteStrings } from '../../src/generated/sqlite-strings.js';
import { schema } from '../support/books.js';
import { clausewise, scratchFolder } from '../support/cli.js';

// Snapshots of every message and fix title. To prove that a case brings about the key that it is listed under, it is
// run again with `strings` that put each key in front of its text.

const casesIn = (name) => parse(readFileSync(`test/wording/${name}.yaml`, 'utf8'));
const keysOf = (strings, pattern) => Object.keys(strings).filter((key) => pattern.test(key));
const shown = (text) => (text.length > 120 ? `${text.slice(0, 60)}…` : text).replace(/[^\P{C} ]|\u00A0/gu, visible);
const visible = (character) => (character === '\n' ? '⏎' : `<U+${character.codePointAt(0).toString(16)}>`);

/** Gives the snapshot, and the keys that occur. `describe` gives the input of a case on one line, then its messages. */
async function wordingOf(cases, catalogue, prefix, describe) {
  const labelled = Object.fromEntries(Object.entries(catalogue).map(([key, text]) => [key, `«${key}»${text}`]));
  const [paragraphs, keys] = [[], []];
  for (const [key, some] of Object.entries(cases))
    for (const one of [some].flat()) {
      const used = (await describe(one, labelled)).join().match(/(?<=«)[\w.]+(?=»)/g) ?? [];
      expect.soft(used, key).toContain(prefix + key);
      keys.push(...used);
      paragraphs.push(`# ${key}\n${(await describe(one, undefined)).join('\n  ')}\n`);
    }
  return { snapshot: paragraphs.join('\n'), keys };
}

function diagnosticsOf(doc) {
  return doc
    .diagnostics()
    .flatMap(({ severity, code, from, to, message, fixes }) => [
      `${severity} ${code} at [${shown(doc.text.slice(from, to))}]: ${message}`,
      ...fixes.map(({ title, edits }) => `  ${title} => ${shown(applyEdits(doc.text, edits))}`),
    ]);
}

test('the engine and SQL', async () => {
  const catalogue = { ...engineStrings, ...namesStrings, ...sqlStrings, ...sqliteStrings };
  const inMode = (mode) => (text, strings) => [
    shown(text),
    ...diagnosticsOf(sql.open(text, { mode, schema, strings })),
  ];
  const build = { version: '3.34.1', lacks: ['generate_series', 'ENABLE_UPDATE_DELETE_LIMIT'] };
  const inBuild = (text, strings) => [
    text,
    ...diagnosticsOf(sql.open(text, { schema: { ...schema, build }, strings })),
  ];
  const inGrammar = ([name, text], strings) => {
    const language = loadLanguage({ grammar: readFileSync(`test/cases/grammars/${name}.ohm`, 'utf8') });
    return [`${name}: ${shown(text)}`, ...diagnosticsOf(language.open(text, { strings }))];
  };
  const tooDeep = { 'syntax.too_deep': `select ${'('.repeat(101)}1${')'.repeat(101)}` };
  const files = {
    sql: [{ ...casesIn('sql'), ...tooDeep }, inMode('advanced')],
    warnings: [casesIn('warnings'), inMode('advanced')],
    refusals: [casesIn('refusals'), inMode('advanced')],
    simple: [casesIn('simple'), inMode('simple')],
    grammars: [casesIn('grammars'), inGrammar],
    versions: [casesIn('versions'), inBuild],
  };

  const used = [];
  for (const [name, [cases, describe]] of Object.entries(files)) {
    const { snapshot, keys } = await wordingOf(cases, catalogue, 'message.', describe);
    await expect(snapshot).toMatchFileSnapshot(`../../snapshots/wording/${name}.txt`);
    used.push(...keys);
  }
  expect(keysOf(catalogue, /^(message|fix)\./).filter((key) => !used.includes(key))).toEqual([]);
});

test('data hints', async ({ onTestFinished }) => {
  // Messages about a year of two digits count back from today.
  vi.setSystemTime('2025-06-01');
  onTestFinished(() => vi.useRealTimers());
  const { samples, cases } = casesIn('data-hints');
  const pastSample = (line) => Array.from({ length: 500 }, (_, index) => line(index));
  const all = {
    ...cases,
    too_long: { hints: 'x'.repeat(4001) },
    'too_long.many': { hints: 'x = 1;'.repeat(1001) },
    'bad_csv.long': { csv: `id,note\n1,"${'x'.repeat(17 * 2 ** 20)}` },
    widened: { csv: ['qty', ...pastSample(String), 'many'].join('\n') },
    'row_shape.partition': { paths: [...pastSample((n) => `/day=${n}/a`), '/day=1/shop=2/a'], hints: 'partitions' },
    prompt_cut: { csv: `${'a,'.repeat(300)}b\n${'1,'.repeat(300)}2\n`, reply: 'class Parser: pass' },
    model_timeout: { sample: 'sales', model: () => new Promise(() => {}), timeoutMs: 1 },
    model_failed: { sample: 'sales', model: () => Promise.reject(new Error('It is offline.')) },
  };

  async function problemsOf({ csv, paths, hints = [], reply, model, ...rest }, strings) {
    const options = { ...rest, strings, sample: undefined };
    if (paths) options.sample = sampleFromPaths(paths, { strings });
    if (csv !== undefined) options.sample = sampleFromCsv(csv, { strings, awaitsHints: true });
    const read = interpret(hints, options);
    const asked =
      (model || reply !== undefined) && (await askModel(read, { ...options, model: model ?? (() => reply) }));
    const { problems, misfits = [] } = asked || (options.sample ? applyHints(read, options.sample, options) : read);
    // A document has fixes, and reports what `interpret` would ask about.
    const doc = dataHints.open(read.original, options);
    const isNews = ({ code, message, fixes }) =>
      code.startsWith('data.') && (fixes.length > 0 || !problems.some((problem) => problem.message === message));
    return [...[...problems, ...misfits].map(lineOf), ...(doc.diagnostics().some(isNews) ? diagnosticsOf(doc) : [])];
  }
  const lineOf = ({ severity, code, message }) => `${severity} ${code}: ${message}`;

  const { snapshot, keys } = await wordingOf(all, dataStrings, 'message.data.', async (one, strings) => {
    const input = [one.hints, one.sample ?? one.csv ?? one.paths?.join(' ')].flatMap((text) =>
      text ? shown(text) : [],
    );
    const lines = await problemsOf({ ...one, ...samples[one.sample] }, strings).catch((error) => {
      if (error instanceof DataError) return [lineOf(error.problem)];
      throw error;
    });
    return [input.join('  over  ').trim() || '(nothing)', ...lines];
  });
  await expect(snapshot).toMatchFileSnapshot('../../snapshots/wording/data-hints.txt');
  expect(keysOf(dataStrings, /^message\./).filter((key) => !keys.includes(key))).toEqual([]);
});

test("the REPL's commands", async () => {
  const cases = { 'message.command.no_argument': 'hint where', 'message.command.unknown_mode': 'mode advnced' };
  expect(Object.keys(cases)).toEqual(keysOf(replStrings, /^message\./));
  const paragraphs = [];
  for (const [key, input] of Object.entries(cases)) {
    const { stderr } = clausewise([], { input });
    paragraphs.push(`# ${key.slice('message.'.length)}\n${stderr}`);
  }
  await expect(paragraphs.join('\n')).toMatchFileSnapshot('../../snapshots/wording/repl.txt');
});

test('projects', async () => {
  const cases = casesIn('projects');
  expect(Object.keys(cases).map((key) => `message.${key}`)).toEqual(keysOf(projectStrings, /^message\./));
  const { snapshot } = await wordingOf(cases, projectStrings, 'message.', (text, strings = projectStrings) => {
    const message = Object.fromEntries(Object.keys(cases).map((key) => [key, strings[`message.${key}`]]));
    const cwd = scratchFolder({ 'migrations/1.sql': text, 'strings.yaml': JSON.stringify({ message }) });
    const dialect = text.includes('?') ? 'postgres' : 'sqlite';
    const found = JSON.parse(
      clausewise(['check', 'migrations', '--json', '--dialect', dialect, '--strings', 'strings.yaml'], { cwd }).stdout,
    );
    return [shown(text), ...diagnosticsOf({ text, diagnostics: () => found })];
  });
  await expect(snapshot).toMatchFileSnapshot('../../snapshots/wording/projects.txt');
});
