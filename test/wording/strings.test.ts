import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadQuestionPack } from 'clausewise/author';
import {
  ClarificationManager,
  planElicitation,
  resolveResponse,
  responsesFromAskUserQuestion,
  textRequest,
  toAskUserQuestion,
  toMcpForm,
} from 'clausewise/clarify';
import { buildPrompt, dataHints, describeOrigin, inheritHints, interpret, sampleFromCsv } from 'clausewise/data-hints';
import { openStore } from 'clausewise/store';
import { expect, test } from 'vitest';
import { strings as clarifyStrings } from '../../src/generated/clarify-strings.js';
import { strings as dataStrings } from '../../src/generated/data-hints-strings.js';
import { strings as storeStrings } from '../../src/generated/store-strings.js';
import { scratchFolder } from '../support/cli.js';

// wording.test.ts shows that each message can be replaced. These are the other texts.

const strings = Object.fromEntries(
  Object.keys({ ...clarifyStrings, ...dataStrings, ...storeStrings }).map((key) => [key, `«${key}»`]),
);
const sample = sampleFromCsv('id,day\n1,03/04/2024\n');
const textsOf = ({ header, question, options }) => [header, question, ...options.map(({ label }) => label)];

test('meanings, questions, confidence, templates and the prompt', () => {
  const read = interpret('id is text; day is a date', { sample, strings });
  expect(read.meanings).toEqual(['«here.type»']);
  expect(textsOf(read.questions[0]).join()).toMatch(/^(«phrase\.ask\.order[\w.]*»,?){4}$/);
  expect(read.confidence.factors[0].description).toBe('«detail.factor.understood»');
  expect(buildPrompt(read, { sample, strings })).toContain('<role>\n«phrase.prompt.role.parser»');
  expect(dataHints.open('@eu', { strings }).complete(3).items[0].detail).toBe('«detail.template.european_dates»');
  // The next call has the built-in text again.
  expect(interpret('id is text', { sample }).meanings[0]).not.toContain('«');
});

test('conflicts and origins of inherited hints', () => {
  const sourceHints = [{ id: 1, source: 'bank', hint: 'id is a float' }];
  const { questions } = inheritHints('id is text', { sample, sourceHints, strings });
  expect(questions[0]).toMatchObject({ header: '«phrase.conflict.header»', question: '«phrase.conflict»' });
  expect(describeOrigin({ level: 'file' }, { phrase: { 'origin.file': 'diese Datei' } })).toBe('diese Datei');
});

test('questions and their answers', () => {
  const question = textRequest({ id: 'size', question: 'How big?', placeholder: '10x12' });
  expect(() => resolveResponse(question, { questionId: 'size' }, strings)).toThrow('«message.response.unanswered»');
  expect(toMcpForm([question], '', strings).requestedSchema.properties.size.description).toContain('«');
  const [asked] = toAskUserQuestion([question], strings).questions;
  expect(asked.options[1].label).toBe('«phrase.filler.skip»');
  expect(responsesFromAskUserQuestion([question], { [asked.question]: asked.options[1].label }, strings)).toEqual([]);
  expect(
    planElicitation({ needsClarification: true }, [], { name: 'none', templates: {} }, strings).questions,
  ).toMatchObject([{ question: '«phrase.open»' }]);
  const manager = new ClarificationManager({ strings });
  expect(() => manager.complete(manager.create([question]).id)).toThrow('«message.response.unanswered»');
  expect(() => loadQuestionPack('name: x\ntemplates: {}\nodd: 1', 'x.yaml', strings)).toThrow(
    '«message.pack.unknown_key»',
  );
});

test('the store', () => {
  const folder = scratchFolder();
  const store = openStore({ folder, strings });
  expect(() => store.sourceHints.add({ source: ' ', hint: 'x = 1' })).toThrow('«message.store.bad_name.source»');
  expect(store.templates.list()[0].description).toBe('«detail.template.quarter_expansion»');
  writeFileSync(join(folder, 'hint_templates.yaml'), 'templates:\n  mine: {}\n');
  expect(() => store.templates.list()).toThrow('«phrase.yaml.no_hint»');
  writeFileSync(join(folder, 'hints.db'), 'not a database');
  expect(() => store.sourceHints.list()).toThrow('«message.store.damaged»');
});
