import { DataHints } from '../generated/data-hints-grammar.js';
import { type Mode, type Range, readerOf, type TreeNode, tokenTest } from '../toolkit.js';
import {
  type ColumnGroup,
  type Expression,
  formatExpression,
  formatSource,
  type Hint,
  type Operator,
  quoted,
  type Source,
  type TemplateUse,
} from './hint.js';
import { numberIn } from './numbers.js';
import type { ValueType } from './values.js';

export interface Entity extends Range {
  kind: 'segment' | 'column' | 'type' | 'pattern' | 'literal' | 'computation';
  text: string;
}

export const mode = {
  grammar: DataHints,
  start: 'Hint',
  statementText: 'statementText',
  terminator: 'terminator',
  token: 'token',
} satisfies Mode;

const reader = readerOf(mode);

/** Where each hint is, whether structured or English. Blank lines and comments are none. */
export const hintRanges = reader.statements;

/** The tree of a text that is one structured hint. */
export const parseHint = reader.parse;

/** Whether a text that does not parse was meant to: it starts with a word and a bracket, as `segment(` does. */
export function looksStructured(text: string): boolean {
  const [first, second] = reader.lexemes(text);
  return second?.text === '(' && first?.to === second.from;
}

export const isName = tokenTest(mode.grammar, 'name');

/** The canonical structured syntax. */
export function formatHint(hint: Hint): string {
  switch (hint.kind) {
    case 'name':
      return hint.source.kind === 'segment'
        ? `${formatSource(hint.source)} = ${hint.field}`
        : `${formatSource(hint.source)} -> ${isName(hint.field) ? hint.field : quoted(hint.field)}`;
    case 'type':
      return `${formatSource(hint.source)} : ${hint.type}`;
    case 'expect':
      return `${formatSource(hint.source)} = ${quoted(hint.value)}`;
    case 'constant':
      return `${hint.field} = ${typeof hint.value === 'string' ? quoted(hint.value) : hint.value}`;
    case 'compute':
      return `compute ${hint.field} from ${formatExpression(hint.expression)}`;
    default:
      return `${hint.kind} ${quoted(hint.text)}`;
  }
}

/** Reads hints, and the entities in them, off a whole tree. */
export class HintTree {
  readonly entities: Entity[] = [];
  /** The segments and columns that it refers to. */
  readonly sources: (Range & { source: Source })[] = [];
  readonly hints: (Hint | TemplateUse)[];

  constructor(
    root: TreeNode,
    private readonly text: string,
  ) {
    this.hints = this.hintsOf(innermost(root));
  }

  private hintsOf(node: TreeNode): (Hint | TemplateUse)[] {
    const [first = node] = node.children;
    const last = innermost(node.children.at(-1) ?? node);
    switch (node.rule) {
      case 'NameSegment':
      case 'RenameColumn':
        return [{ kind: 'name', source: this.source(first), field: this.value(last) }];
      case 'ExpectSegment':
        return [{ kind: 'expect', source: this.source(first), value: this.noted('literal', last) }];
      case 'SetType':
        return [
          { kind: 'type', source: this.source(first), type: this.noted('type', last).toLowerCase() as ValueType },
        ];
      case 'Skip':
        return [{ kind: 'skip', text: this.noted('pattern', last) }];
      case 'Missing':
      case 'Context':
        return [{ kind: node.rule === 'Missing' ? 'missing' : 'context', text: this.noted('literal', last) }];
      case 'Template':
        return [{ kind: 'template', name: this.value(last) }];
      case 'Constant': {
        const written = this.noted('literal', last);
        const value = last.rule === 'string' ? written : constantOf(written.replace(/\s/g, ''));
        return [{ kind: 'constant', field: this.value(first), value }];
      }
      default:
        return node.children.flatMap(({ rule, children: [name, , formula] }): Hint[] => {
          if (rule !== 'Computation' || !name || !formula) return [];
          this.noted('computation', formula);
          return [{ kind: 'compute', field: this.value(name), expression: this.expression(formula) }];
        });
    }
  }

  private source<Kind extends Source | ColumnGroup = Source>(outer: TreeNode): Kind {
    const node = innermost(outer);
    const [keyword = node, , argument = node] = node.children;
    const inner = innermost(argument);
    const kind = keyword.rule;
    this.noted(kind === 'segment' ? 'segment' : 'column', node);
    const written = kind === 'segment' && inner.rule === 'string' ? this.noted('pattern', inner) : this.value(inner);
    if (kind === 'columns') return { kind, at: written.toLowerCase() } as Kind;
    const source = { kind, at: inner.rule === 'string' ? written : Number(written.replace(/\s/g, '')) } as Source;
    if (kind === 'segment' || kind === 'column') this.sources.push({ from: node.from, to: node.to, source });
    return source as Kind;
  }

  private expression(outer: TreeNode): Expression {
    const node = innermost(outer);
    const [first, second] = node.children;
    if (!first || !second) return this.operand(node);
    switch (node.rule) {
      case 'Negative':
      case 'Bracketed':
        return { kind: node.rule === 'Negative' ? 'negative' : 'bracketed', operand: this.expression(second) };
      case 'SegmentReference':
      case 'ColumnReference':
        return this.source(node);
      default:
        return node.children.reduce<Expression>((left, child, index) => {
          const operator = node.children[index - 1]?.rule as Operator;
          return index > 0 && index % 2 === 0
            ? { kind: 'operation', operator, left, right: this.expression(child) }
            : left;
        }, this.expression(first));
    }
  }

  private operand(token: TreeNode): Expression {
    const value = this.value(token);
    if (token.rule === 'number') return { kind: 'number', digits: value };
    return token.rule === 'string' ? { kind: 'text', text: value } : { kind: 'field', name: value };
  }

  private noted(kind: Entity['kind'], node: TreeNode): string {
    const { from, to } = node;
    this.entities.push({ kind, from, to, text: this.text.slice(from, to) });
    return this.value(node);
  }

  private value({ rule, from, to }: TreeNode): string {
    const written = this.text.slice(from, to);
    return rule === 'string' ? unquoted(written) : written;
  }
}

export function unquoted(written: string): string {
  const quote = written.slice(-1);
  return written.slice(1, -1).replaceAll(quote + quote, quote);
}

/** A number, unless that would change how it is written, as with `007`. */
export function constantOf(written: string): string | number {
  const number = numberIn(written, '.');
  return number === undefined || /^-?0\d|,/.test(written) || /e/.test(String(number)) ? written : number;
}

/** Passes down through rules that only hold another. */
function innermost(node: TreeNode): TreeNode {
  const [only, other] = node.children;
  return only && !other ? innermost(only) : node;
}
