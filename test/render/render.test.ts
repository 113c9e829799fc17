import { stripVTControlCharacters } from 'node:util';
import { render } from 'clausewise';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { schema, sqlAt } from '../support/books.js';
import { seeded } from '../support/seeded.js';

function blocksAt(marked, mode) {
  const { doc, cursor } = sqlAt(marked, { mode, schema });
  return doc.explain(cursor);
}

const SHAPES = {
  hint_block: blocksAt('sel‸ect * from book'),
  hint_block_with_concept: blocksAt(
    'add 1:n relationship from author.id to book.author_id on del‸ete cascade',
    'simple',
  ),
  hint_block_with_error_and_concept: blocksAt('select * from book where price = nu‸ll'),
  hint_block_with_long_example: blocksAt('create trig‸ger'),
  error_block: blocksAt('sel‸ec 1'),
  slot_prose: blocksAt('‸', 'simple'),
};

describe.each(Object.entries(SHAPES))('%s', (shape, blocks) => {
  test.each([
    ['text', 'txt'],
    ['ansi', 'ansi'],
    ['markdown', 'md'],
  ])('as %s', (format, extension) =>
    expect(`${render(blocks, { format })}\n`).toMatchFileSnapshot(`../../snapshots/${shape}.${extension}`),
  );
});

test('no line is wider than asked, and colour changes nothing else', () => {
  const blocks = [...Object.values(SHAPES).flat(), ...blocksAt('create table 図書館の本の一覧表 (題名 uni‸que)')];
  const property = fc.property(fc.integer({ min: 10, max: 120 }), (width) => {
    const text = render(blocks, { width });
    expect(text.split('\n').filter((line) => stringWidth(line) > width)).toEqual([]);
    expect(stripVTControlCharacters(render(blocks, { width, format: 'ansi' }))).toBe(text);
  });
  fc.assert(property, seeded(25));
});

describe("a user's name stays text", () => {
  const named = (name) => blocksAt(`create table "${name}" (a uni‸que)`).slice(1);

  test.each(['text', 'ansi', 'markdown'])('in %s, where it cannot drive a terminal', (format) => {
    expect(render(named('\x1b[2J\x07\x9b'), { format })).toContain('␛');
    expect(render(named('\x1b[2J\x07\x9b'), { format })).not.toContain('\x1b[2J');
  });

  test('in Markdown, where it cannot be HTML, a link or a heading', () => {
    const markdown = render(named('<img src=x> [a](b) ` *c*\n# d'), { format: 'markdown', width: 200 });
    expect(render(named('x # y'), { format: 'markdown', width: 10 })).not.toMatch(/^(> )?# /m);
    expect(markdown).toContain(String.raw`\<img src=x\> \[a\](b) \` \*c\* # d`);
  });
});

test('no blocks give no text', () => expect(render([])).toBe(''));
