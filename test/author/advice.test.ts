import { checkLanguage, loadLanguage } from 'clausewise/author';
import { describe, expect, test } from 'vitest';

const HINTED = 'Hinted<mode, body> = body';
const grammar = `G { Go = Hinted<"a", digit>  ${HINTED} }`;

function thrownBy(source) {
  try {
    return loadLanguage(source);
  } catch (error) {
    return error;
  }
}

describe('a marker', () => {
  test.each([
    'Form<"a", b>',
    'Concept<"a", b>',
    'Hinted<"a", b>',
    'Field<"a", b>',
    'Scope<b>',
    'Declares<"a", b>',
    'Declares<"a", b> Refers<"a", b>',
    'concept<"a", b> hinted<"a", b> declares<"a", b> refers<"a", b>',
  ])('that is not declared gets the rules that make %s load', (use) => {
    const withRules = (rules) => `G { A = ${use}\n b = "b"\n ${rules} }`;
    const { write, message } = thrownBy({ grammar: withRules('') });
    expect(message).toContain(`Write: ${write}`);
    expect(checkLanguage({ grammar: withRules(write) }).filter(({ key }) => key === '')).toEqual([]);
  });

  test.each([
    ['A = Hint<"a", digit>', 'Did you mean the marker Hinted?'],
    ['a = form<"a", digit>', 'Form has no lexical twin'],
    ['a = Hinted<"a", digit>', 'Write: hinted<mode, body> = body'],
    ['A = Hinted<digit>', 'got 1). Write: Hinted<"mode", Body>'],
    ['A = Hinted<room, digit>', 'Write: Hinted<"room", Body>'],
    ["A = Hinted<'a', digit>", 'Write: Hinted<"mode", Body>'],
    ['A = Hinted<"a", digit digit>', 'Give those parts a rule of their own'],
    ['A = Form<"a", digit>  Form<body> = body', 'Write: Form<id, body> = body'],
    ['', 'Parsing starts from the first rule, Hinted'],
  ])('in %j is refused with advice', (rules, advice) => {
    expect(() => loadLanguage({ grammar: `G { ${rules}\n ${HINTED} }` })).toThrow(advice);
  });

  test.each([
    [`A = Hinted<digit, "a">\n${HINTED}`, [{ line: 1, write: 'Hinted<"mode", Body>' }]],
    ['A = Scope<"a", digit>\nScope<kind, body> = body', [{ line: 2, write: 'Scope<body> = body' }]],
    ['A = digit\nB = Refers<"a", digit>\nRefers<kind, body> = body', [{ line: 2, write: 'Declares<"a", Body>' }]],
    ['A = Field<"a", digit>\nField<name, value> = name ":" value', []],
  ])('that marks nothing is found by the check, and an ordinary rule is not: %j', (rules, problems) => {
    expect(checkLanguage({ grammar: `G { ${rules} }` })).toMatchObject(problems);
  });
});

describe('YAML', () => {
  const proseOf = (strings) => loadLanguage({ grammar, strings }).open('').slotAt(0).prose;
  const TEXTS = [
    'Note: this',
    'like this:',
    '`n` steps',
    '{n} steps',
    '{n}',
    '[n] steps',
    '@user',
    '*all* of it',
    '*all',
    '"a" or "b"',
    "'tis so",
    '> 5',
    '- or +',
    '#fff',
    '42',
    'true',
    '{"a": 1}',
  ];

  test.each(TEXTS)('gets the line that makes %j a text', (text) => {
    const [{ line, write }] = thrownBy({ grammar, strings: `slot:\n  a: ${text}\n  b: more` }).complaints;
    expect([line, proseOf(`slot:\n  ${write}`)]).toEqual([2, text]);
  });

  test.each(['red, green or blue', 'Note: this', '`n` steps', 'some {n} steps', 'steps {n}'])(
    'gets the same for %j between braces',
    (text) => {
      const [{ write }] = thrownBy({ grammar, strings: `slot: { b: more, a: ${text}, c: last }` }).complaints;
      expect(proseOf(`slot: { ${write} }`)).toBe(text);
    },
  );

  test.each(['a colour, as in #fff', '!= or =', '&rest of it'])(
    'that drops a part of %j is found by the check',
    (text) => {
      const [{ line, write }] = checkLanguage({ grammar, strings: `slot:\n  a: ${text}` });
      expect([line, proseOf(`slot:\n  ${write}`)]).toEqual([2, text]);
    },
  );

  test.each([
    ['slot:\n\ta: x', 'strings:2: This line is indented with a tab'],
    ['slot:\n\u00A0\u00A0a: x', 'strings:2: This line has a no-break space'],
    ['detail: &all\n  a: x\nslot:\n  <<: *all', 'strings:4: `<<` merges nothing'],
    ['slot:\n  a:x', 'Write: a: x'],
    ['slot:\n  a:x\n  b: y', 'Write: a: x'],
    ["slot:\n  a: 'it's so'", 'Write: a: "it\'s so"'],
    ['slot:\n  a: "\\d+"', "Write: a: '\\d+'"],
    ['slot:\n  a: "open\n  b: y', 'strings:2: This quote is never closed. Write: a: "open"'],
    ['slot:\n  a: x\nslot:\n  b: y', '`slot` is here twice'],
    ['slot:\n  a: one\n  two', 'write `key: >-`'],
    ['slot.a: x', 'Write: slot: { a: … }'],
    ['hint:\n  form: {}', 'The keys here are `cmd`, `err`, `concept`'],
    ['hint:\n  cmd:\n    go: Goes.', 'Write: go: { what: "Goes." }'],
  ])('%j is refused with advice', (strings, advice) => {
    expect(() => loadLanguage({ grammar, strings })).toThrow(advice);
  });

  test('may have comments, aliases, and a no-break space in a text', () => {
    const strings = 'detail:\n  b: &text >-\n    Note:\u00A0this\nslot:\n  a: *text # the same\nfix:\n  c: plain # too';
    expect([checkLanguage({ grammar, strings }), proseOf(strings)]).toEqual([[], 'Note:\u00A0this']);
  });

  test('that a marker lacks is shown', () => {
    const source = {
      grammar: 'G { A = Form<"a.b", digit>  Form<id, body> = body }',
      strings: 'message: { c.d.e: No. }',
    };
    expect(checkLanguage(source).map(({ write }) => write)).toEqual([
      ...['what', 'example', 'concept'].map((field) => `hint: { cmd: { a.b: { ${field}: … } } }`),
      'hint: { err: { c.d: { what: … } } }',
    ]);
  });
});

test('the check finds the fields that the grammar never brings into play', () => {
  const highlights = { name: 'type', go: 'type', nme: 'type' };
  const problems = checkLanguage({ grammar: 'G { Go = "go" name  name = letter+ }', highlights, candidates: () => [] });
  expect(problems.map(({ problem }) => problem.split(',')[0])).toEqual([
    '`highlights` has the key nme',
    '`candidates` is never called',
  ]);
});

test.each([
  [grammar, 'A language is loaded from `{ grammar }`'],
  [{}, '`grammar` must be source text, not undefined'],
  [{ grammar: Buffer.from(grammar) }, "with the encoding 'utf8'"],
  [{ grammar: 'lights.ohm' }, 'not the name of a file'],
  [{ grammar: 'Go = "go"' }, 'Write: Greeting {'],
  [{ grammar: 'G { Go = “go” }' }, 'This is a curly quote'],
  [{ grammar: 'G { Go =\u00A0"go" }' }, 'This is a special space'],
  [{ grammar, strings: '```yaml\nslot: {}\n```' }, 'a fence of Markdown'],
  [{ grammar, strings: { slot: {} } }, '`strings` must be source text, not an object'],
  [{ grammar, modes: ['a'] }, '`modes` must be an object'],
  [{ grammar, modes: { start: 'Go' } }, 'start must be an object'],
  [{ grammar, modes: { a: { grammar: 'H' } } }, 'there is no grammar named H. The choices are `G`'],
  [{ grammar, chek: () => [] }, 'Write `check`'],
])('a wrong source is refused by name (%#)', (source, message) => {
  expect(() => loadLanguage(source)).toThrow(message);
});
