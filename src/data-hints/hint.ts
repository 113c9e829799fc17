import { excerpt } from '../toolkit.js';
import type { Value, ValueType } from './values/types.js';

/** A segment by its position or by a pattern with `*`, or a column by its position or name. */
export interface Source {
  kind: 'segment' | 'column';
  at: number | string;
}

/** All columns that are detected to have a type. `date` stands for every kind of date. */
export interface ColumnGroup {
  kind: 'columns';
  at: ValueType | 'all';
}

export const ALL_COLUMNS: ColumnGroup = { kind: 'columns', at: 'all' };

export type Arithmetic = '+' | '-' | '*' | '/' | '%';
export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type Operator = Arithmetic | Comparison | '||' | 'and' | 'or';

/** The fewest and the most arguments of each function. */
export const ARITIES = {
  abs: [1, 1],
  coalesce: [2, Infinity],
  contains: [2, 2],
  date: [2, 3],
  extract: [2, 2],
  if: [2, 3],
  lower: [1, 1],
  matches: [2, 2],
  not: [1, 1],
  replace: [3, 3],
  round: [1, 2],
  trim: [1, 1],
  upper: [1, 1],
} as const;

export type FunctionName = keyof typeof ARITIES;

export type Expression =
  | Source
  | { kind: 'number'; digits: string }
  | { kind: 'text'; text: string }
  | { kind: 'field'; name: string }
  | { kind: 'negative' | 'bracketed' | 'is_missing' | 'is_not_missing'; operand: Expression }
  | { kind: 'call'; name: FunctionName; operands: Expression[] }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export type Hint =
  | { kind: 'name'; source: Source; field: string }
  | { kind: 'type'; source: Source | ColumnGroup; type: ValueType }
  /** If it `isPattern`, the value is an RE2 pattern for the whole segment. */
  | { kind: 'expect'; source: Source; value: string; isPattern?: true }
  | { kind: 'constant'; field: string; value: string | number }
  | { kind: 'compute'; field: string; expression: Expression }
  | { kind: 'drop' | 'keep'; sources: Source[] }
  | { kind: 'drop_rows' | 'keep_rows'; expression: Expression }
  | { kind: 'skip_first' | 'skip_last' | 'keep_first'; count: number }
  /** The line is `null` if the file has no header. */
  | { kind: 'header'; line: number | null }
  | { kind: 'names'; names: string[] }
  | { kind: 'default'; value: string | number; source: Source | ColumnGroup }
  // Without a source, these three hold for every field.
  | { kind: 'missing'; text: string; source?: Source | ColumnGroup }
  | { kind: 'decimal'; mark: string; source?: Source | ColumnGroup }
  | { kind: 'years'; from: number; source?: Source | ColumnGroup }
  | { kind: 'partitions' }
  | { kind: 'skip' | 'skip_from' | 'context' | 'delimiter' | 'path'; text: string };

export type HintOf<Kind extends Hint['kind']> = Hint & { kind: Kind };

export function hintsOfKind<Kind extends Hint['kind']>(hints: readonly Hint[], ...kinds: Kind[]): HintOf<Kind>[] {
  return hints.filter((hint): hint is HintOf<Kind> => kinds.includes(hint.kind as Kind));
}

export interface TemplateUse {
  kind: 'template';
  name: string;
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** A user's value as a message shows it. */
export const shown = (value: Value = '') => quoted(excerpt(String(value)));

export function formatSource({ kind, at }: Source | ColumnGroup): string {
  return `${kind}(${typeof at === 'string' && kind !== 'columns' ? quoted(at) : at})`;
}

export function formatExpression(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return expression.digits;
    case 'text':
      return quoted(expression.text);
    case 'field':
      return expression.name;
    case 'negative':
      return `-${formatExpression(expression.operand)}`;
    case 'bracketed':
      return `(${formatExpression(expression.operand)})`;
    case 'is_missing':
    case 'is_not_missing':
      return `${formatExpression(expression.operand)} ${expression.kind.replaceAll('_', ' ')}`;
    case 'call':
      return `${expression.name}(${expression.operands.map(formatExpression).join(', ')})`;
    case 'operation':
      return `${formatExpression(expression.left)} ${expression.operator} ${formatExpression(expression.right)}`;
    default:
      return formatSource(expression);
  }
}

/** An expression and all those inside it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) {
    if ('operand' in part) parts.push(part.operand);
    else if (part.kind === 'call') parts.push(...part.operands);
    else if (part.kind === 'operation') parts.push(part.left, part.right);
  }
  return parts;
}

export type FormulaInput = Source | { kind: 'field'; name: string };

export const isInput = (part: Expression): part is FormulaInput => part.kind === 'field' || 'at' in part;

/** The fields, segments and columns that an expression reads. */
export function inputsOf(expression: Expression): FormulaInput[] {
  return partsOf(expression).filter(isInput);
}

/** The fields, segments and columns that a hint refers to. */
export function referencesOf(hint: Hint): (FormulaInput | ColumnGroup)[] {
  if ('expression' in hint) return inputsOf(hint.expression);
  return 'sources' in hint ? hint.sources : 'source' in hint ? [hint.source] : [];
}
