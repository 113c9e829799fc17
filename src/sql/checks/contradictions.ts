import { excerpt, type Finding, listed, type TreeNode } from '../../toolkit.js';
import { isNumeric, kindOf } from '../catalog/relation.js';
import { fold, inQuotes } from '../names.js';
import { changeTo, finding, replacing, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { cased, child, comparisonOf, literalOf, textOf, unwrapped } from '../tree.js';
import type { Check } from './report.js';
import { suggestion } from './suggestion.js';

// Conditions whose answer is the same for every row.

/** A column compared with a literal. */
interface Bound {
  node: TreeNode;
  subject: TreeNode;
  /** The same for two bounds on the same column. */
  key: string;
  operator: string;
  value: string | number;
  literal: TreeNode;
}

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export const checkContradictions: Check = (resolution, report) => {
  for (const { node, context } of resolution.conditions) {
    if (node.rule === 'Case') continue;
    const isFilter = context.clause !== 'constraint';
    const problem =
      node.rule === 'Predicate'
        ? (emptyRange(resolution, node) ?? (isFilter ? forbiddenValue(resolution, node) : undefined))
        : clash(resolution, node);
    if (problem) report(problem);
  }
};

function boundOf(resolution: Resolution, node: TreeNode): Bound | undefined {
  const { statement } = resolution;
  const comparison = comparisonOf(statement, unwrapped(node));
  if (!comparison) return undefined;
  const isMirrored = comparison.left.rule !== 'Column';
  const [subject, literal] = isMirrored ? [comparison.right, comparison.left] : [comparison.left, comparison.right];
  const [use, value] = [resolution.columns.get(subject), literalOf(statement, literal)];
  if (!use || value === undefined) return undefined;
  const owner = resolution.columnAt(subject)?.source.name ?? use.qualifier?.name ?? '';
  const operator = isMirrored ? (MIRRORED[comparison.operator] ?? comparison.operator) : comparison.operator;
  return { node, subject, key: fold(`${owner}.${use.name}`), operator, value, literal };
}

/** Whether no value can meet both. Text is trusted only for equality, since collations order it in their own ways. */
function excludes(resolution: Resolution, one: Bound, other: Bound): boolean {
  if (typeof one.value !== typeof other.value) return false;
  const operators = `${one.operator} ${other.operator}`;
  if (operators === '= =') return differ(one, other);
  if (operators === '= <>' || operators === '<> =') return one.value === other.value;
  if (typeof one.value !== 'number' || kindOf(resolution.columnAt(one.subject)?.column) === 'text') return false;
  const isAbove = (low: Bound, high: Bound) =>
    /^[=>]/.test(low.operator) &&
    /^(=|<=?)$/.test(high.operator) &&
    (low.value > high.value || (low.value === high.value && (low.operator === '>' || high.operator === '<')));
  return isAbove(one, other) || isAbove(other, one);
}

function differ(one: Bound, other: Bound): boolean {
  const plain = ({ value }: Bound) => (Number.isNaN(Number(value)) ? fold(String(value)).trimEnd() : Number(value));
  return plain(one) !== plain(other);
}

/** Each bound is held against this many earlier ones on its column, so that a long chain costs little. */
const RECENT_BOUNDS = 4;

function clash(resolution: Resolution, chain: TreeNode): Finding | undefined {
  const { statement } = resolution;
  const isAnd = chain.rule === 'Conjunction';
  const earlier = new Map<string, Bound[]>();
  for (const [index, part] of chain.children.entries()) {
    const bound = boundOf(resolution, part);
    if (!bound) continue;
    const others = earlier.get(bound.key) ?? [];
    const rival = others.find((other) =>
      isAnd
        ? excludes(resolution, other, bound)
        : other.operator === '<>' && bound.operator === '<>' && differ(other, bound),
    );
    earlier.set(bound.key, [...others.slice(1 - RECENT_BOUNDS), bound]);
    if (!rival) continue;

    const values = { first: excerpt(textOf(statement, rival.node)), second: excerpt(textOf(statement, part)) };
    const [joiner, swapped] = [chain.children[index - 1], cased(statement, isAnd ? 'or' : 'and')];
    const fix = joiner &&
      chain.children.length === 3 && { title: say('fix.use', { text: swapped }), edits: [replacing(joiner, swapped)] };
    const message = isAnd
      ? say('message.likely.contradiction', values)
      : say('message.likely.contradiction.always', values);
    return finding({ from: rival.node.from, to: part.to }, message, fix);
  }
  return undefined;
}

function emptyRange(resolution: Resolution, predicate: TreeNode): Finding | undefined {
  const { statement } = resolution;
  const between = child(predicate, 'Between');
  if (!between) return undefined;
  const [, low, , high] = between.children;
  const [from, to] = [literalOf(statement, low), literalOf(statement, high)];
  const column = resolution.columnAt(predicate.children[0])?.column;
  const isBackwards =
    typeof from === 'number' && typeof to === 'number' && from > to && (!column?.type || isNumeric(column));
  if (!low || !high || !isBackwards) return undefined;
  const edits = [replacing(low, textOf(statement, high)), replacing(high, textOf(statement, low))];
  return finding(between, say('message.likely.contradiction.range', { low: from, high: to }), {
    title: say('fix.swap'),
    edits,
  });
}

/** A test for a value that the column's `check` rules out. */
function forbiddenValue(resolution: Resolution, predicate: TreeNode): Finding | undefined {
  const [left, test] = predicate.children;
  const sides = [left, test?.children[1]];
  if (!sides.some((side) => resolution.columnAt(side)?.column.values)) return undefined;
  const bound = boundOf(resolution, predicate);
  const column = resolution.columnAt(bound?.subject)?.column;
  if (
    bound?.operator !== '=' ||
    !column?.values ||
    column.values.some((value) => String(value) === String(bound.value))
  )
    return undefined;
  const allowed = column.values.map(String);
  const near = typeof bound.value === 'string' ? suggestion(bound.value, allowed) : undefined;
  const values = listed(
    allowed.slice(0, 8).map((text) => say('phrase.code', { text })),
    'or',
  );
  const message = say('message.likely.contradiction.value', { column: column.name, values });
  return finding(bound.literal, message, near !== undefined && changeTo(bound.literal, inQuotes(near, "'")));
}
