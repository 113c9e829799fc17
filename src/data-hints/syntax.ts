import { DataHints } from '../generated/data-hints-grammar.js';
import { type Mode, type Range, readerOf, type TreeNode } from '../toolkit.js';
import {
  type ColumnGroup,
  type Expression,
  type FunctionName,
  formatExpression,
  formatSource,
  type Hint,
  type HintOf,
  type Operator,
  quoted,
  type Source,
  type TemplateUse,
} from './hint.js';
import { numberIn } from './values/numbers.js';
import type { ValueType } from './values/types.js';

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

/** The text of each hint. */
export function splitHints(text: string): string[] {
  return [...hintRanges(text)].map(({ from, to }) => text.slice(from, to));
}

/** What a text says, if it is one structured hint. */
export function readHint(text: string): HintTree | undefined {
  const tree = parseHint(text);
  return tree && new HintTree(tree, text);
}

/** Whether a text that does not parse was meant to: it starts with a word and a bracket, as `segment(` does. */
export function looksStructured(text: string): boolean {
  const [first, second] = reader.lexemes(text);
  return second?.text === '(' && first?.to === second.from;
}

export const isName = (text: string) => reader.isToken('name', text);

/** The canonical structured syntax. */
export function formatHint(hint: Hint): string {
  const within = 'source' in hint ? ` in ${formatSource(hint.source)}` : '';
  switch (hint.kind) {
    case 'name':
      return hint.source.kind === 'segment'
        ? `${formatSource(hint.source)} = ${hint.field}`
        : `${formatSource(hint.source)} -> ${formatField(hint.field)}`;
    case 'type':
      return `${formatSource(hint.source)} : ${hint.type}`;
    case 'expect':
      return `${formatSource(hint.source)} ${hint.isPattern ? 'matches' : '='} ${quoted(hint.value)}`;
    case 'constant':
      return `${hint.field} = ${formatLiteral(hint.value)}`;
    case 'compute':
      return `compute ${formatField(hint.field)} from ${formatExpression(hint.expression)}`;
    case 'drop':
    case 'keep':
      return `${hint.kind} ${hint.sources.map(formatSource).join(', ')}`;
    case 'drop_rows':
    case 'keep_rows':
      return `${hint.kind.replace('_', ' ')} where ${formatExpression(hint.expression)}`;
    case 'skip_first':
    case 'skip_last':
    case 'keep_first':
      return `${hint.kind.replace('_', ' ')}(${hint.count})`;
    case 'header':
      return hint.line === null ? 'header none' : `header line ${hint.line}`;
    case 'names':
      return `columns -> ${hint.names.map(formatField).join(', ')}`;
    case 'default':
      return `default ${formatLiteral(hint.value)}${within}`;
    case 'decimal':
      return `decimal ${quoted(hint.mark)}${within}`;
    case 'years':
      return `years from ${hint.from}${within}`;
    case 'partitions':
      return hint.kind;
    default:
      return `${hint.kind.replace('_', ' ')} ${quoted(hint.text)}${within}`;
  }
}

export function formatField(name: string): string {
  return isName(name) ? name : quoted(name);
}

function formatLiteral(value: string | number): string {
  return typeof value === 'string' ? quoted(value) : String(value);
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
    const [first = node, second = node, third = node] = node.children;
    const last = innermost(node.children.at(-1) ?? node);
    switch (node.rule) {
      case 'NameSegment':
      case 'RenameColumn':
        return [{ kind: 'name', source: this.source(first), field: this.value(last) }];
      case 'ExpectSegment':
        return [{ kind: 'expect', source: this.source(first), value: this.noted('literal', last) }];
      case 'MatchSegment':
        return [{ kind: 'expect', source: this.source(first), value: this.noted('pattern', last), isPattern: true }];
      case 'SetType':
        return [
          { kind: 'type', source: this.source(first), type: this.noted('type', last).toLowerCase() as ValueType },
        ];
      case 'Skip':
        return [{ kind: 'skip', text: this.noted('pattern', last) }];
      case 'NameColumns':
        return [{ kind: 'names', names: listFrom(2, node).map((name) => this.value(innermost(name))) }];
      case 'ChooseColumns':
        return [{ kind: first.rule as 'drop' | 'keep', sources: listFrom(1, node).map((one) => this.source(one)) }];
      case 'ChooseRows':
        this.noted('computation', last);
        return [{ kind: first.rule === 'drop' ? 'drop_rows' : 'keep_rows', expression: this.expression(last) }];
      case 'SkipRest':
        return [{ kind: 'skip_from', text: this.noted('pattern', last) }];
      case 'SkipRows':
      case 'KeepFirst': {
        const kind = `${first.rule}_${second.rule}` as 'skip_first' | 'skip_last' | 'keep_first';
        return [{ kind, count: Number(this.literal(last.children[1] ?? last)) }];
      }
      case 'Header':
        return [{ kind: 'header', line: last.rule === 'none' ? null : Number(this.literal(last.children[1] ?? last)) }];
      case 'Missing':
        return this.within(node, { kind: 'missing', text: String(this.literal(second)) });
      case 'Default':
        return this.within(node, {
          kind: 'default',
          value: this.literal(second),
          source: { kind: 'columns', at: 'all' },
        });
      case 'Decimal':
        return this.within(node, { kind: 'decimal', mark: String(this.literal(second)) });
      case 'Years':
        return this.within(node, { kind: 'years', from: Number(this.literal(third)) });
      case 'Context':
      case 'Delimiter':
      case 'Path':
        return [{ kind: first.rule as 'context' | 'delimiter' | 'path', text: this.noted('literal', last) }];
      case 'partitions':
        return [{ kind: 'partitions' }];
      case 'Template':
        return [{ kind: 'template', name: this.value(last) }];
      case 'Constant':
        return [{ kind: 'constant', field: this.value(first), value: this.literal(last) }];
      default:
        return node.children.flatMap(({ rule, children: [name, , formula] }): Hint[] => {
          if (rule !== 'Computation' || !name || !formula) return [];
          this.noted('computation', formula);
          return [{ kind: 'compute', field: this.value(innermost(name)), expression: this.expression(formula) }];
        });
    }
  }

  /** One hint for each column or segment after `in`. */
  private within({ children }: TreeNode, hint: HintOf<'missing' | 'default' | 'decimal' | 'years'>): Hint[] {
    const targets = children.find(({ rule }) => rule === 'Within');
    return targets ? listFrom(1, targets).map((target) => ({ ...hint, source: this.source(target) })) : [hint];
  }

  private literal(outer: TreeNode): string | number {
    const node = innermost(outer);
    const written = this.noted('literal', node);
    return node.rule === 'string' ? written : constantOf(written.replace(/\s/g, ''));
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
      case 'Call': {
        const operands = listFrom(2, node).map((operand) => this.expression(operand));
        return { kind: 'call', name: this.value(first).toLowerCase() as FunctionName, operands };
      }
      case 'Comparison': {
        const [sign = second, other = second, third] = second.children;
        const left = this.expression(first);
        if (second.rule === 'MissingTest') return { kind: third ? 'is_not_missing' : 'is_missing', operand: left };
        return { kind: 'operation', operator: sign.rule as Operator, left, right: this.expression(other) };
      }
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

/** The items of a list with commas, whose first is the child at `start`. */
function listFrom(start: number, { children }: TreeNode): TreeNode[] {
  return children.slice(start).filter((_, index) => index % 2 === 0);
}

/** Passes down through rules that only hold another. */
function innermost(node: TreeNode): TreeNode {
  const [only, other] = node.children;
  return only && !other ? innermost(only) : node;
}
