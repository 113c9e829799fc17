import { interpret } from 'clausewise/data-hints';
import { expect, test } from 'vitest';
import { fixture } from './fixtures.js';

const { samples, cases } = fixture('cases');

test.each(cases)('$hint', ({ hint, sample, ...expected }) => {
  const { structured, intent, confidence, escalation, problems, questions } = interpret(hint, {
    sample: samples[sample],
  });
  const codes = problems.map(({ code }) => code);
  expect({
    structured,
    intent,
    band: confidence.band,
    escalates: escalation.status === 'PYTHON_REQUIRED',
    problem: codes.find((code) => code === expected.problem),
    asks: questions.length > 0,
  }).toMatchObject({ asks: false, ...expected });
  if (!expected.problem && structured.length > 0) expect(codes).toEqual([]);
});
