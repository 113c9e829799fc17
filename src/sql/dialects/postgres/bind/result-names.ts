import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Model } from '../../../model/model.js';
import { lastToken, type Node, type Syntax } from '../../../model/syntax.js';
import { names } from '../names.js';

const NAMELESS = '?column?';

/** The catalogue's names for the standard types that are one word. */
const TYPE_NAMES = new Map(
  Object.entries({
    int: 'int4',
    integer: 'int4',
    smallint: 'int2',
    bigint: 'int8',
    real: 'float4',
    float: 'float8',
    double: 'float8',
    boolean: 'bool',
    decimal: 'numeric',
    dec: 'numeric',
  }),
);

const TRIMS = new Map(Object.entries({ leading: 'ltrim', trailing: 'rtrim' }));

function firstWord(node: Node): string {
  return node.children[0] ? firstWord(node.children[0]) : node.text.toLowerCase();
}

function typeName(type: Syntax.Type | Syntax.SimpleType | undefined): string {
  const simple = type?.rule === Kind.Type ? type.simpleType : type;
  if (!simple) return NAMELESS;
  if (simple.rule === Kind.NamedType) return simple.name ? names.of(simple.name) : NAMELESS;
  if (simple.rule === Kind.StandardType_character) return simple.varying ? 'varchar' : 'bpchar';
  const word = firstWord(simple);
  if (simple.rule === Kind.StandardType_bit && simple.varying) return 'varbit';
  return simple.rule === Kind.StandardType_time && simple.with ? `${word}tz` : (TYPE_NAMES.get(word) ?? word);
}

/** A name that comes from a column or a function. It outlasts a cast or a `case` around it. */
export function ownName(node: Node | undefined, model?: Model): string | undefined {
  switch (node?.rule) {
    case Kind.Column:
      return names.of(node);
    case Kind.Call:
      return node.name && names.of(node.name);
    case Kind.Selection: {
      const field = node.selectors.findLast((own) => own.rule === Kind.FieldSelector)?.name;
      return field ? names.of(field) : ownName(node.subject, model);
    }
    case Kind.Parenthesised:
      return node.exprs.length > 1 ? 'row' : ownName(node.exprs[0], model);
    case Kind.Converted:
      return ownName(node.subject, model);
    case Kind.Cast:
      return ownName(node.expr, model);
    case Kind.Collated:
      return ownName(node.operand, model);
    case Kind.Case:
      return ownName(node.otherwise, model);
    case Kind.Query:
      return node.select && model?.results.get(node.select)?.columns[0]?.name;
    case Kind.Zoned:
      return 'timezone';
    case Kind.OverlapTest:
      return 'overlaps';
    case Kind.Trim:
      return TRIMS.get(node.children[2]?.rule ?? '') ?? 'btrim';
    case Kind.CollationFor:
      return 'pg_collation_for';
    default:
      return node && NAMED_BY_KEYWORD.test(node.rule) ? firstWord(node) : undefined;
  }
}

const NAMED_BY_KEYWORD = new RegExp(
  `^(${[
    Kind.Exists,
    Kind.ArrayValue,
    Kind.RowValue,
    Kind.CurrentValue,
    Kind.Extract,
    Kind.Position,
    Kind.Substring,
    Kind.Overlay,
    Kind.Normalize,
    Kind.MergeAction,
  ].join('|')}|(Json|Xml)Call_.*)$`,
);

function fallbackName(node: Node | undefined): string {
  switch (node?.rule) {
    case Kind.Parenthesised:
      return fallbackName(node.exprs[0]);
    case Kind.Collated:
      return fallbackName(node.operand);
    case Kind.Converted:
      return typeName(node.typeCasts.at(-1)?.type);
    case Kind.Cast:
      return typeName(node.castType?.type);
    case Kind.TypedLiteral_named:
      return typeName(node.type);
    case Kind.IntervalLiteral:
    case Kind.Case:
      return firstWord(node);
    default:
      return NAMELESS;
  }
}

/** What the server calls a result with no alias. `(value).*` stands for several. */
export function nameOfResult(expression: Node, model: Model): string | undefined {
  const isStar = expression.rule === Kind.Selection || expression.rule === Kind.TableStar;
  if (isStar && lastToken(expression).text === '*') return undefined;
  return ownName(expression, model) ?? fallbackName(expression);
}
