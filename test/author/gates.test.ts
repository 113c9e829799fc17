import { checkLanguage, loadLanguage } from 'clausewise/author';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';

const grammar = `G {
  Loud = Form<"say", Shout>
  Quiet = Form<"say", Say>
  Shout = Say Concept<"volume", "!">?
  Say = "say" Hinted<"word", word>
  word = letter+
  Form<id, body> = body
  Concept<topic, body> = body
  Hinted<mode, body> = body
}`;
const modes = { loud: { start: 'Loud' }, quiet: { start: 'Quiet' } };
const block = (example) => ({ what: 'What.', example, concept: 'Why.' });

function problemsWith({ cmd = { say: block('say hi') }, concept = { volume: block('say hi!') }, ...rest } = {}) {
  const strings = stringify(
    { hint: { cmd, concept }, slot: { word: 'a word' }, ...rest },
    { aliasDuplicateObjects: false },
  );
  return checkLanguage({ grammar, modes, strings }).map(({ key, problem }) => `${key} ${problem}`);
}

describe('the gates', () => {
  test('pass a catalogue that fits its grammar', () => expect(problemsWith()).toEqual([]));

  test.each([
    [{ slot: {} }, 'slot.word is missing for mode loud, quiet'],
    [{ cmd: { say: block({ loud: 'say hi' }) } }, 'hint.cmd.say.example is missing for mode quiet'],
    [{ slot: { word: 'a word', spare: 'more' } }, 'slot.spare belongs to no marker in the grammar'],
    [{ slot: { word: 'a {kind} word' } }, 'slot.word has a placeholder, which nothing fills'],
    [
      { concept: { volume: { ...block('say hi!'), what: { loud: 'A.', quiet: 'B.' } } } },
      'hint.concept.volume.what.quiet is for mode quiet, which does not reach its marker',
    ],
    [
      { concept: { volume: block('say hi') } },
      'hint.concept.volume.example does not contain its own subject in mode loud',
    ],
    [{ cmd: { say: block('say hi!') } }, expect.stringContaining('hint.cmd.say.example does not parse in mode quiet')],
    [{ message: { 'word.rude': 'Mind your words.' } }, 'hint.err.word.rude is missing, though a message has its code'],
  ])('catch %j', (change, problem) => expect(problemsWith(change)).toEqual([problem]));
});

test.each([
  ['hint:\n  cmd:\n    say:\n      example: say hi', 'strings:3: hint.cmd.say has no `what`. Write: what: …'],
  ['hint:\n  err:\n    a.b:\n      what: x\n      exmaple: y', 'strings:5: hint.err.a.b.exmaple is not a known key'],
  ['slot:\n  a: x\n  word: " "', 'strings:3: slot.word must not be blank'],
  ['slot:\n  word: 7', 'strings:2: slot.word must be text'],
  ['slot:\n  word: a\n  word: b', 'strings:3: Map keys must be unique'],
])('a bad catalogue is refused with its file, line and key: %j', (strings, complaint) => {
  expect(() => loadLanguage({ grammar, strings })).toThrow(complaint);
});

test('a first rule that is only a part of another is reported, unless it is named', () => {
  const grammar = 'Sums {\n Value = digit+\n Program = Print*\n Print = "print" Value\n}';
  expect(checkLanguage({ grammar })).toMatchObject([{ line: 3, problem: expect.stringContaining('Move Program') }]);
  expect(checkLanguage({ grammar, modes: { sums: { start: 'Value' } } })).toEqual([]);
});

test('a phrase for a kind of name that the grammar lacks is reported', () => {
  const grammar = 'Names { Let = "let" Declares<"variable", name>\n name = letter+\n Declares<kind, body> = body }';
  const problems = checkLanguage({ grammar, strings: 'phrase: { kind.varible: value, kind.variable: value }' });
  expect(problems.map(({ key }) => key)).toEqual(['phrase.kind.varible']);
});
