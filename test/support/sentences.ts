import { compileGrammars } from 'clausewise/author';
import { tokenTest } from 'clausewise/toolkit';
import fc from 'fast-check';

/** Every property runs on the same seed, so that a failure can be repeated. */
export const seeded = (numRuns) => ({ numRuns, seed: 20_240_229 });

const SAMPLES = [
  ...['book', 'author', 'id', 'title', 'name', 'b', 'key', '"order line"', '[a b]', '`c`', 'größe', 'int'],
  ...["'text'", "'it''s'", "'a;b'", '1', '20', '1.5e3', '0x1F', "x'0A'", '?', '?1', ':id', '@p', '.mode csv'],
  'left natural',
];
const DEEP_ENOUGH = 28;

/** Sentences made by following a grammar. Lookaheads are ignored, so a few do not parse. */
export function sentencesOf(source, grammarName, startRule) {
  const table = compileGrammars(source)[grammarName];
  const { rules } = table;
  const cost = leastCosts(rules);
  const samples = new Map();
  const samplesOf = ({ name }) =>
    samples.get(name) ?? samples.set(name, SAMPLES.filter(tokenTest(table, name))).get(name);

  const write = (expression, pick, depth) => {
    const again = (part) => write(part, pick, depth);
    const times = (least, most) => (depth > DEEP_ENOUGH ? least : least + Math.max(0, pick(most - least + 3) - 2));
    switch (expression.op) {
      case 'text':
        return [expression.text];
      case 'range':
        return [String.fromCodePoint(expression.from)];
      case 'sequence':
        return expression.items.flatMap(again);
      case 'choice': {
        const { items } = expression;
        return again(
          depth > DEEP_ENOUGH
            ? items.reduce((one, other) => (cost(other) < cost(one) ? other : one))
            : items[pick(items.length)],
        );
      }
      case 'optional':
        return depth <= DEEP_ENOUGH && pick(2) ? again(expression.body) : [];
      case 'star':
        return Array.from({ length: depth > DEEP_ENOUGH / 3 && pick(4) ? 0 : times(0, 1) }, () =>
          again(expression.body),
        ).flat();
      case 'plus':
        return Array.from({ length: times(1, 2) }, () => again(expression.body)).flat();
      case 'not':
      case 'ahead':
      case 'end':
        return [];
      case 'any':
      case 'unicode':
        return ['a'];
      case 'apply': {
        const rule = rules[expression.rule];
        const own = rule.token && !rule.parameterised ? samplesOf(rule) : [];
        if (own.length > 0 && own.join() !== rule.name) return [own[pick(own.length)]];
        const tokens = write(rule.body, pick, depth + 1);
        return rule.token ? [tokens.join('')] : tokens;
      }
      default:
        return again(expression.body);
    }
  };

  const start = { op: 'apply', rule: rules.findIndex(({ name }) => name === startRule) };
  // The numbers are the choices made along the way. Shrinking them shortens the sentence.
  const tokens = fc.array(fc.noBias(fc.nat(9999)), { minLength: 1, maxLength: 120, size: 'max' }).map((choices) => {
    let used = 0;
    return write(start, (count) => (choices[used++] ?? 0) % count, 0);
  });
  const sentences = tokens.map((own) => own.join(' '));
  const prefixes = fc.tuple(sentences, fc.nat()).map(([text, length]) => text.slice(0, length % (text.length + 1)));
  const mutations = fc
    .tuple(tokens, tokens, fc.nat(), fc.nat(), fc.nat(5), fc.constantFrom(...'(),.\'"*;'))
    .map(([own, other, place, source, kind, symbol]) => {
      const at = place % own.length;
      const stranger = other[source % other.length];
      const replacements = [
        [],
        [stranger],
        [stranger, own[at]],
        [own[at], own[at]],
        [own[at].slice(1)],
        [symbol, own[at]],
      ];
      return own.toSpliced(at, 1, ...replacements[kind]).join(' ');
    });
  return { sentences, prefixes, mutations, all: fc.oneof(sentences, prefixes, mutations) };
}

/** How many rules an expression must apply at the least, which lets a deep sentence be brought to an end. */
function leastCosts(rules) {
  const costs = rules.map(() => Infinity);
  const cost = (expression) => {
    if (expression.op === 'apply') return rules[expression.rule].token ? 1 : 1 + costs[expression.rule];
    if (expression.op === 'choice') return Math.min(...expression.items.map(cost));
    if (expression.op === 'sequence') return expression.items.reduce((sum, item) => sum + cost(item), 0);
    return ['plus', 'mark', 'nested', 'lexical'].includes(expression.op) ? cost(expression.body) : 0;
  };
  for (let round = 0; round < 30; round++) for (const [index, { body }] of rules.entries()) costs[index] = cost(body);
  return cost;
}
