import type { Expression, Position, Rule, RuleTable, Shape } from '../driver/rule-table.js';
import { ruleAt, tokenKind } from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';

/** A place for a child, before names are settled. */
interface Slot {
  rule: string;
  /** Its label, or else its rule with a small first letter. A bare terminal has none. */
  name: string | undefined;
  isUnlabelledToken: boolean;
  next: Set<Slot>;
}

/** The slots with which part of a rule can start and end, and whether it can do without any. */
interface Fragment {
  first: Slot[];
  last: Slot[];
  canBeEmpty: boolean;
}

const EMPTY: Fragment = { first: [], last: [], canBeEmpty: true };
/** A rule with parameters that is larger when written out, as a recursive one is, has its children in no set order. */
const MOST_IN_PLACE = 200;
const NODE_PROPERTIES = ['rule', 'from', 'to', 'text', 'children', 'parent', 'alternative', 'toJSON'];
const isTaken = (name: string) => NODE_PROPERTIES.includes(name) || name in Object.prototype;

/** Reads a rule as a regular expression over its children, by Glushkov's construction. */
export class ShapeBuilder {
  private readonly slots: Slot[] = [];
  /** Set inside a use of a rule with parameters whose children may come in any order: the uses that have been read. */
  private unordered: Set<string> | undefined;

  constructor(
    private readonly table: RuleTable,
    private readonly analysis: Analysis,
  ) {}

  shapeOf({ body }: Rule, unions: ReadonlyMap<string, string[]>): Shape {
    const { first, last } = this.read(body);
    const { slots } = this;
    const nodeNames = new Set(slots.filter((slot) => !slot.isUnlabelledToken).map(({ name }) => name));
    for (const slot of slots) {
      if (slot.name && (isTaken(slot.name) || (slot.isUnlabelledToken && nodeNames.has(slot.name))))
        slot.name += slot.isUnlabelledToken ? 'Token' : 'Node';
    }

    const shape: Required<Omit<Shape, 'order'>> = { single: {}, lists: {}, required: [] };
    const names = new Set(slots.flatMap(({ name }) => name ?? []));
    for (const name of names) {
      const own = slots.filter((slot) => slot.name === name);
      const rules = [...new Set(own.map(({ rule }) => rule))];
      if (reachable(own.flatMap(({ next }) => [...next])).some((slot) => own.includes(slot))) {
        const plural = pluralOf(name);
        const listName = names.has(plural) || isTaken(plural) ? `${name}List` : plural;
        for (const slot of own) slot.name = listName;
        shape.lists[listName] = rules;
      } else {
        shape.single[name] = rules;
        // A match with no children makes no node, so only a way with some can leave this one out.
        if (!reachable(first, own).some((slot) => last.includes(slot))) shape.required.push(name);
      }
    }

    const kindsOf = ({ rule }: Slot) => unions.get(rule) ?? [rule];
    const overlap = (one: Slot, other: Slot) =>
      one.name !== other.name && kindsOf(one).some((kind) => kindsOf(other).includes(kind));
    if (!slots.some((one) => slots.some((other) => overlap(one, other)))) return shape;
    const indexes = (some: Iterable<Slot>) => [...some].map((slot) => slots.indexOf(slot) + 1);
    const positions = slots.map(
      (slot): Position => ({
        rule: slot.rule,
        ...(slot.name && { name: slot.name }),
        next: indexes(slot.next),
        ...(last.includes(slot) && { isLast: true }),
      }),
    );
    return { ...shape, order: [{ rule: '', next: indexes(first) }, ...positions] };
  }

  private read(expression: Expression, label?: string): Fragment {
    switch (expression.op) {
      case 'not':
      case 'ahead':
      case 'end':
        return EMPTY;
      case 'sequence':
        return expression.items.reduce((before, item) => joined(before, this.read(item, label)), EMPTY);
      case 'choice': {
        const all = expression.items.map((item) => this.read(item, label));
        const [first, last] = [all.flatMap((own) => own.first), all.flatMap((own) => own.last)];
        return { first, last, canBeEmpty: all.some((own) => own.canBeEmpty) };
      }
      case 'optional':
      case 'star':
      case 'plus': {
        const body = this.read(expression.body, label);
        if (expression.op !== 'optional') joined(body, body);
        return { ...body, canBeEmpty: body.canBeEmpty || expression.op !== 'plus' };
      }
      case 'mark':
        return this.read(expression.body, expression.kind === 'field' ? expression.name : label);
      case 'lexical':
      case 'nested':
        return this.read(expression.body, label);
    }
    const rule = expression.op === 'apply' ? ruleAt(this.table, expression.rule) : undefined;
    if (rule?.parameterised && !rule.token) return this.readInPlace(expression, rule, label);
    const slot = {
      rule: tokenKind(this.table, expression),
      name: label ?? rule?.name.replace(/^\p{Lu}+(?!\p{Ll})|^\p{Lu}/u, (capitals) => capitals.toLowerCase()),
      isUnlabelledToken: label === undefined && !rule?.syntactic,
      next: new Set<Slot>(),
    };
    this.slots.push(slot);
    return { first: [slot], last: [slot], canBeEmpty: this.analysis.canBeEmpty(expression) };
  }

  private readInPlace(use: Expression, rule: Rule, label: string | undefined): Fragment {
    const key = `${JSON.stringify(use)} ${label}`;
    if (this.unordered?.has(key)) return EMPTY;
    this.unordered?.add(key);
    if (this.unordered || this.analysis.writtenOutSize(rule) <= MOST_IN_PLACE) return this.read(rule.body, label);

    const count = this.slots.length;
    this.unordered = new Set([key]);
    this.read(rule.body, label);
    this.unordered = undefined;
    const slots = this.slots.slice(count);
    const anyOrder = { first: slots, last: slots, canBeEmpty: this.analysis.canBeEmpty(use) };
    return joined(anyOrder, anyOrder);
  }
}

/** Lets `after` follow `before`. */
function joined(before: Fragment, after: Fragment): Fragment {
  for (const slot of before.last) for (const next of after.first) slot.next.add(next);
  return {
    first: before.canBeEmpty ? [...before.first, ...after.first] : before.first,
    last: after.canBeEmpty ? [...before.last, ...after.last] : after.last,
    canBeEmpty: before.canBeEmpty && after.canBeEmpty,
  };
}

function reachable(starts: readonly Slot[], avoided: readonly Slot[] = []): Slot[] {
  const reached = new Set(starts);
  for (const slot of reached) if (!avoided.includes(slot)) for (const next of slot.next) reached.add(next);
  return [...reached].filter((slot) => !avoided.includes(slot));
}

function pluralOf(name: string): string {
  if (name.endsWith('s')) return `${name}List`;
  return /(x|z|ch|sh)$/.test(name) ? `${name}es` : name.replace(/(?<![aeiou])y$/, 'ie').concat('s');
}
