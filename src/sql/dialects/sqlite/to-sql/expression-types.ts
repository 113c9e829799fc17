import type { TreeNode } from '../../../../toolkit.js';
import { TEXT_FUNCTIONS } from '../../../catalog/builtins.js';
import { fold } from '../../../names.js';
import { child, children, itemsOf, unwrapped } from '../../../tree.js';
import { type ColumnType, type ColumnTypes, type Kind, kindOfType } from './column-types.js';
import type { PlanContext } from './context.js';
import { digitsOf } from './types.js';

const KINDS_OF_TOKENS: Readonly<Record<string, Kind>> = {
  string: 'text',
  true: 'integer',
  false: 'integer',
  current_date: 'date',
  current_timestamp: 'datetime',
};

const KINDS_OF_FUNCTIONS = new Map<string, Kind>([
  ['date', 'date'],
  ['datetime', 'datetime'],
  ...TEXT_FUNCTIONS.map((name) => [name, 'text'] as const),
  ...['length', 'instr', 'random', 'sign', 'unicode', 'unixepoch'].map((name) => [name, 'integer'] as const),
]);
/** These give one of their arguments, or a number of the same kind. */
const KIND_KEEPERS = /^(abs|ceil|ceiling|coalesce|floor|if|ifnull|iif|max|min|nullif|round|trunc)$/;
/** Where kinds meet, the result is of the first of these that is among them. */
const WIDEST_FIRST: (Kind | undefined)[] = [undefined, 'text', 'datetime', 'date', 'real', 'decimal', 'integer'];

/** What is known of the expressions of one statement without running it. */
export class ExpressionTypes {
  constructor(
    readonly context: PlanContext,
    private readonly columns: ColumnTypes = new Map(),
  ) {}

  columnAt(node: TreeNode): ColumnType | undefined {
    const inner = unwrapped(node);
    return /Column$/.test(inner.rule) ? this.columns.get(fold(this.context.nameOf(inner))) : undefined;
  }

  /** A number with any sign before it, as it is written. */
  numeralOf(node: TreeNode): string | undefined {
    const [sign, number, more] = node.children;
    if (sign?.rule === 'sign' && number?.rule === 'number' && !more)
      return this.context.textOf(sign) + this.context.textOf(number);
    return node.rule === 'number' ? this.context.textOf(node) : undefined;
  }

  functionOf(node: TreeNode): string {
    const name = child(node, 'FunctionName');
    return name ? fold(this.context.nameOf(name)) : '';
  }

  kindOf(outer: TreeNode): Kind | undefined {
    const node = unwrapped(outer);
    switch (node.rule) {
      case 'Column':
        return this.columnAt(node)?.kind;
      case 'number': {
        const numeral = this.context.textOf(node);
        return /^0x|^[\d_]+$/i.test(numeral) ? 'integer' : /e/i.test(numeral) ? 'real' : 'decimal';
      }
      case 'Operand':
      case 'Calculation': {
        const kind = this.widest(this.partsOf(node) ?? []);
        return kind === 'integer' || kind === 'decimal' || kind === 'real' ? kind : undefined;
      }
      case 'Cast':
        return kindOfType(this.context.typeOf(node.children[4] ?? node));
      case 'Case':
      case 'PlainCall':
        return KINDS_OF_FUNCTIONS.get(this.functionOf(node)) ?? this.widest(this.resultsOf(node));
      default:
        return KINDS_OF_TOKENS[node.rule];
    }
  }

  /** The parts of a `case` or a call that its own value is taken from. */
  resultsOf(node: TreeNode): TreeNode[] {
    if (node.rule === 'Case') {
      const otherwise = child(node, 'else') ? node.children.slice(-2, -1) : [];
      return [...children(node, 'When').flatMap((when) => when.children.slice(-1)), ...otherwise];
    }
    const name = this.functionOf(node);
    const given = KIND_KEEPERS.test(name) ? itemsOf(child(node, 'Arguments')) : [];
    return name === 'round' ? given.slice(0, 1) : /^i?if$/.test(name) ? given.slice(1) : given;
  }

  /** The operands of a node that is only `+ - * / %`, or only signs. */
  partsOf({ rule, children: [first, ...rest] }: TreeNode): TreeNode[] | undefined {
    if (!first) return undefined;
    if (rule === 'Operand')
      return [first, ...rest.slice(0, -1)].every((own) => own.rule === 'sign') ? rest.slice(-1) : undefined;
    const isArithmetic = ({ children: [operator] }: TreeNode) =>
      operator && '+-*/%'.includes(this.context.textOf(operator));
    return rule === 'Calculation' && rest.every(isArithmetic)
      ? [first, ...rest.map((own) => own.children[1] ?? own)]
      : undefined;
  }

  /** The places that a call of `round`, or a cast, rounds to. */
  placesOf(node: TreeNode): number | undefined {
    if (node.rule === 'Cast') return digitsOf(this.context.typeOf(node.children[4] ?? node))?.scale;
    if (this.functionOf(node) !== 'round') return undefined;
    const [, places, more] = itemsOf(child(node, 'Arguments'));
    const text = places ? this.context.textOf(places) : '0';
    return !more && /^(\d|1[0-4])$/.test(text) ? Number(text) : undefined;
  }

  /** Whether a value is worked out from numbers that all have exact values. */
  isExact(node: TreeNode): boolean {
    const kind = this.kindOf(node);
    return kind === 'decimal' || kind === 'integer';
  }

  hasDecimal(node: TreeNode): boolean {
    return this.partsOf(unwrapped(node))?.some((part) => this.hasDecimal(part)) ?? this.kindOf(node) === 'decimal';
  }

  private widest(nodes: readonly TreeNode[]): Kind | undefined {
    const kinds = nodes.filter(({ rule }) => rule !== 'null').map((node) => this.kindOf(node));
    return WIDEST_FIRST.find((kind) => kinds.includes(kind));
  }
}
