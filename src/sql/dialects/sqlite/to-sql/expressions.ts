import { applyEdits, excerpt, replacing, type TreeNode } from '../../../../toolkit.js';
import { inQuotes } from '../../../names.js';
import { child, contains, itemsOf, unwrapped } from '../../../tree.js';
import type { Kind } from './column-types.js';
import { comparedValues } from './comparisons.js';
import { timestampOf } from './dates.js';
import { ExpressionTypes } from './expression-types.js';
import { fractionOf } from './fraction.js';
import { say } from './refusal.js';
import { binarySql, exactSql, type Operand, operation, roundedSql, scaleOf, type Term } from './terms.js';
import { typeNamed } from './types.js';

/** Rounding repeats what it rounds, so the SQL doubles with each calculation that is inside another's operand. */
const LONGEST_SQL = 1_000_000;
/** SQLite's own limit on the depth of an expression. */
const MOST_OPERANDS = 1000;
/** Digits and signs with no spaces, as in a date or a phone number. */
const UNQUOTED_TEXT = /^\+?\d+(?:[-/]\d+)+$/;
const DATE_FUNCTION = /^(date|datetime|julianday|strftime|unixepoch)$/;
/** SQLite writes such a number back as it was written. */
const PLAIN_INTEGER = /^(0|-?[1-9]\d{0,17})$/;

/** An operand that stands for a part of the statement. */
export interface WrittenOperand extends Operand {
  node: TreeNode;
}

/** Writes the expressions of one statement as SQL that treats decimals, dates and texts as what they are. */
export class Expressions extends ExpressionTypes {
  /**
   * `wanted` is the kind of what the value is stored in or compared with. For a decimal even whole numbers divide with
   * a fraction, for a real no digit is rounded away, and for a text a number keeps its digits: `007` is not `7`.
   */
  sql(node: TreeNode, wanted?: Kind): string {
    const numeral = wanted === 'text' ? this.numeralOf(node) : undefined;
    if (numeral !== undefined) return PLAIN_INTEGER.test(numeral) ? numeral : inQuotes(numeral, "'");
    if (node.children.length === 0) return this.context.textOf(node);
    const sql = this.translated(node, wanted) ?? this.around(node, (inner) => this.sql(inner));
    if (sql.length > LONGEST_SQL + node.to - node.from) throw this.tooComplex(node);
    return sql;
  }

  /** A node as it is written, but for its children. */
  around(node: TreeNode, sqlOf: (inner: TreeNode) => string): string {
    const edits = node.children.map((inner) => ({
      from: inner.from - node.from,
      to: inner.to - node.from,
      insert: sqlOf(inner),
    }));
    return applyEdits(this.context.textOf(node), edits);
  }

  /** Arithmetic by its precedence, which the tree does not show. Anything else is one operand. */
  termOf(outer: TreeNode): Term {
    const node = unwrapped(outer);
    const parts = this.partsOf(node);
    if (!parts || this.numeralOf(node) !== undefined) return this.operandOf(outer);
    if (parts.length > MOST_OPERANDS) throw this.tooComplex(node);
    this.refuseNonNumbers(node, parts);
    const [first, ...rest] = parts.map((part) => this.termOf(part)) as [Term, ...Term[]];
    if (node.rule === 'Operand') {
      const minuses = node.children.filter((sign) => this.context.textOf(sign) === '-').length;
      return minuses % 2 === 0 ? first : operation({ sql: '-1', scale: 0 }, '*', first);
    }

    let sum: { left: Term; operator: string } | undefined;
    let product = first;
    const total = () => (sum ? operation(sum.left, sum.operator, product) : product);
    for (const [index, term] of rest.entries()) {
      const operator = this.context.textOf(node.children[index + 1]?.children[0] ?? node);
      if ('+-'.includes(operator)) [sum, product] = [{ left: total(), operator }, term];
      else product = operation(product, operator, term);
    }
    return total();
  }

  private translated(node: TreeNode, wanted: Kind | undefined): string | undefined {
    const [first = node] = node.children;
    switch (node.rule) {
      case 'Parenthesised':
        return this.around(node, (inner) => this.sql(inner, wanted));
      case 'Operand':
        return this.around(node, (inner) => this.sql(inner, wanted === 'text' ? undefined : wanted));
      case 'Like':
        return this.around(node, (inner) => this.sql(inner, 'text'));
      case 'Calculation':
        return this.calculation(node, wanted);
      case 'SortKey': {
        const isTime = this.kindOf(first) === 'datetime' && this.columnAt(first)?.isChecked !== false;
        return isTime ? this.replacing(node, new Map([[first, `julianday(${this.sql(first)})`]])) : undefined;
      }
      case 'Cast': {
        const [, , value = node, , type = node] = node.children;
        this.refuseFalseDate(node);
        const places = this.placesOf(node);
        if (places !== undefined) return roundedSql(this.termOf(value), places);
        return typeNamed(this.context.typeOf(type)).cast?.(this.sql(value));
      }
      case 'Predicate':
      case 'Case':
      case 'PlainCall': {
        this.refuseFalseDate(node);
        const results = this.resultsOf(node);
        const [value] = results;
        const places = this.placesOf(node);
        if (places !== undefined && value && this.isExact(value) && (wanted === 'decimal' || this.hasDecimal(value)))
          return roundedSql(this.termOf(value), places);
        const written = results.map((result) => [result, this.sql(result, wanted)] as const);
        return this.replacing(node, new Map([...written, ...comparedValues(this, node)]));
      }
      default:
        return undefined;
    }
  }

  /** A node in which some parts, at any depth, have their SQL given. */
  private replacing(node: TreeNode, given: ReadonlyMap<TreeNode, string>): string {
    const parts = [...given.keys()];
    const sqlOf = (inner: TreeNode): string =>
      given.get(inner) ?? (parts.some((part) => contains(inner, part)) ? this.around(inner, sqlOf) : this.sql(inner));
    return this.around(node, sqlOf);
  }

  private calculation(node: TreeNode, wanted: Kind | undefined): string | undefined {
    const { context } = this;
    const written = context.textOf(node);
    if ((wanted === 'text' || wanted?.startsWith('date')) && UNQUOTED_TEXT.test(written)) {
      const text = inQuotes(written, "'");
      const fix = { title: say('fix.quote', { text }), edits: [replacing(node, text)] };
      throw context.refusal(say('message.database.type.unquoted', { value: written }), node, fix);
    }
    const parts = this.partsOf(node);
    if (!parts) {
      const [first = node, ...operations] = node.children;
      if (operations.some(({ children: [operator = node] }) => context.textOf(operator) !== '||')) return undefined;
      const texts = [first, ...operations.map(({ children: [, operand = node] }) => operand)];
      return this.replacing(node, new Map(texts.map((part) => [part, this.sql(part, 'text')])));
    }
    this.refuseNonNumbers(node, parts);
    if (wanted !== 'decimal' && !this.hasDecimal(node)) return undefined;
    const term = this.termOf(node);
    return wanted !== 'real' && this.isExact(node) && scaleOf(term) !== 0 ? exactSql(term) : binarySql(term);
  }

  /** SQLite would take `2024` for a count of days since 4714 BC, and the 30th of February for a day in March. */
  private refuseFalseDate(node: TreeNode): void {
    const { context } = this;
    const name = this.functionOf(node);
    const given = itemsOf(child(node, 'Arguments'));
    const isCast = node.rule === 'Cast' && this.kindOf(node)?.startsWith('date');
    const value = isCast ? node.children[2] : DATE_FUNCTION.test(name) ? given[name === 'strftime' ? 1 : 0] : undefined;
    if (!value) return;
    const written = value.rule === 'string' ? context.nameOf(value) : context.textOf(value);
    const isFalse =
      /^\d{4}$/.test(written) ||
      (value.rule === 'string' ? /^\d{4}-/.test(written) && !timestampOf(written) : UNQUOTED_TEXT.test(written));
    if (isFalse && !context.textOf(node).includes('unixepoch'))
      throw context.refusal(say('message.database.date.argument', { value: excerpt(context.textOf(value)) }), value);
  }

  /** SQLite would calculate with the digits that a text starts with: the year of a date, or the 1 of `'1,50'`. */
  private refuseNonNumbers(node: TreeNode, parts: readonly TreeNode[]): void {
    const { context } = this;
    for (const part of parts) {
      const value = excerpt(context.textOf(part));
      if (this.kindOf(part)?.startsWith('date') && this.columnAt(part)?.isChecked !== false)
        throw context.refusal(say('message.database.date.arithmetic', { value }), node);
      if (part.rule === 'string' && !fractionOf(context.nameOf(part).trim()))
        throw context.refusal(say('message.database.type.arithmetic', { value }), part);
    }
  }

  private operandOf(node: TreeNode): WrittenOperand {
    const inner = unwrapped(node);
    const column = this.columnAt(inner);
    const places = /^[+-]?[\d_]*\.(\d*)$/.exec(this.numeralOf(inner) ?? '')?.[1]?.length;
    // A whole number may hold a division that has just been given its fraction.
    const isWhole = this.kindOf(inner) === 'integer' && !this.context.textOf(inner).includes('/');
    const scale = isWhole ? 0 : (places ?? (column?.isChecked ? column.digits?.scale : this.placesOf(inner)));
    return { node: inner, sql: this.sql(node, 'decimal'), scale };
  }

  private tooComplex(node: TreeNode) {
    return this.context.refusal(say('message.database.inexact.too_complex'), node);
  }
}
