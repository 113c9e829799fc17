import {
  createElicitationContext,
  createElicitationQuestion,
  createQuestion,
  fromAskUserQuestion,
  fromMcpForm,
  handleElicitationResponse,
  responsesFromAskUserQuestion,
  responsesFromMcp,
  selectRequest,
  textRequest,
  toAskUserQuestion,
  toMcpForm,
} from 'clausewise/clarify';
import { describe, expect, test } from 'vitest';

const dimensions = createElicitationQuestion('missing_dimensions');
const extras = selectRequest({
  id: 'extras',
  question: 'Extras?',
  multiSelect: true,
  options: ['a, b', 'c', 'd', 'e', 'f'],
});
const note = textRequest({ id: 'note', header: 'A note for the driver', question: 'Note?', required: false });
const questions = [dimensions, extras, note];
const valuesOf = (responses) => handleElicitationResponse(createElicitationContext(questions), responses);
const VALUES = { dimensions: { length: 1, width: 2, height: 3, unit: 'in' }, extras: ['a, b', 'f'] };

describe('MCP', () => {
  test('a form is flat, with free text in a field of its own', () => {
    const { properties, required } = toMcpForm(questions).requestedSchema;
    expect(Object.keys(properties)).toEqual(['dimensions', 'dimensions:other', 'extras', 'note']);
    expect(properties.dimensions.oneOf[0]).toEqual({ const: 'default', title: 'Default: 10x10x10 in' });
    expect(properties.extras).toMatchObject({ type: 'array', minItems: 1, items: { anyOf: { length: 5 } } });
    expect(required).toEqual(['extras']);
  });

  test('an accepted form resolves', () => {
    const content = { dimensions: 'custom', 'dimensions:other': '1x2x3', extras: ['a, b', 'f'] };
    expect(valuesOf(responsesFromMcp(questions, { action: 'accept', content }))).toEqual(VALUES);
  });

  test('a form for revision 2025-06-18 has only enums, and a tick for each of several choices', () => {
    const { properties, required } = toMcpForm(questions, undefined, undefined, '2025-06-18').requestedSchema;
    expect(JSON.stringify(properties)).not.toMatch(/oneOf|anyOf|array/);
    expect([properties.dimensions.enum[0], properties.dimensions.enumNames[0]]).toEqual([
      'default',
      'Default: 10x10x10 in',
    ]);
    expect([properties['extras:5'], required]).toEqual([{ type: 'boolean', title: 'f', description: 'Extras?' }, []]);
    const ticks = { 'extras:1': true, 'extras:2': false, 'extras:5': true };
    const content = { dimensions: 'custom', 'dimensions:other': '1x2x3', ...ticks };
    expect(valuesOf(responsesFromMcp(questions, { action: 'accept', content }))).toEqual(VALUES);
  });

  test.each(['accept', 'decline', 'cancel'])('%s with no content answers nothing', (action) => {
    expect(responsesFromMcp([dimensions, extras], { action })).toEqual([]);
  });

  test('a form gives its questions back', () => {
    const outline = ({ id, header, question, options, allowFreeText, multiSelect, required }) => [
      [id, header, question, allowFreeText, multiSelect, required],
      options.map((option) => option.id),
    ];
    expect(fromMcpForm(toMcpForm(questions)).map(outline)).toEqual(questions.map(outline));
  });

  test("another server's booleans and enums are read", () => {
    const properties = { sure: { type: 'boolean' }, size: { type: 'string', enum: ['s'], enumNames: ['Small'] } };
    expect(fromMcpForm({ message: 'Well?', requestedSchema: { type: 'object', properties } })).toMatchObject([
      { question: 'Well?', options: [{ value: true }, { value: false }], required: false },
      { options: [{ id: 's', label: 'Small' }] },
    ]);
  });
});

describe('AskUserQuestion', () => {
  test('its limits are kept', () => {
    const shown = toAskUserQuestion(questions).questions;
    expect(shown.map(({ header, options }) => [header, options.length])).toEqual([
      ['Dimensions', 3],
      ['extras', 4],
      ['A note for…', 2],
    ]);
    expect(shown[1].question).toBe('Extras? Also possible: f');
    expect(() => toAskUserQuestion([...questions, ...questions])).toThrow('1 to 4 questions, not 6');
  });

  test('answers resolve, and an option that only fills the list answers nothing', () => {
    const [first, second, third] = toAskUserQuestion(questions).questions;
    const answers = { [first.question]: '1x2x3', [second.question]: 'a, b, f', [third.question]: 'Skip' };
    expect(valuesOf(responsesFromAskUserQuestion(questions, answers))).toEqual(VALUES);
  });

  test('questions and options that read alike are told apart', () => {
    const options = ['x', 'y'].map((id) => ({ id, label: 'id' }));
    const twins = ['a', 'b'].map((id) => createQuestion({ id, question: 'Which?', options }));
    expect(responsesFromAskUserQuestion(twins, { 'Which? (b)': 'id (y)' })).toMatchObject([
      { questionId: 'b', selectedOptions: ['y'] },
    ]);
  });

  test('its input makes a round trip', () => {
    const input = toAskUserQuestion([createElicitationQuestion('missing_service')]);
    expect(toAskUserQuestion(fromAskUserQuestion(input))).toEqual(input);
  });
});
