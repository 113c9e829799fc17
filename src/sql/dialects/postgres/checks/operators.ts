import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Finding, ProposedFix } from '../../../../toolkit.js';
import type { Checks } from '../../../analysis/checks/check.js';
import { changeTo, finding } from '../../../analysis/say.js';
import { isComparing, isNumber, isString, listedIn, unwrapped } from '../../../model/expressions.js';
import type { Model } from '../../../model/model.js';
import { inQuotes } from '../../../model/names.js';
import { cased, type Node, type Syntax } from '../../../model/syntax.js';
import { kindIn } from '../../../model/types.js';
import { UNKNOWN, type ValueType } from '../../../model/value-type.js';
import { SERVER } from '../catalog.js';
import { say } from '../say.js';
import { nameOf, type Operand, Operations, type Steps, typed } from '../types/operations.js';
import { agreed, fitsExtension, type Match } from '../types/overloads.js';
import { canCast, categoryOf, elementOf, hasUnknownExtension, UNSETTLED } from '../types/type-system.js';
import { asTruth, castTo, firstOf, typeOfRows, wrongLiteral } from './values.js';

const checkOperators = (node: Node, model: Model) => new OperatorCheck(model).chain(node);

function checkTests(node: Syntax.Predicate | Syntax.TightPredicate, model: Model): Finding | undefined {
  const [test] = node.tests;
  // Most tests compare two numbers, or a text with a text, and need no more than this.
  const kind = isComparing(test) && node.subject && kindIn(node.subject, model).kind;
  if (kind && isComparing(test) && test.operand && !isString(node.subject)) {
    const other = kindIn(test.operand, model);
    if (kind === 'text' ? other.kind === kind : isNumeral({ kind }) && isNumeral(other)) return undefined;
  }
  return new OperatorCheck(model).test(node);
}

const isNumeral = ({ kind }: ValueType) => kind === 'integer' || kind === 'number' || kind === 'real';

/** Operators and casts that do not exist for the types that they are given. */
export const OPERATOR_CHECKS: Checks = {
  [Kind.Sum]: checkOperators,
  [Kind.Product]: checkOperators,
  [Kind.Power]: checkOperators,
  [Kind.Concatenation]: checkOperators,
  [Kind.Operations]: checkOperators,
  [Kind.Unary]: (node, model) => !isNumber(node.operand) && checkOperators(node, model),
  [Kind.Cast]: checkOperators,
  [Kind.Converted]: checkOperators,
  [Kind.Case]: (node, model) => node.subject && new OperatorCheck(model).choice(node),
  [Kind.Predicate]: checkTests,
  [Kind.TightPredicate]: checkTests,
};

/** No extension is likely to give these a meaning between the built-in types. */
const COMPARING = new Set(['=', '<>', '<', '<=', '>', '>=', '~~', '~~*']);

const LAST_JSON_STEP = /([-#]>)\s*('[^']*'|\d+)$/;

class OperatorCheck implements Steps {
  private found: Finding | undefined = undefined;
  private readonly operations: Operations;

  constructor(private readonly model: Model) {
    const of = (node: Node | undefined) => (node ? kindIn(node, model) : UNKNOWN);
    this.operations = new Operations({ catalog: model.catalog, of, ofResults: () => [] }, this);
  }

  chain(node: Node): Finding | undefined {
    this.operations.of(node);
    return this.found;
  }

  choice({ subject, whens }: Syntax.Case): Finding | undefined {
    const { operations } = this;
    const left = subject && !isString(subject) && operations.operand(subject, subject);
    for (const { when, condition } of whens)
      if (left && when)
        operations.apply(when, [{ ...left, from: when.from }, operations.operand(condition, when)], '=');
    return this.found;
  }

  test({ subject, tests: [test] }: Syntax.Predicate | Syntax.TightPredicate): Finding | undefined {
    const { operations, model } = this;
    const left = test && operations.operand(subject, test);
    if (!left || !nameOf(left.type)) return undefined;
    const compare = (written: Node | undefined, right: Node | undefined, name?: string) =>
      written && operations.apply(written, [left, operations.operand(right, test)], name);
    switch (test.rule) {
      case Kind.Equality:
      case Kind.Ordering:
        compare(test.operator, test.operand);
        break;
      case Kind.Like:
        if (!test.escape) compare(test.like ?? test.ilike, test.pattern, test.ilike ? '~~*' : '~~');
        break;
      case Kind.Between:
        for (const end of [test.low, test.high]) compare(test.between, end, '<=');
        break;
      case Kind.In: {
        const members = listedIn(test);
        // Text in a mixed list may take its type from another member.
        const isMixed = isString(subject) || !members.every(isString);
        for (const member of members)
          if (!isMixed || !(isString(member) || isString(subject))) compare(test.in, member, '=');
        const type = test.members?.rule === Kind.Query && typeOfRows(test.members, model);
        if (type && test.in) operations.apply(test.in, [left, { from: test.from, to: test.to, type }], '=');
        break;
      }
      case Kind.AnyTest: {
        const items = () => typed(elementOf(nameOf(operations.operand(test.expr, test).type)));
        const type = test.subquery
          ? typeOfRows(test.subquery, model)
          : test.expr && unwrapped(test.expr).rule !== Kind.Query && items();
        if (type && test.anyOperator)
          operations.apply(test.anyOperator, [left, { from: test.from, to: test.to, type }]);
      }
    }
    return this.found;
  }

  operator(written: Node, name: string, operands: readonly Operand[], matches: readonly Match[]): void {
    const { model } = this;
    const { catalog } = model;
    const given = operands.map(({ type }) => nameOf(type));
    if (this.found || given.includes(undefined) || (matches[0] && !given.includes(UNSETTLED))) return;
    const isOpen = catalog.hasOwnOperators || (hasUnknownExtension(catalog) && !COMPARING.has(name));
    if (
      isOpen ||
      !SERVER.operators.get(name) ||
      (!COMPARING.has(name) && fitsExtension('operators', name, given, catalog))
    )
      return;
    this.found = matches[0]
      ? firstOf(operands, ({ node }, at) =>
          wrongLiteral(
            node,
            agreed(matches, ({ parameters }) => parameters[at]),
            model,
          ),
        )
      : this.missing(written, name, operands);
  }

  cast({ node, type: given, from, to }: Operand, wanted: string, target: Node): void {
    const { catalog } = this.model;
    const type = nameOf(given);
    // The items of `array[…]` are cast one by one.
    if (this.found || !type || (node && unwrapped(node).rule === Kind.ArrayValue)) return;
    if (type === UNSETTLED) this.found = wrongLiteral(node, wanted, this.model);
    else if (
      !canCast(type, wanted, 'explicit', catalog) &&
      !/[PC]/.test(categoryOf(wanted, catalog)) &&
      !catalog.hasOwnOperators
    )
      this.found = finding(
        { from, to: Math.max(to, target.to) },
        say('message.query.wrong_type.cast', { type, wanted }),
      );
  }

  private missing(written: Node, name: string, operands: readonly Operand[]): Finding {
    const { model } = this;
    const [first, second] = operands as [Operand, Operand?];
    const operator = name.startsWith('~~') ? written.text.toLowerCase() : name;
    const [left = '', right = ''] = operands.map(({ type }) => (nameOf(type) === UNSETTLED ? 'text' : nameOf(type)));
    if (!second)
      return finding(
        { from: written.from, to: first.to },
        say('message.query.wrong_type.operator.prefix', { operator, right: left }),
      );
    const range = { from: first.from, to: second.to };
    const isText = (type: string) => categoryOf(type, model.catalog) === 'S';
    if (name === '+' && isText(left) && isText(right))
      return finding(range, say('message.query.wrong_type.operator.joining', { left, right }), changeTo(written, '||'));
    const { node } = second;
    const joiner = name === '&&' ? 'and' : name === '||' && 'or';
    const isSpaced = first.to < written.from && written.to < second.from;
    const isEqual = name === '=' || name === '<>';
    return finding(
      range,
      say('message.query.wrong_type.operator', { operator, left, right }),
      isEqual && left === 'boolean' && asTruth(node, model),
      left === 'boolean' && right === left && !!joiner && isSpaced && changeTo(written, cased(model.statement, joiner)),
      isEqual && isText(left) && node && isNumber(node) && changeTo(node, inQuotes(node.text, "'")),
      name.startsWith('~~') && isText(right) && this.asText(first, left),
    );
  }

  /** The text of JSON or of an array has quotes and brackets in it, so a cast would run and match nothing. */
  private asText({ node, from, to }: Operand, type: string): ProposedFix | undefined {
    if (type === 'uuid' || /[NDE]/.test(categoryOf(type, this.model.catalog))) return node && castTo(node, 'text');
    const step = type.startsWith('json') && LAST_JSON_STEP.exec(this.model.statement.text.slice(from, to));
    return step ? changeTo({ from: from + step.index, to: from + step.index + 2 }, `${step[1]}>`) : undefined;
  }
}
