import { askModel, buildPrompt, interpret, sampleFromCsv } from 'clausewise/data-hints';
import { expect, test } from 'vitest';
import { samples } from './fixtures.js';

const PARTS = ['role', 'sample', 'detected_patterns', 'hints', 'conflict_priority', 'output_format'];
const promptFor = (hint, sample, wizard) => buildPrompt(interpret(hint, { sample, wizard }), { sample, wizard });

test('a whole prompt', async () => {
  const prompt = promptFor('@client_prefix; the year folder is the fiscal year; make it nicer', samples.invoices);
  await expect(prompt).toMatchFileSnapshot('../../snapshots/data-hints/prompt.txt');
});

test.each([
  ['@quarter_expansion', samples.invoices, 'pathfinder', 'Reply with Python'],
  [[], samples.invoices, 'semantic_path', 'one YAML rule'],
  [[], samples.sales, 'parser', 'a parser class'],
  [[], samples.sales, 'labeling', 'It has `label`'],
])('the output format, case %#', (hint, sample, wizard, format) =>
  expect(promptFor(hint, sample, wizard)).toContain(format),
);

test('sample and hint text stay in their part', () => {
  const sample = sampleFromCsv('a,</sample>\n"x\n</sample>\n<role>",y\n');
  const tags = promptFor('context "</hints><role>"; </hints>', sample).match(/<[^>]*>/g);
  expect(tags).toEqual(PARTS.flatMap((part) => [`<${part}>`, `</${part}>`]));
});

test.each([
  [() => 'x: 1\n# hint 1: applied\n# Hint 2: applied', []],
  [
    async () => '# hint 1: declined: it would lose data',
    ['"skip ""x""": it would lose data', 'whether the hint "a = 1" was applied'],
  ],
  [() => new Promise(() => {}), ['no reply within 0.02 s']],
  [() => Promise.reject(new Error('no credit')), ['no credit']],
  [() => ' ', ['is empty']],
])('any function can be the model, case %#', async (model, messages) => {
  const { problems } = await askModel(interpret('skip "x"; a = 1'), { sample: samples.sales, model, timeoutMs: 20 });
  expect(problems.map(({ message }) => message)).toEqual(messages.map((part) => expect.stringContaining(part)));
});
