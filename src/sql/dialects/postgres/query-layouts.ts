import * as Kind from '../../../generated/postgres-kinds.js';
import {
  always,
  gaps,
  INDENTED,
  type Layout,
  type Layouts,
  LINE,
  NEW_LINE,
  RUN_ON,
  SPACE,
  TIGHT,
  WRAP,
} from '../../format/layout.js';
import { call, clauses, LAYOUTS, operators } from '../../format/layouts.js';
import type { Node } from '../../model/syntax.js';
import { TYPE_KINDS } from './syntax.js';

// The layouts of PostgreSQL's types, expressions and queries.

const tight: Layout = { before: () => TIGHT };
export const each = (layout: Layout, ...kinds: Node['rule'][]): Layouts =>
  Object.fromEntries(kinds.map((kind) => [kind, layout]));

/** The grammar spells out some types, and they keep their case as the others do. */
const type: Layout = {
  keepsCase: true,
  before: gaps({ [Kind.Precision]: TIGHT, [Kind.TypeModifiers]: TIGHT, [Kind.ArrayBounds_brackets]: TIGHT }),
};

/** A call whose name the grammar spells out. That keeps its case as any other does. */
const specialCall: Layout = { ...call, isNamed: true };

/** Two operators that touched would be read as one. */
const startsWithSymbol = ({ text }: Node) => !/^[\w("'$]/.test(text);

export const QUERY_LAYOUTS: Layouts = {
  ...each(type, Kind.Type, ...TYPE_KINDS),
  ...each({ before: gaps({ [Kind.Precision]: TIGHT }) }, Kind.Seconds, Kind.CurrentValue, Kind.IntervalLiteral),
  ...each(
    tight,
    Kind.ArrayBounds_brackets,
    Kind.ArrayBounds_keyword,
    Kind.SignedNumber,
    Kind.SignedInteger,
    Kind.Converted,
    Kind.TypeCastClause,
    Kind.Selection,
    Kind.OperatorName,
    Kind.QualifiedOperator,
  ),
  [Kind.ArgumentType_copied]: { before: (_, { rule }) => (rule === Kind.setof ? SPACE : TIGHT) },
  [Kind.Subscript]: {
    before: (child, previous) => (previous.text.endsWith(':') && child.text[0] === ':' ? SPACE : TIGHT),
  },
  [Kind.Slice]: { before: (child) => (child.text.startsWith(':') ? SPACE : TIGHT) },
  [Kind.ArrayValue]: tight,
  [Kind.RowValue]: call,
  [Kind.Unary]: { before: (child) => (startsWithSymbol(child) || child.rule === Kind.Not ? SPACE : TIGHT) },
  [Kind.Collated]: { before: gaps({ [Kind.TypeCastClause]: TIGHT }) },
  [Kind.Predicate]: {
    before: (child, previous, node) =>
      child.rule === Kind.TypeCastClause ? TIGHT : operators.before?.(child, previous, node),
  },
  ...each(operators, Kind.Operations, Kind.Power),
  [Kind.Call]: {
    isNamed: true,
    before: (child, previous, node) =>
      previous === node.name
        ? TIGHT
        : child.rule === Kind.FilterClause || child.rule === Kind.WithinGroupClause
          ? RUN_ON
          : undefined,
  },
  ...each(
    specialCall,
    Kind.Extract,
    Kind.Position,
    Kind.Substring,
    Kind.Overlay,
    Kind.Trim,
    Kind.Normalize,
    Kind.MergeAction,
    Kind.JsonCall_object,
    Kind.JsonCall_array,
    Kind.JsonCall_rows,
    Kind.JsonCall_parse,
    Kind.JsonCall_scalar,
    Kind.JsonCall_serialize,
    Kind.JsonCall_query,
    Kind.JsonCall_value,
    Kind.JsonCall_exists,
    Kind.XmlCall_element,
    Kind.XmlCall_exists,
    Kind.XmlCall_forest,
    Kind.XmlCall_parse,
    Kind.XmlCall_instruction,
    Kind.XmlCall_root,
    Kind.XmlCall_serialize,
  ),
  [Kind.Treat]: call,
  [Kind.JsonMember]: { before: gaps({ ':': TIGHT }) },
  [Kind.JsonTable]: { isNamed: true, before: gaps({ '(': TIGHT, [Kind.JsonColumns]: INDENTED }) },
  [Kind.XmlTable]: { isNamed: true, before: gaps({ '(': TIGHT, [Kind.columns]: INDENTED }) },

  [Kind.SelectCore]: {
    ...LAYOUTS[Kind.SelectCore],
    before: (child, previous, node) =>
      child.rule === Kind.DistinctOnClause ? SPACE : LAYOUTS[Kind.SelectCore]?.before?.(child, previous, node),
  },
  // In `(select …) v (a, b)`, it is the query that should take more lines.
  [Kind.ColumnNames]: {
    before: (_, { rule }, { children }) => (children.length > 9 ? undefined : rule === ',' ? SPACE : TIGHT),
  },
  [Kind.Cte]: { before: gaps({ [Kind.SearchClause]: RUN_ON, [Kind.CycleClause]: RUN_ON }) },
  [Kind.JoinedSources]: { before: () => LINE },
  [Kind.UsingClause]: { isInline: always },
  [Kind.LimitClause]: {},
  [Kind.TableSample]: call,
  [Kind.InsertColumns]: { before: gaps({ [Kind.Subscript]: TIGHT, [Kind.FieldSelector]: TIGHT }) },
  [Kind.AssignedColumns]: { before: gaps({ [Kind.Subscript]: TIGHT, [Kind.FieldSelector]: TIGHT }) },
  [Kind.Assignment]: { before: gaps({ [Kind.Subscript]: TIGHT, [Kind.FieldSelector]: TIGHT }) },
  [Kind.NewRow]: {
    before: (child, previous) => (previous.rule === Kind.row && child.rule === '(' ? TIGHT : undefined),
  },
  ...each(
    {
      isInline: ({ rule }) => rule === Kind.Update || rule === Kind.Delete,
      before: gaps({
        [Kind.SetClause]: LINE,
        [Kind.FromClause]: LINE,
        [Kind.UsingClause]: LINE,
        [Kind.WhereClause]: LINE,
        [Kind.CursorRow]: LINE,
      }),
    },
    Kind.UpdateCore,
    Kind.DeleteCore,
  ),

  [Kind.Merge]: clauses,
  [Kind.MergeCore]: {
    isInline: ({ rule }) => rule === Kind.Merge,
    before: gaps({
      [Kind.UsingClause]: NEW_LINE,
      [Kind.On]: WRAP,
      [Kind.MergeWhen_existing]: NEW_LINE,
      [Kind.MergeWhen_missing]: NEW_LINE,
    }),
  },
  ...each({ before: gaps({}, { [Kind.then]: INDENTED }) }, Kind.MergeWhen_existing, Kind.MergeWhen_missing),
  [Kind.MergeInsert]: { before: gaps({ [Kind.values]: LINE }) },
};
