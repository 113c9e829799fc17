import {
  FLAGS,
  fieldNameOf,
  HOLDERS,
  INHERITED,
  inheritor,
  MARKS,
  NONE,
  type Packed,
  type PackedField,
  type PackedRule,
  type PackedShape,
  type PackedTable,
  type Reference,
} from '../src/driver/packed.js';
import type { Expression, Rule, RuleTable, Shape } from '../src/driver/rule-table.js';

/** Packs a table for `unpack`. What it has in common with `base`, such as the grammar that it extends, is left out. */
export function pack({ rules, shapes, unions }: RuleTable, base?: RuleTable): PackedTable {
  const names = rules.map(({ name }) => name);
  const inherited = base && inheritor(base, names);
  // The names come last, where gzip still has those of the base table in view.
  const table: PackedTable = { rules: [], shapes: [], unions: [], names: names.join(' ') };
  for (const [index, rule] of rules.entries()) {
    const { name } = rule;
    const packer = new Packer(names, index);
    // Several rules may have one name, and its first holds what goes by the name.
    const entryIn = <Entry>(record: Record<string, Entry> = {}) =>
      names.indexOf(name) === index && Object.hasOwn(record, name) ? record[name] : undefined;
    const [shape, union] = [entryIn(shapes), entryIn(unions)];
    table.rules.push(unlessInherited(rule, inherited?.(name), (own) => packer.rule(own)));
    table.shapes.push(shape ? unlessInherited(shape, entryIn(base?.shapes), (own) => packer.shape(own)) : NONE);
    table.unions.push(union?.map((kind) => packer.name(kind)) ?? NONE);
  }
  return table;
}

function unlessInherited<Value, Result>(own: Value, other: Value | undefined, packed: (value: Value) => Result) {
  return other && JSON.stringify(packed(other)) === JSON.stringify(packed(own)) ? INHERITED : packed(own);
}

/** Packs what belongs to the rule at `index`. */
class Packer {
  constructor(
    private readonly names: readonly string[],
    private readonly index: number,
  ) {}

  rule(rule: Rule): PackedRule {
    const flags = FLAGS.reduce((bits, flag, bit) => (rule[flag] ? bits | (1 << bit) : bits), 0);
    const body = this.expression(rule.body);
    return rule.description ? [flags, body, rule.description] : [flags, body];
  }

  shape({ single, lists, order }: Shape): PackedShape {
    if (order) return [this.fields(single), this.fields(lists), order];
    return Object.keys(lists).length > 0 ? [this.fields(single), this.fields(lists)] : [this.fields(single)];
  }

  name(name: string): Reference | string {
    return this.names.includes(name) ? this.reference(this.names.indexOf(name)) : name;
  }

  private reference(rule: number): Reference {
    // What `inheritor` did not find has a negative index, which must not pass for a distance.
    if (rule < 0) return Number.NaN;
    return rule > this.index ? this.index - rule : rule;
  }

  private fields(fields: Shape['single']): PackedField[] {
    return Object.entries(fields).map(([name, kinds]) => {
      const rules = kinds.map((kind) => this.name(kind));
      const [only] = rules;
      const isNamedAfter = rules.length === 1 && typeof only === 'number' && fieldNameOf(kinds[0] ?? '') === name;
      return isNamedAfter ? only : [name, ...rules];
    });
  }

  private expression(expression: Expression): Packed {
    if (expression.op === 'apply') return this.reference(expression.rule);
    if (expression.op === 'text' && !expression.ignoreCase) return expression.text;
    if (expression.op === 'text') return expression.text === this.names[this.index] ? [] : [expression.text];
    if (expression.op === 'mark') {
      const { kind, name, body, continues } = expression;
      const number = HOLDERS.length + (MARKS as readonly string[]).indexOf(kind);
      return continues ? [number, name, this.expression(body), 1] : [number, name, this.expression(body)];
    }
    if ('items' in expression)
      return [HOLDERS.indexOf(expression.op), ...expression.items.map((item) => this.expression(item))];
    return 'body' in expression ? [HOLDERS.indexOf(expression.op), this.expression(expression.body)] : expression;
  }
}
