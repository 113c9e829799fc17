import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import { fold, sameName } from '../names.js';
import type { ForeignKey, ReferentialAction } from '../schema.js';
import { child, children, descendants, itemsOf, literalOf, nameOf, textOf, wordsOf } from '../tree.js';
import { type Field, type Relation, siteOf } from './relation.js';

// Reads the columns and constraints of both modes into a table.

/** The name in a `NewTable` or `NewObject`, or in simple mode's `create table`, as an empty table. */
export function newRelation(statement: ParsedStatement, create: TreeNode): Relation | undefined {
  const holder = child(create, 'NewTable', 'NewObject') ?? create;
  const name = child(holder, 'NewTableName', 'NewName');
  if (!name || statement.isGuessed(name.from)) return undefined;
  const database = child(create, 'Temporary') ? 'temp' : databaseOf(statement, holder);
  const inMain = database === undefined || fold(database) === 'main';
  return {
    name: nameOf(statement, name),
    columns: [],
    site: siteOf(statement, name),
    ...(!inMain && { database }),
  };
}

export function saysIfNotExists(create: TreeNode): boolean {
  return child(child(create, 'NewTable', 'NewObject'), 'IfNotExistsClause') !== undefined;
}

export function databaseOf(statement: ParsedStatement, holder: TreeNode | undefined): string | undefined {
  const name = child(holder, 'SchemaName')?.children[0];
  return name && nameOf(statement, name);
}

export function defineTable(statement: ParsedStatement, create: TreeNode, empty: Relation): Relation {
  const builder = new TableBuilder(statement, empty);
  if (statement.mode === 'simple') {
    const definitions =
      child(create, 'Key')?.children.filter(({ rule }) => rule === 'KeyColumn' || rule === 'ColumnDefinition') ?? [];
    for (const definition of definitions) builder.addColumn(definition);
    const { columns } = builder.table;
    const keys = columns.length > 0 ? columns : [{ name: 'id', type: 'serial', site: empty.site }];
    return { ...builder.table, columns: keys, primaryKey: keys.map(({ name }) => name) };
  }
  const body = child(create, 'TableBody');
  for (const part of body?.children ?? []) {
    if (part.rule === 'ColumnDefinition') builder.addColumn(part);
    else builder.constrain(part);
  }
  const { table } = builder;
  if (children(body, 'TableOption').some((option) => child(option, 'WithoutRowid'))) table.withoutRowid = true;
  // A broken definition may have lost columns, and later statements should not be blamed for that.
  if (!statement.sound) table.open = true;
  return table;
}

/** The action that a foreign key or a relationship names in its `OnDeleteClause` or `OnUpdateClause`. */
export function actionOf(statement: ParsedStatement, clause: TreeNode | undefined): ReferentialAction | undefined {
  const action = child(clause, 'Action');
  const words = action && !statement.isGuessed(action.from) ? wordsOf(statement, action) : undefined;
  return words === 'set' || words === 'no' ? undefined : (words as ReferentialAction | undefined);
}

/** `link` is a `References`, or simple mode's `AddRelationship`. */
export function foreignKeyOf(statement: ParsedStatement, link: TreeNode, columns: string[]): ForeignKey | undefined {
  const [parent] = descendants(link, 'ParentTable');
  if (!parent || statement.isGuessed(parent.from)) return undefined;
  const parentColumns = descendants(link, 'ParentColumn').map((column) => nameOf(statement, column));
  const onDelete = actionOf(statement, descendants(link, 'OnDeleteClause').at(-1));
  const onUpdate = actionOf(statement, descendants(link, 'OnUpdateClause').at(-1));
  return {
    columns,
    parent: nameOf(statement, parent),
    ...(parentColumns.length > 0 && { parentColumns }),
    ...(onDelete && { onDelete }),
    ...(onUpdate && { onUpdate }),
  };
}

/** Builds on a copy of a table. */
export class TableBuilder {
  readonly table: Relation & { columns: Field[] };
  private constraintName: string | undefined;

  constructor(
    private readonly statement: ParsedStatement,
    table: Relation,
  ) {
    this.table = Object.assign({}, table, { columns: table.columns.map((column) => ({ ...column })) });
  }

  addColumn(definition: TreeNode): void {
    const { statement } = this;
    const name = child(definition, 'NewColumnName');
    if (!name || statement.isGuessed(name.from)) return;
    const type = child(child(definition, 'ColumnType') ?? definition, 'Type');
    const column = {
      name: nameOf(statement, name),
      ...(type && { type: textOf(statement, type) }),
      site: siteOf(statement, name),
    };
    this.table.columns.push(column);
    for (const constraint of definition.children) this.constrain(constraint, column);
  }

  /** `column` is the one that the constraint is written on, unless it is a constraint of the table. */
  constrain(node: TreeNode, column?: Field): void {
    const { statement, table } = this;
    const names = () => (column ? [column.name] : descendants(node, 'OwnColumn').map((own) => nameOf(statement, own)));
    switch (node.rule) {
      case 'ConstraintNameClause':
        this.constraintName = nameOf(statement, node);
        return;
      case 'ColumnConstraint_rule':
      case 'TableCheck':
        for (const inner of node.children) this.constrain(inner, column);
        break;
      case 'ColumnKey':
      case 'TableKey':
        table.primaryKey = names();
        break;
      case 'Unique':
      case 'TableUnique':
        table.uniqueKeys = [...(table.uniqueKeys ?? []), names()];
        break;
      case 'References':
      case 'ForeignKey': {
        const key = foreignKeyOf(statement, node, names());
        const name = this.constraintName;
        if (key) table.foreignKeys = [...(table.foreignKeys ?? []), name === undefined ? key : { name, ...key }];
        break;
      }
      case 'CheckConstraint':
        this.noteAllowedValues(node.children[2], column);
        break;
      case 'DefaultConstraint':
        if (column && node.children[1]) column.default = textOf(statement, node.children[1]);
        break;
      case 'Generated':
        if (column) column.generated = true;
        break;
      case 'NotNullConstraint':
        if (column) column.notNull = true;
    }
    this.constraintName = undefined;
  }

  private noteAllowedValues(condition: TreeNode | undefined, own: Field | undefined): void {
    const [subject, test, more] = condition?.rule === 'Predicate' ? condition.children : [];
    if (subject?.rule !== 'Column' || test?.rule !== 'In' || more || children(test.children[0], 'not').length > 0)
      return;
    const name = nameOf(this.statement, subject);
    const column =
      own && sameName(own.name, name) ? own : this.table.columns.find((other) => sameName(other.name, name));
    const values = itemsOf(child(test, 'ValueList')).map((item) => literalOf(this.statement, item));
    if (column && values.length > 0 && values.every((value) => value !== undefined)) column.values = values;
  }
}
