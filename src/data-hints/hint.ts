import type { ValueType } from './values.js';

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

export type Operator = '||' | '+' | '-' | '*' | '/' | '%';

export type Expression =
  | Source
  | { kind: 'number'; digits: string }
  | { kind: 'text'; text: string }
  | { kind: 'field'; name: string }
  | { kind: 'negative' | 'bracketed'; operand: Expression }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

export type Hint =
  | { kind: 'name'; source: Source; field: string }
  | { kind: 'type'; source: Source | ColumnGroup; type: ValueType }
  | { kind: 'expect'; source: Source; value: string }
  | { kind: 'constant'; field: string; value: string | number }
  | { kind: 'compute'; field: string; expression: Expression }
  | { kind: 'skip' | 'missing' | 'context'; text: string };

export interface TemplateUse {
  kind: 'template';
  name: string;
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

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
    case 'operation':
      return `${formatExpression(expression.left)} ${expression.operator} ${formatExpression(expression.right)}`;
    default:
      return formatSource(expression);
  }
}

/** The fields, segments and columns that an expression reads. */
export function inputsOf(expression: Expression): (Source | { kind: 'field'; name: string })[] {
  switch (expression.kind) {
    case 'number':
    case 'text':
      return [];
    case 'negative':
    case 'bracketed':
      return inputsOf(expression.operand);
    case 'operation':
      return [...inputsOf(expression.left), ...inputsOf(expression.right)];
    default:
      return [expression];
  }
}
