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

export type Target = Source | ColumnGroup;

export const ALL_COLUMNS: ColumnGroup = { kind: 'columns', at: 'all' };

export type Operator = '+' | '-' | '*' | '/' | '%' | '=' | '!=' | '<' | '<=' | '>' | '>=' | '||' | 'and' | 'or';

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

export type FormulaInput = Source | { kind: 'field'; name: string };

export type Expression =
  | FormulaInput
  | { kind: 'number'; digits: string }
  | { kind: 'text'; text: string }
  | { kind: 'negative' | 'bracketed' | 'is_missing' | 'is_not_missing'; operand: Expression }
  | { kind: 'call'; name: FunctionName; operands: Expression[] }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export type Hint =
  | { kind: 'name'; source: Source; field: string }
  | { kind: 'type'; source: Target; type: ValueType }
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
  | { kind: 'default'; value: string | number; source: Target }
  // Without a source, these three hold for every field.
  | { kind: 'missing'; text: string; source?: Target }
  | { kind: 'decimal'; mark: string; source?: Target }
  | { kind: 'years'; from: number; source?: Target }
  | { kind: 'partitions' }
  | { kind: 'skip' | 'skip_from' | 'context' | 'delimiter' | 'path'; text: string };

export type HintOf<Kind extends Hint['kind']> = Hint & { kind: Kind };

/** Makes one function of all hints out of a table that has a function for each kind. */
export function perKind<Result>(table: { [Kind in Hint['kind']]: (hint: HintOf<Kind>) => Result }) {
  const functions = table as Record<string, unknown>;
  return (hint: Hint) => (functions[hint.kind] as (hint: Hint) => Result)(hint);
}

export function hintsOfKind<Kind extends Hint['kind']>(hints: readonly Hint[], ...kinds: Kind[]): HintOf<Kind>[] {
  return hints.filter((hint): hint is HintOf<Kind> => kinds.includes(hint.kind as Kind));
}

/** The columns that all `keep` hints name, or all `drop` hints. */
export function listedIn(hints: readonly Hint[], kind: 'keep' | 'drop'): Source[] {
  return hintsOfKind(hints, kind).flatMap(({ sources }) => sources);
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

export function formatSource({ kind, at }: Target): string {
  return `${kind}(${typeof at === 'string' && kind !== 'columns' ? quoted(at) : at})`;
}

export function formatExpression(part: Expression): string {
  if ('at' in part) return formatSource(part);
  const { kind } = part;
  if (kind === 'field') return part.name;
  if (kind === 'number') return part.digits;
  if (kind === 'text') return quoted(part.text);
  if (kind === 'call') return `${part.name}(${part.operands.map(formatExpression).join(', ')})`;
  if (kind === 'operation') return `${formatExpression(part.left)} ${part.operator} ${formatExpression(part.right)}`;
  const operand = formatExpression(part.operand);
  if (kind === 'negative') return `-${operand}`;
  return kind === 'bracketed' ? `(${operand})` : `${operand} ${kind.replaceAll('_', ' ')}`;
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
