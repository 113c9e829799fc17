import { kindIdOf, Node } from './node.js';
import { alternativesOf, type Expression, type Position, type RuleTable } from './rule-table.js';
import type { TreeNode } from './tree.js';
import type { Vocabulary } from './vocabulary.js';

/** How to find the children of one name in one kind of node. */
interface Field {
  isList: boolean;
  /** By the id of a kind, 1 if a child of that kind can have the name. */
  kinds: Uint8Array;
  /** Set if a child of such a kind can have another name too: its index if that is fixed, or else the rule's positions. */
  index: number | undefined;
  order: readonly Position[] | undefined;
}

/** Finds the named children of one grammar's nodes. Nothing is stored in a node, so unread names cost nothing. */
export class Shapes {
  /** By the id of a kind of node, and then by that of a name. */
  private readonly fields: (Field | undefined)[][] = [];
  private readonly tables = new Map<string, Uint8Array>();
  private readonly kinds = new Map<string, ReadonlySet<string>>();
  /** The last children that were fitted to their positions, since a node's are often read one after another. */
  private named: { children?: readonly TreeNode[]; names: (string | undefined)[] } = { names: [] };

  constructor(
    private readonly table: RuleTable,
    private readonly vocabulary: Vocabulary,
  ) {
    if (!table.shapes) throw new TypeError('This grammar was built by an older Clausewise. Build it again.');
    for (const { single, lists } of Object.values(table.shapes)) {
      for (const name in single) Node.addAccessor(name);
      for (const name in lists) Node.addAccessor(name);
    }
  }

  childrenNamed(node: Node, nameId: number, name: string): TreeNode | readonly TreeNode[] | undefined {
    const { children } = node;
    const { isList, kinds, index, order } =
      this.fields[Node.kindIdOf(node)]?.[nameId] ?? this.addField(node, nameId, name);
    if (index !== undefined) return children[index];
    if (order) return this.childrenInOrder(children, order, name, isList);
    // Most lists have one item or none, and an array that has grown has room for seventeen.
    let found: TreeNode[] | undefined;
    for (let at = 0; at < children.length; at++) {
      const child = children[at] as TreeNode;
      if (kinds[Node.kindIdOf(child)] !== 1) continue;
      if (!isList) return child;
      if (found) found.push(child);
      else found = [child];
    }
    return isList ? (found ?? []) : undefined;
  }

  alternativeOf({ rule: kind, from, to }: TreeNode, text: string): string {
    const { table, vocabulary } = this;
    const matches = (expression: Expression) => vocabulary.scanner(expression)(text, from) === to;
    // A rule with parameters is in the table once for each of its uses.
    const rule = table.rules.find(
      ({ name, token }, index) => token && name === kind && matches({ op: 'apply', rule: index }),
    );
    return (rule && alternativesOf(table, rule, (items) => items.filter(matches))[0]) ?? kind;
  }

  private childrenInOrder(children: readonly TreeNode[], order: readonly Position[], name: string, isList: boolean) {
    if (this.named.children !== children) this.named = { children, names: this.namesOf(children, order) };
    const { names } = this.named;
    return isList ? children.filter((_, at) => names[at] === name) : children.find((_, at) => names[at] === name);
  }

  private addField(node: Node, nameId: number, name: string): Field {
    const { single, lists, order } = own(this.table.shapes, node.rule) ?? { single: {}, lists: {} };
    const isList = Object.hasOwn(lists, name);
    const wanted = (own(isList ? lists : single, name) ?? []).flatMap((rule) => [...this.kindsOf(rule)]);
    const kinds = this.tableOf(wanted);
    const isShared = order?.some(
      (position) => position.name !== name && wanted.some((kind) => this.kindsOf(position.rule).has(kind)),
    );
    // With one way through the rule up to a child, it is always at the same index.
    const at = order?.findIndex((position) => position.name === name) ?? -1;
    const isFixed =
      !isList && order?.every(({ next }, index) => index >= at || next.every((later) => later === index + 1));
    const index = isShared && isFixed ? at - 1 : undefined;
    const field = { isList, kinds, index, order: isShared ? order : undefined };
    this.fields[Node.kindIdOf(node)] ??= [];
    (this.fields[Node.kindIdOf(node)] as Field[])[nameId] = field;
    return field;
  }

  /** The name of each child, found by fitting all of them to the rule's positions. */
  private namesOf(children: readonly TreeNode[], order: readonly Position[]): (string | undefined)[] {
    // For each child, the positions that it can have, each with the first one that leads there.
    let paths = new Map<Position, Position | undefined>([[order[0] as Position, undefined]]);
    const steps = children.map(({ rule }) => {
      const reached = new Map<Position, Position>();
      for (const before of paths.keys())
        for (const index of before.next) {
          const position = order[index] as Position;
          if (!reached.has(position) && this.kindsOf(position.rule).has(rule)) reached.set(position, before);
        }
      paths = reached;
      return reached;
    });
    // An unfinished node may end anywhere.
    let position = [...paths.keys()].find(({ isLast }) => isLast) ?? paths.keys().next().value;
    const names = steps.reverse().map((step) => {
      const name = position?.name;
      position &&= step.get(position);
      return name;
    });
    return names.reverse();
  }

  /** Fields that take the same kinds share a table, so that more of the tables fit in the processor's cache. */
  private tableOf(kinds: readonly string[]): Uint8Array {
    const ids = kinds.map(kindIdOf);
    const table = this.tables.get(ids.join()) ?? new Uint8Array(Math.max(...ids, 0) + 1);
    for (const id of ids) table[id] = 1;
    this.tables.set(ids.join(), table);
    return table;
  }

  private kindsOf(rule: string): ReadonlySet<string> {
    const kinds = this.kinds.get(rule) ?? new Set(own(this.table.unions, rule) ?? [rule]);
    this.kinds.set(rule, kinds);
    return kinds;
  }
}

/** A rule may be named `constructor`, which every object has. */
function own<Value>(record: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
