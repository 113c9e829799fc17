import * as Kind from '../../../../generated/sql-kinds.js';
import { excerpt, replacing } from '../../../../toolkit.js';
import { isCalculation } from '../../../model/expressions.js';
import { contains } from '../../../model/syntax.js';
import { comparedValues } from './comparisons.js';
import { timestampOf } from './dates.js';
import { fractionOf } from './fraction.js';
import { Refusal, say } from './refusal.js';
import { inQuotes, leavesOf, type Node, numeralOf, required, rewritten, stringIn, unwrapped } from './syntax.js';
import { binarySql, exactSql, type Operand, operation, roundedSql, scaleOf, type Term } from './terms.js';
import { typeNamed } from './types.js';
import type { ValueKind } from './value-types.js';
import { argumentsIn, arithmeticOperands, ExpressionTypes, functionOf, resultsOf } from './value-types.js';

/** Rounding repeats what it rounds, so the SQL doubles with each calculation that is inside another's operand. */
const LONGEST_SQL = 1_000_000;
/** SQLite's own limit on the depth of an expression. */
const MOST_OPERANDS = 1000;
const TOO_COMPLEX = say('message.database.inexact.too_complex');
/** Digits and signs with no spaces, as in a date or a phone number. */
const UNQUOTED_TEXT = /^\+?\d+(?:[-/]\d+)+$/;
const DATE_FUNCTION = /^(date|datetime|julianday|strftime|unixepoch)$/;
/** SQLite writes such a number back as it was written. */
const PLAIN_INTEGER = /^(0|-?[1-9]\d{0,17})$/;

/** Writes the expressions of one statement as SQL that treats decimals, dates and texts as what they are. */
export class Expressions extends ExpressionTypes {
  /**
   * `wanted` is the kind of what the value is stored in or compared with. For a decimal even whole numbers divide with
   * a fraction, for a real no digit is rounded away, and for a text a number keeps its digits: `007` is not `7`.
   */
  sql(node: Node, wanted?: ValueKind): string {
    const numeral = wanted === 'text' ? numeralOf(node) : undefined;
    if (numeral !== undefined) return PLAIN_INTEGER.test(numeral) ? numeral : inQuotes(numeral, "'");
    if (node.rule === Kind.Literal || node.children.length === 0) return node.text;
    const sql = this.translated(node, wanted) ?? rewritten(node, (inner) => this.sql(inner));
    if (sql.length > LONGEST_SQL + node.to - node.from) throw new Refusal(TOO_COMPLEX, node);
    return sql;
  }

  /** Arithmetic as a term. Anything else is one operand. */
  termOf(outer: Node): Term {
    const node = unwrapped(outer);
    const parts = arithmeticOperands(node);
    if (!parts || !('operators' in node) || numeralOf(node) !== undefined) return this.operandOf(outer);
    if (parts.length > MOST_OPERANDS) throw new Refusal(TOO_COMPLEX, node);
    this.refuseNonNumbers(node, parts);
    const { operators } = node;
    const terms = (isCalculation(node) ? node.operands : parts).map((operand) => this.termOf(operand));
    const term = terms.reduce((left, right, index) => operation(left, operators[index - 1]?.text ?? '', right));
    const isNegated = node.rule === Kind.Unary && operators.filter(({ text }) => text === '-').length % 2 === 1;
    return isNegated ? operation({ sql: '-1', scale: 0 }, '*', term) : term;
  }

  private translated(node: Node, wanted: ValueKind | undefined): string | undefined {
    switch (node.rule) {
      case Kind.Parenthesised:
        return rewritten(node, (inner) => this.sql(inner, wanted));
      case Kind.Unary:
        return rewritten(node, (inner) => this.sql(inner, wanted === 'text' ? undefined : wanted));
      case Kind.Like:
      case Kind.Concatenation:
        return rewritten(node, (inner) => this.sql(inner, 'text'));
      case Kind.Sum:
      case Kind.Product:
      case Kind.Bitwise:
        return this.calculation(node, wanted);
      case Kind.SortKey: {
        const expr = required(node.expr);
        const isTime = this.kindOf(expr) === 'datetime' && !this.isUnchecked(expr);
        return isTime ? rewritten(node, () => `julianday(${this.sql(expr)})`, [expr]) : undefined;
      }
      case Kind.Cast: {
        const value = required(node.expr);
        if (this.kindOf(node)?.startsWith('date')) this.refuseFalseDate(node, value);
        const places = this.placesOf(node);
        if (places !== undefined) return roundedSql(this.termOf(value), places);
        return typeNamed(this.castType(node)).cast?.(this.sql(value));
      }
      case Kind.Predicate:
      case Kind.Inequality:
      case Kind.Case:
      case Kind.Call: {
        const name = functionOf(node);
        if (DATE_FUNCTION.test(name)) this.refuseFalseDate(node, argumentsIn(node)[name === 'strftime' ? 1 : 0]);
        const results = resultsOf(node);
        const [value] = results;
        const places = this.placesOf(node);
        if (places !== undefined && value && this.isExact(value) && (wanted === 'decimal' || this.hasDecimal(value)))
          return roundedSql(this.termOf(value), places);
        const written = results.map((result) => [result, this.sql(result, wanted)] as const);
        return this.withParts(node, new Map([...written, ...comparedValues(this, node)]));
      }
      default:
        return undefined;
    }
  }

  /** The SQL of a node in which some parts, at any depth, have theirs given. */
  private withParts(node: Node, given: ReadonlyMap<Node, string>): string {
    const parts = [...given.keys()];
    const sqlOf = (inner: Node): string =>
      given.get(inner) ?? (parts.some((part) => contains(inner, part)) ? rewritten(inner, sqlOf) : this.sql(inner));
    return rewritten(node, sqlOf);
  }

  private calculation(node: Node, wanted: ValueKind | undefined): string | undefined {
    if ((wanted === 'text' || wanted?.startsWith('date')) && UNQUOTED_TEXT.test(node.text)) {
      const text = inQuotes(node.text, "'");
      const fix = { title: say('fix.quote', { text }), edits: [replacing(node, text)] };
      throw new Refusal(say('message.database.type.unquoted', { value: node.text }), node, fix);
    }
    const parts = arithmeticOperands(node);
    // With bits or texts in it, the whole calculation is left to SQLite.
    if (!parts) return rewritten(node, (leaf) => this.sql(leaf), leavesOf(node));
    this.refuseNonNumbers(node, parts);
    if (wanted !== 'decimal' && !this.hasDecimal(node)) return undefined;
    const term = this.termOf(node);
    return wanted !== 'real' && this.isExact(node) && scaleOf(term) !== 0 ? exactSql(term) : binarySql(term);
  }

  /** SQLite would take `2024` for a count of days since 4714 BC, and the 30th of February for a day in March. */
  private refuseFalseDate(node: Node, value: Node | undefined): void {
    if (!value || node.text.includes('unixepoch')) return;
    const string = stringIn(value);
    const isFalse =
      string === undefined ? UNQUOTED_TEXT.test(value.text) : /^\d{4}-/.test(string) && !timestampOf(string);
    if (isFalse || /^\d{4}$/.test(string ?? value.text))
      throw new Refusal(say('message.database.date.argument', { value: excerpt(value.text) }), value);
  }

  /** SQLite would calculate with the digits that a text starts with: the year of a date, or the 1 of `'1,50'`. */
  private refuseNonNumbers(node: Node, parts: readonly Node[]): void {
    for (const part of parts) {
      const [value, string] = [excerpt(part.text), stringIn(part)];
      if (this.kindOf(part)?.startsWith('date') && !this.isUnchecked(part))
        throw new Refusal(say('message.database.date.arithmetic', { value }), node);
      if (string !== undefined && !fractionOf(string.trim()))
        throw new Refusal(say('message.database.type.arithmetic', { value }), part);
    }
  }

  private operandOf(node: Node): Operand {
    const inner = unwrapped(node);
    const column = this.columnAt(inner);
    const places = /^[+-]?[\d_]*\.(\d*)$/.exec(numeralOf(inner) ?? '')?.[1]?.length;
    // A division of whole numbers is written here so as to keep its fraction, and so is not whole.
    const isWhole = this.kindOf(inner) === 'integer' && !inner.text.includes('/');
    const scale = isWhole ? 0 : (places ?? (column?.checked ? column.digits?.scale : this.placesOf(inner)));
    return { node: inner, sql: this.sql(node, 'decimal'), scale };
  }
}
