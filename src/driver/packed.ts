import type { Expression, Rule, RuleTable } from './rule-table.js';

// A rule table in a quarter of the space, for those that ship with the package.

const HOLDERS = ['sequence', 'choice', 'optional', 'star', 'plus', 'not', 'ahead', 'lexical', 'nested'] as const;
const FLAGS = [
  'syntactic',
  'token',
  'parameterised',
  'passesOn',
  'recursive',
  'leftRecursive',
  'continues',
  'retried',
] as const;

/** The index of a rule, a text, a text in any case, a holder with its parts, or a marker. Others are as they were. */
type Packed = number | string | [string] | [number, ...Packed[]] | (Omit<Expression, 'body'> & { body?: Packed });

type PackedRule = [name: string, flags: number, body: Packed, description?: string];

type PackedTable = Omit<RuleTable, 'start' | 'rules'> & { rules: PackedRule[] };

export function pack({ rules, shapes, unions }: RuleTable): PackedTable {
  const packed = (expression: Expression): Packed => {
    if (expression.op === 'apply') return expression.rule;
    if (expression.op === 'text') return expression.ignoreCase ? [expression.text] : expression.text;
    if (expression.op === 'mark') return { ...expression, body: packed(expression.body) };
    if ('items' in expression) return [HOLDERS.indexOf(expression.op), ...expression.items.map(packed)];
    return 'body' in expression ? [HOLDERS.indexOf(expression.op), packed(expression.body)] : expression;
  };
  const packedRules = rules.map((rule): PackedRule => {
    const flags = FLAGS.reduce((bits, flag, bit) => (rule[flag] ? bits | (1 << bit) : bits), 0);
    const body = packed(rule.body);
    return rule.description ? [rule.name, flags, body, rule.description] : [rule.name, flags, body];
  });
  const untyped = Object.entries(shapes).map(([kind, { required: _, ...shape }]) => [kind, shape]);
  return { rules: packedRules, shapes: Object.fromEntries(untyped), unions };
}

function unpacked(packed: Packed): Expression {
  if (typeof packed === 'number') return { op: 'apply', rule: packed };
  if (typeof packed === 'string') return { op: 'text', text: packed };
  if (!Array.isArray(packed))
    return (packed.body === undefined ? packed : { ...packed, body: unpacked(packed.body) }) as Expression;
  const first = packed[0];
  if (typeof first === 'string') return { op: 'text', text: first, ignoreCase: true };
  const op = HOLDERS[first] ?? 'sequence';
  return op === 'sequence' || op === 'choice'
    ? { op, items: packed.slice(1).map(unpacked) }
    : { op, body: unpacked(packed[1] ?? '') };
}

/** Takes the JSON of what `pack` gave, and reads it when its rules are first used. */
export function unpack(start: string, json: string): RuleTable {
  let table: Omit<RuleTable, 'start'> | undefined;
  const ruleOf = (packed: PackedRule): Rule => {
    const rule: Rule = { name: packed[0], body: unpacked(packed[2]) };
    for (let bit = 0; packed[1] >> bit > 0; bit++) if ((packed[1] >> bit) & 1) rule[FLAGS[bit] ?? 'token'] = true;
    if (packed[3]) rule.description = packed[3];
    return rule;
  };
  const read = () => {
    if (!table) {
      const { rules, shapes, unions }: PackedTable = JSON.parse(json);
      table = { rules: rules.map(ruleOf), shapes, unions };
    }
    return table;
  };
  return {
    start,
    get rules() {
      return read().rules;
    },
    get shapes() {
      return read().shapes;
    },
    get unions() {
      return read().unions;
    },
  };
}
