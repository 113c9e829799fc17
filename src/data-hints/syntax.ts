import { DataHints } from '../generated/data-hints-grammar.js';
import * as Kind from '../generated/data-hints-kinds.js';
import type { Names, Syntax } from '../generated/data-hints-nodes.js';
import { type Mode, type Range, readerOf } from '../toolkit.js';
import {
  ALL_COLUMNS,
  type ColumnGroup,
  type Expression,
  type FunctionName,
  formatExpression,
  formatSource,
  type Hint,
  type HintOf,
  type Operator,
  perKind,
  quoted,
  type Source,
  type Target,
  type TemplateUse,
} from './hint.js';
import { numberIn } from './values/numbers.js';
import type { ValueType } from './values/types.js';

export interface Entity extends Range {
  kind: 'segment' | 'column' | 'type' | 'pattern' | 'literal' | 'computation';
  text: string;
}

export const mode: Mode<Names> = {
  grammar: DataHints,
  start: Kind.Hint,
  statementText: Kind.statementText,
  terminator: Kind.terminator,
  token: Kind.token,
};

const reader = readerOf(mode);

/** Where each hint is, whether structured or English. Blank lines and comments are none. */
export const hintRanges = reader.statements;

/** The text of each hint. */
export function splitHints(text: string): string[] {
  return [...hintRanges(text)].map(({ from, to }) => text.slice(from, to));
}

/** What a text says, if it is one structured hint. */
export function readHint(text: string): HintTree | undefined {
  const tree = reader.parse(text);
  return tree && new HintTree(tree as Names['tree']);
}

/** Whether a text that does not parse was meant to: it starts with a word and a bracket, as `segment(` does. */
export function looksStructured(text: string): boolean {
  const [first, second] = reader.lexemes(text);
  return second?.text === '(' && first?.to === second.from;
}

export const isName = (text: string) => reader.isToken(Kind.name, text);

/** The canonical structured syntax. */
export const formatHint = perKind<string>({
  name: ({ source, field }) =>
    `${formatSource(source)} ${source.kind === 'segment' ? `= ${field}` : `-> ${formatField(field)}`}`,
  type: ({ source, type }) => `${formatSource(source)} : ${type}`,
  expect: ({ source, value, isPattern }) => `${formatSource(source)} ${isPattern ? 'matches' : '='} ${quoted(value)}`,
  constant: ({ field, value }) => `${field} = ${formatLiteral(value)}`,
  compute: ({ field, expression }) => `compute ${formatField(field)} from ${formatExpression(expression)}`,
  drop: ({ sources }) => `drop ${sources.map(formatSource).join(', ')}`,
  keep: ({ sources }) => `keep ${sources.map(formatSource).join(', ')}`,
  drop_rows: ({ expression }) => `drop rows where ${formatExpression(expression)}`,
  keep_rows: ({ expression }) => `keep rows where ${formatExpression(expression)}`,
  skip: ({ text }) => `skip ${quoted(text)}`,
  skip_from: ({ text }) => `skip from ${quoted(text)}`,
  skip_first: ({ count }) => `skip first(${count})`,
  skip_last: ({ count }) => `skip last(${count})`,
  keep_first: ({ count }) => `keep first(${count})`,
  header: ({ line }) => (line === null ? 'header none' : `header line ${line}`),
  names: ({ names }) => `columns -> ${names.map(formatField).join(', ')}`,
  missing: ({ text, source }) => `missing ${quoted(text)}${formatWithin(source)}`,
  default: ({ value, source }) => `default ${formatLiteral(value)}${formatWithin(source)}`,
  decimal: ({ mark, source }) => `decimal ${quoted(mark)}${formatWithin(source)}`,
  years: ({ from, source }) => `years from ${from}${formatWithin(source)}`,
  delimiter: ({ text }) => `delimiter ${quoted(text)}`,
  path: ({ text }) => `path ${quoted(text)}`,
  context: ({ text }) => `context ${quoted(text)}`,
  partitions: () => 'partitions',
});

const formatWithin = (target: Target | undefined) => (target ? ` in ${formatSource(target)}` : '');
const formatLiteral = (value: string | number) => (typeof value === 'string' ? quoted(value) : String(value));

export function formatField(name: string): string {
  return isName(name) ? name : quoted(name);
}

/** The generated types let any child be missing, as it can be in an unfinished hint. */
type Child<Node = Syntax.$Any> = Node | undefined;
type Reference = Syntax.SegmentReference | Syntax.ColumnReference;

/** The hints that a whole tree stands for, and the entities in them. */
export class HintTree {
  readonly entities: Entity[] = [];
  readonly hints: (Hint | TemplateUse)[];

  constructor(private readonly root: Names['tree']) {
    this.hints = root.anyHint ? [this.hintsOf(root.anyHint)].flat() : [];
  }

  get sources() {
    return sourcesIn(this.root);
  }

  private hintsOf(node: Syntax.AnyHint): Hint | TemplateUse | Hint[] {
    switch (node.rule) {
      case Kind.NameSegment:
        return { kind: 'name', source: this.source(node.segment), field: textOf(node.name) };
      case Kind.RenameColumn:
        return { kind: 'name', source: this.source(node.column), field: textOf(node.newField) };
      case Kind.ExpectSegment:
        return { kind: 'expect', source: this.source(node.segment), value: this.entity('literal', node.string) };
      case Kind.MatchSegment: {
        const source = this.source(node.segment);
        return { kind: 'expect', source, value: this.entity('pattern', node.pattern), isPattern: true };
      }
      case Kind.SetType: {
        const source = this.target(node.target);
        return { kind: 'type', source, type: this.entity('type', node.type).toLowerCase() as ValueType };
      }
      case Kind.NameColumns:
        return { kind: 'names', names: node.newFields.map(textOf) };
      case Kind.Compute:
        return node.computations.map(({ newField, expression }) => {
          return { kind: 'compute', field: textOf(newField), expression: this.computation(expression) };
        });
      case Kind.ChooseColumns:
        return { kind: node.drop ? 'drop' : 'keep', sources: node.columns.map((column) => this.source(column)) };
      case Kind.ChooseRows:
        return { kind: node.drop ? 'drop_rows' : 'keep_rows', expression: this.computation(node.expression) };
      case Kind.Skip:
      case Kind.SkipRest:
        return { kind: node.rule === Kind.Skip ? 'skip' : 'skip_from', text: this.entity('pattern', node.pattern) };
      case Kind.SkipRows:
        return { kind: node.first ? 'skip_first' : 'skip_last', count: this.count(node.rowCount) };
      case Kind.KeepFirst:
        return { kind: 'keep_first', count: this.count(node.rowCount) };
      case Kind.Header:
        return { kind: 'header', line: node.none ? null : this.count(node.headerLine) };
      case Kind.Missing:
        return this.within(node, { kind: 'missing', text: this.entity('literal', node.string) });
      case Kind.Default:
        return this.within(node, { kind: 'default', value: this.literal(node.literal), source: ALL_COLUMNS });
      case Kind.Decimal:
        return this.within(node, { kind: 'decimal', mark: this.entity('literal', node.string) });
      case Kind.Years:
        return this.within(node, { kind: 'years', from: this.count(node) });
      case Kind.Context:
        return { kind: 'context', text: this.entity('literal', node.string) };
      case Kind.Delimiter:
        return { kind: 'delimiter', text: this.entity('literal', node.string) };
      case Kind.Path:
        return { kind: 'path', text: this.entity('literal', node.string) };
      case Kind.Template:
        return { kind: 'template', name: textOf(node.templateName) };
      case Kind.Constant:
        return { kind: 'constant', field: textOf(node.name), value: this.literal(node.literal) };
      case Kind.AnyHint:
        return node.partitions ? { kind: 'partitions' } : [];
    }
  }

  /** One hint for each column or segment after `in`. */
  private within(node: { within: Child<Syntax.Within> }, hint: HintOf<'missing' | 'default' | 'decimal' | 'years'>) {
    return node.within?.targets.map((target) => ({ ...hint, source: this.target(target) })) ?? hint;
  }

  private count(node: Child<Syntax.RowCount | Syntax.HeaderLine | Syntax.Years>): number {
    return Number(this.entity('literal', node?.wholeNumber));
  }

  private literal(node: Child<Syntax.Literal>): string | number {
    const written = this.entity('literal', node);
    return node?.rule === Kind.SignedNumber ? constantOf(written.replace(/\s/g, '')) : written;
  }

  private target(node: Child<Syntax.Target>): Target {
    if (node?.rule !== Kind.ColumnsReference) return this.source(node);
    this.entity('column', node);
    return { kind: 'columns', at: textOf(node.all ?? node.typeName).toLowerCase() as ColumnGroup['at'] };
  }

  private source(node: Child<Reference>): Source {
    const source = sourceOf(node);
    this.entity(source.kind, node);
    if (source.kind === 'segment') this.entity('pattern', node?.string);
    return source;
  }

  private computation(node: Child<Syntax.Expression>): Expression {
    this.entity('computation', node);
    return this.expression(node);
  }

  private expression(node: Child): Expression {
    switch (node?.rule) {
      case Kind.Expression:
      case Kind.Conjunction:
      case Kind.Joining:
      case Kind.Sum:
      case Kind.Product: {
        let left = this.expression(node.operands[0]);
        for (const [index, operator] of node.operators.entries())
          left = this.operation(left, operator, node.operands[index + 1]);
        return left;
      }
      case Kind.Comparison: {
        const { relation, missingTest } = node;
        const left = this.expression(node.joining);
        if (missingTest) return { kind: missingTest.not ? 'is_not_missing' : 'is_missing', operand: left };
        return relation ? this.operation(left, relation.operator, relation.joining) : left;
      }
      case Kind.Negative:
        return { kind: 'negative', operand: this.expression(node.factor) };
      case Kind.Bracketed:
        return { kind: 'bracketed', operand: this.expression(node.expression) };
      case Kind.SegmentReference:
      case Kind.ColumnReference:
        return this.source(node);
      case Kind.Call: {
        const operands = node.expressions.map((operand) => this.expression(operand));
        return { kind: 'call', name: textOf(node.function).toLowerCase() as FunctionName, operands };
      }
      default: {
        const [{ number, string }, text] = [node as Syntax.Factor$, textOf(node)];
        if (number) return { kind: 'number', digits: text };
        return string ? { kind: 'text', text } : { kind: 'field', name: text };
      }
    }
  }

  private operation(left: Expression, sign: Child, right: Child): Expression {
    const operator = textOf(sign).toLowerCase() as Operator;
    return { kind: 'operation', operator, left, right: this.expression(right) };
  }

  /** Records a node as an entity, and gives its text. */
  private entity(kind: Entity['kind'], node: Child): string {
    if (node) this.entities.push({ kind, from: node.from, to: node.to, text: node.text });
    return textOf(node);
  }
}

/** The segments and columns that a hint refers to, in order. It may be unfinished, but a reference alone is no hint yet. */
export function sourcesIn(root: Names['partialTree']): (Range & { source: Source })[] {
  const referencesIn = (node: Syntax.$Any): Reference[] =>
    node.rule === Kind.SegmentReference || node.rule === Kind.ColumnReference
      ? [node]
      : node.children.flatMap(referencesIn);
  const references = root.anyHint?.children.length === 1 ? [] : referencesIn(root);
  return references.map((node) => ({ from: node.from, to: node.to, source: sourceOf(node) }));
}

function sourceOf(node: Child<Reference>): Source {
  const isSegment = node?.rule === Kind.SegmentReference;
  const position = node?.wholeNumber ?? (isSegment ? node.fromEnd : undefined);
  const at = node?.string ? textOf(node.string) : Number(position?.text.replace(/\s/g, ''));
  return { kind: isSegment ? 'segment' : 'column', at };
}

/** The text of a node, without its quotes if it is just a string. */
function textOf(node: Child): string {
  if (node?.rule === Kind.string) return unquoted(node.text);
  return node?.children.length === 1 ? textOf(node.children[0]) : (node?.text ?? '');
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
