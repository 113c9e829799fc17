import Sqlite from 'better-sqlite3';
import { sql } from 'clausewise/sql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';

const CHAINS = ['Or', 'And', 'Bitwise', 'Sum', 'Product', 'Concatenation'];

/** The expression with brackets around each step, in the order that its tree gives. */
function bracketed(node) {
  const inner = (own) => (own.children.length > 0 ? bracketed(own) : own.text);
  if (CHAINS.includes(node.rule)) {
    const [first, ...rest] = node.operands.map(bracketed);
    return rest.reduce((left, right, index) => `(${left} ${node.operators[index].text} ${right})`, first);
  }
  if (node.tests) return node.tests.reduce((left, own) => `(${left} ${bracketed(own)})`, bracketed(node.subject));
  const text = node.children.map(inner).join(' ');
  return ['Not', 'Unary', 'Collated'].includes(node.rule) ? `(${text})` : text;
}

const operand = fc
  .tuple(fc.constantFrom('', '', '', '- ', '~ ', 'not '), fc.constantFrom('0', '1', '2', '3', '7', 'null', "'2'"))
  .map((parts) => parts.join(''));
const binary = fc.constantFrom(...'or,and,=,<>,is,is not,like,<,>=,&,|,<<,+,-,*,/,%,||,between 1 and'.split(','));
const postfix = fc.constantFrom('isnull', 'not null', 'is null', 'is not null', 'in (1, 2)', 'collate nocase');
const step = fc.oneof({ weight: 4, arbitrary: fc.tuple(binary, operand).map((parts) => parts.join(' ')) }, postfix);

test('an expression read by its tree has the value that SQLite gives it', () => {
  const database = new Sqlite(':memory:');
  const resultOf = (expression) => database.prepare(`select ${expression}`).pluck().get();
  const property = fc.property(operand, fc.array(step, { minLength: 2, maxLength: 5 }), (first, steps) => {
    const text = [first, ...steps].join(' ');
    const { expr } = sql.open(`select ${text}`).tree.children[0].command.parts[0].results.items[0];
    expect(expr.text).toBe(text);
    expect(resultOf(bracketed(expr)), bracketed(expr)).toBe(resultOf(text));
  });
  fc.assert(property, seeded(3000));
});

test('a long run of operators makes no deep tree', () => {
  expect(sql.open(`select ${'1 + 2 * 3 or '.repeat(10_000)} 4`).diagnostics()).toHaveLength(0);
});
