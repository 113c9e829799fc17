import { interpret, sampleFromCsv } from 'clausewise/data-hints';
import { describe, expect, test } from 'vitest';
import { samples } from './fixtures.js';

const { missions, invoices, sales, clinic } = samples;

describe('the pipeline', () => {
  test.each([
    ['column 2 is probably an integer', 'TYPE', 'assign', 'speculative'],
    ['rename column 2 to b', 'NAMING', 'rename', 'certain'],
    ['the last folder must be "x"', 'STRUCTURE', 'validate', 'certain'],
    ['maybe skip lines starting with #', 'FILTER', 'skip', 'speculative'],
    ['calculate the total', 'COMPUTATION', 'compute', 'certain'],
  ])('%s', (hint, intent, action, certainty) => expect(interpret(hint)).toMatchObject({ intent, action, certainty }));

  test('entities have their spans', () => {
    const text =
      'segment("A-*") = a\nignore lines starting with #; column 2 is a date; b is c times 2; NA means missing';
    expect(interpret(text).entities.map(({ kind, from, to }) => `${kind} ${text.slice(from, to)}`)).toEqual([
      'segment segment("A-*")',
      'pattern "A-*"',
      'pattern #',
      'column column 2',
      'type a date',
      'computation c times 2',
      'literal NA',
    ]);
  });

  test.each([
    ['the second folder is the client', undefined, 'MEDIUM 75: understood 50, single_reading 25'],
    ['the second folder is client_id', undefined, 'HIGH 90: understood 50, single_reading 25, domain_keyword 15'],
    [
      'skip "x"',
      undefined,
      'HIGH 100: understood 50, exact_reference 30, single_reading 25, structured_syntax 10, most -15',
    ],
    ['the second folder is client_id', missions, 'LOW 65: understood 50, domain_keyword 15, several_readings 0'],
    [
      'column 1 is text, give or take',
      undefined,
      'LOW 69: understood 50, exact_reference 30, single_reading 25, type_keyword 20, words_left_over -56',
    ],
    ['make it nicer', undefined, 'AMBIGUOUS 0: '],
  ])('confidence of %s', (hint, sample, expected) => {
    const { band, score, factors } = interpret(hint, { sample }).confidence;
    expect(`${band} ${score}: ${factors.map(({ name, points }) => `${name} ${points}`).join(', ')}`).toBe(expected);
  });

  test('comments, blank lines, curly quotes and CRLF change nothing', () => {
    const text = '\uFEFF# mine; all mine\r\n\r\n COLUMN(“a;b”)->"B ""2""" # why\r\nn = -1.50;;code=007\r\n';
    expect(interpret(text)).toMatchObject({
      structured: ['column("a;b") -> "B ""2"""', 'n = -1.5', 'code = "007"'],
      problems: [],
    });
  });

  test('a later hint can use the name that an earlier one gave', () => {
    expect(interpret('rename amt to amount; amount is a float', { sample: sales }).structured[1]).toBe(
      'column("amt") : float',
    );
  });

  test('labeling takes other English as context', () => {
    expect(
      interpret('billing for the clinic, if paid; amt is a float', { sample: sales, wizard: 'labeling' }),
    ).toMatchObject({
      structured: ['context "billing for the clinic, if paid"', 'column("amt") : float'],
      escalation: { status: 'YAML_OK' },
      problems: [],
    });
  });
});

describe('questions', () => {
  const answered = (hint, sample, answers) => interpret(hint, { sample, answers });

  test('an ordinal shows the real values of its three readings', () => {
    const hint = 'the second folder is the mission name';
    expect(answered(hint, missions).questions[0].options.map(({ id, description }) => [id, description])).toEqual([
      ['2', 'missions'],
      ['-3', 'mission_042, mission_043'],
      ['-2', '2024-01-15, 2024-01-16'],
    ]);
    expect(answered(hint, missions, { hint1: '-3' })).toMatchObject({
      structured: ['segment(-3) = mission_name'],
      questions: [],
    });
    expect(answered(hint, missions, { hint1: '7' }).structured).toEqual([]);
  });

  test('words that are left over are reported, and the rest waits', () => {
    const hint = 'rename amt to amount and make it nicer';
    expect(answered(hint, sales)).toMatchObject({
      structured: [],
      unread: ['make it nicer'],
      problems: [{ code: 'unread_words' }],
    });
    expect(answered(hint, sales, { hint1: 'yes' })).toMatchObject({
      structured: ['column("amt") -> amount'],
      unread: ['make it nicer'],
    });
    expect(answered(hint, sales, { hint1: 'no' })).toMatchObject({ structured: [], unread: [hint], questions: [] });
  });

  test('one answer may raise the next question', () => {
    const hint = 'the date column is a date';
    const [order] = answered(hint, clinic, { hint1: 'dob' }).questions;
    expect(order.options[0].description).toBe('03/04/1980 is 1980-04-03');
    expect(answered(hint, clinic, { hint1: 'dob', [order.id]: 'date_mdy' }).structured).toEqual([
      'column("dob") : date_mdy',
    ]);
  });
});

describe('problems', () => {
  test.each([
    ['', undefined, 'empty', 'The hint is empty'],
    ['column(2 : date', undefined, 'unrecognised_syntax', 'column(2 : date'],
    ['segment(2) : dat', undefined, 'unrecognised_syntax', '`date`'],
    ['amt is not a date', sales, 'unrecognised_syntax', 'negation or condition in it ("not")'],
    ['segment(0) = a', undefined, 'segment_out_of_bounds', 'Use 1 for the first'],
    ['segment 9 is the id', missions, 'segment_out_of_bounds', 'Use 1 to 5'],
    ['segment("client-*") = a', invoices, 'segment_out_of_bounds', 'spelling and case'],
    ['vendr is text', sales, 'unknown_column', 'Did you mean "vendor"?'],
    ['column(6) : date', sales, 'unknown_column', 'Use 1 to 5'],
    ['compute a from b, b from 1', sales, 'unknown_column', 'no field named "b"'],
    ['txn_date is month first', sales, 'incompatible_type', '"15/01/2024". The values look like date_dmy'],
    ['segment(1) = "var"', missions, 'unexpected_value', '"data" here, not "var"'],
    ['segment(3) = a; segment(-3) = b', missions, 'conflict', '`segment(3) = a` and `segment(-3) = b`'],
    ['a = 1; compute a from 2', undefined, 'conflict', '`a = 1` and `compute a from 2`'],
    ['rename amt to vendor', sales, 'conflict', 'would hide the field vendor'],
    ['@quartre_expansion', undefined, 'unknown_template', 'Did you mean @quarter_expansion?'],
    ['look up the vendor in the CRM', sales, 'outside_lookup', 'Join that data'],
    ['column(1) : date', missions, 'wrong_wizard', 'Use segment'],
    ['skip "(?=a)"', undefined, 'bad_pattern', 'not a regular expression'],
    ['x'.repeat(4001), undefined, 'too_long', '4000'],
    ['a = 1;'.repeat(1001), undefined, 'too_long', '1000'],
  ])('%#: %.40s', (hint, sample, code, message) => {
    const { problems, structured } = interpret(hint, { sample });
    expect(problems).toEqual([{ code, severity: 'error', message: expect.stringContaining(message) }]);
    expect(structured.filter((one) => one !== 'compute b from 1')).toEqual([]);
  });

  test.each([
    'column(1) -> b; column(2) -> a',
    'column(1) : integer; column("a") : integer',
    'column(1) : integer; missing "?"; skip "^#"',
    'column(2) : date; column(2) : date_iso',
  ])('%s is in order', (hint) => {
    const sample = sampleFromCsv(hint.includes('?') ? 'a,b\n1,x\n?,y\n#,z\n' : 'a,b\n1,2024-01-01\n');
    expect(interpret(hint, { sample }).problems).toEqual([]);
  });
});

describe('templates', () => {
  const templates = {
    mine: { description: '', hint: 'rename amt to amount\n@european_dates' },
    loop: { description: '', hint: '@loop; @loop' },
  };

  test("a user's may hold English and other templates", () => {
    expect(interpret('@mine', { templates }).structured).toEqual([
      'column("amt") -> amount',
      'columns(date) : date_dmy',
    ]);
  });

  test('one that uses itself, or is for another wizard, is refused', () => {
    expect(interpret('@loop', { templates }).problems[0].message).toContain('never stops');
    expect(interpret('@client_prefix', { wizard: 'parser' }).problems[0].message).toContain(
      'pathfinder and semantic_path',
    );
  });
});
