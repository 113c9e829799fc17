import { applyEdits, type Edit, type ParsedStatement, type TreeNode } from '../../../../toolkit.js';
import { fold, sameName } from '../../../names.js';
import { child, children, descendants, nameOf, textOf } from '../../../tree.js';
import { editedStatement, readStatements } from './read.js';
import { type TypeName, typeCheckedBy } from './types.js';

export type ConstraintKind = 'not null' | 'unique' | 'default' | 'check' | 'type' | 'foreign key' | 'other';

/** One constraint in a `create table`, with the name before it and the `deferrable` after it. */
export interface Constraint {
  kind: ConstraintKind;
  name: string | undefined;
  /** The column that it is written on, or else those that it names. */
  columns: string[];
  node: TreeNode;
  text: string;
  /** All that goes if it is dropped. */
  parts: TreeNode[];
}

export const KINDS: Readonly<Record<string, ConstraintKind>> = {
  NotNullConstraint: 'not null',
  Unique: 'unique',
  TableUnique: 'unique',
  DefaultConstraint: 'default',
  CheckConstraint: 'check',
  References: 'foreign key',
  ForeignKey: 'foreign key',
};

const WRAPPERS = new Set(['ColumnConstraint_rule', 'TableCheck']);
const NOT_CONSTRAINTS = new Set(['(', ')', ',', 'ColumnDefinition', 'NewColumnName', 'Type', 'TableOption']);

/** The `create table` that a database has kept, for changing in place so that all else stays as it was written. */
export class TableDefinition {
  readonly name: string;

  private constructor(
    readonly statement: ParsedStatement,
    private readonly body: TreeNode,
    /** The indexes and triggers that are dropped with the table. */
    readonly dependents: readonly ParsedStatement[],
  ) {
    this.name = nameIn(statement, 'NewTableName');
  }

  static allIn(ddl: string): TableDefinition[] {
    const { statements } = readStatements(ddl);
    // An index or a trigger that was misread would not be made again as it was.
    if (statements.some(({ sound, form }) => !sound && form !== 'create_view' && form !== 'create_table')) return [];
    const objects = statements
      .filter(({ form }) => form === 'create_index' || form === 'create_trigger')
      .map((statement) => ({ statement, table: nameIn(statement, 'TableName') }));
    return statements.flatMap((statement) => {
      const body = statement.sound && child(statement.tree.children[0], 'TableBody');
      if (!body) return [];
      const name = nameIn(statement, 'NewTableName');
      const dependents = objects.filter(({ table }) => sameName(table, name)).map((object) => object.statement);
      return new TableDefinition(statement, body, dependents);
    });
  }

  /** None if there is no such table, or if a temporary one shares its name. */
  static of(table: string, ddl: string): TableDefinition | undefined {
    const [found, twin] = TableDefinition.allIn(ddl).filter(({ name }) => sameName(name, table));
    return twin ? undefined : found;
  }

  has(rule: string): boolean {
    return descendants(this.body, rule).length > 0;
  }

  constraints(): Constraint[] {
    return this.owners().flatMap((owner) => this.constraintsIn(owner));
  }

  /** The constraints that are about this column and no other. */
  constraintsOn(column: string): Constraint[] {
    return this.constraints().filter(
      ({ columns }) => columns.length > 0 && columns.every((own) => sameName(own, column)),
    );
  }

  /** The simple-mode types that columns are held to, by their folded names. */
  types(): Map<string, TypeName> {
    return new Map(
      this.constraints().flatMap(({ kind, columns: [column = ''], node }) => {
        const type = kind === 'type' && typeCheckIn(this.statement, node);
        return type ? [[fold(column), type]] : [];
      }),
    );
  }

  /** Comments beside the constraints stay. */
  removing(constraints: readonly Constraint[]): Edit[] {
    const { text } = this.statement;
    const gone = new Set(constraints.flatMap(({ parts }) => parts));
    // Commas between a table's constraints are optional, so one goes only with all that stand before the next.
    const isGone = (part: TreeNode, index: number, parts: readonly TreeNode[]) => {
      if (part.rule !== ',') return gone.has(part);
      const next = parts.find((later, at) => at > index && !gone.has(later));
      return next !== parts[index + 1] && (next?.rule === ',' || next?.rule === ')');
    };
    return this.owners().flatMap(({ children: parts }) =>
      parts.flatMap((part, index) => {
        if (!isGone(part, index, parts)) return [];
        const from = parts[index - 1]?.to ?? part.from;
        const gap = text.slice(from, part.from);
        const touchesNext = /[^\s,)]/.test(text.charAt(part.to));
        return { from, to: part.to, insert: gap.trim() ? gap : touchesNext ? ' ' : '' };
      }),
    );
  }

  addingColumn(sql: string): Edit {
    return this.adding(children(this.body, 'ColumnDefinition').at(-1), sql);
  }

  addingConstraint(sql: string): Edit {
    return this.adding(this.body.children[this.body.children.findIndex(({ rule }) => rule === ')') - 1], sql);
  }

  constraining(column: string, sql: string): Edit {
    const isWanted = ({ children: [name] }: TreeNode) => name && sameName(nameOf(this.statement, name), column);
    const { to } = children(this.body, 'ColumnDefinition').find(isWanted) ?? this.body;
    return { from: to, to, insert: ` ${sql}` };
  }

  edited(edits: readonly Edit[]): string {
    return tidied(editedStatement(this.statement, edits));
  }

  private owners(): TreeNode[] {
    return [...children(this.body, 'ColumnDefinition'), this.body];
  }

  private adding({ to }: TreeNode = this.body, sql: string): Edit {
    const gap = /\n[ \t]*/.exec(textOf(this.statement, this.body))?.[0] ?? ' ';
    return { from: to, to, insert: `,${gap}${sql}` };
  }

  private constraintsIn(owner: TreeNode): Constraint[] {
    const { statement } = this;
    const parts = owner.children;
    const column = child(owner, 'NewColumnName');
    return parts.flatMap((part, index) => {
      if (NOT_CONSTRAINTS.has(part.rule) || part.rule === 'ConstraintNameClause') return [];
      const node = (WRAPPERS.has(part.rule) && part.children[0]) || part;
      const label = parts[index - 1]?.rule === 'ConstraintNameClause' ? parts[index - 1] : undefined;
      const last = node.rule === 'References' && parts[index + 1]?.rule === 'DeferrableClause' ? index + 1 : index;
      const named = column ? [column] : descendants(node, node.rule === 'CheckConstraint' ? 'Column' : 'OwnColumn');
      return {
        kind: typeCheckIn(statement, node) ? 'type' : (KINDS[node.rule] ?? 'other'),
        name: label && nameOf(statement, label),
        columns: named.map((name) => nameOf(statement, name)),
        node,
        text: textOf(statement, part),
        parts: parts.slice(label ? index - 1 : index, last + 1),
      };
    });
  }
}

/** `alter table` strings new columns along the line of the closing bracket. This gives each a line of its own. */
function tidied(sql: string): string {
  if (!sql.includes('\n, ') || /--|\/\*/.test(sql)) return sql;
  const parts = descendants(readStatements(sql).statements[0]?.tree, 'TableBody')[0]?.children ?? [];
  const end = parts.findIndex(({ rule }) => rule === ')');
  const gaps = parts.slice(1, end + 1).flatMap((part, index) => {
    const { rule, to: from } = parts[index] ?? part;
    const insert = part.rule === ')' ? '\n' : rule === '(' || rule === ',' ? '\n  ' : part.rule === ',' ? '' : ' ';
    return { from, to: part.from, insert };
  });
  return applyEdits(sql, gaps);
}

/** The first name that plays this part in a statement. */
export function nameIn(statement: ParsedStatement, rule: string): string {
  const [name] = descendants(statement.tree, rule);
  return name ? nameOf(statement, name) : '';
}

/** The simple-mode type that a constraint holds its column to, if that is what it does. */
export function typeCheckIn(statement: ParsedStatement, constraint: TreeNode) {
  const condition = constraint.rule === 'CheckConstraint' && constraint.children[2];
  const [column] = descendants(constraint, 'Column');
  return condition && column ? typeCheckedBy(textOf(statement, condition), textOf(statement, column)) : undefined;
}
