import { includesName } from '../../../catalog/relation.js';
import { fold, sameName, unquote } from '../../../names.js';
import { children, descendants, nameOf, textOf } from '../../../tree.js';
import { type PlanContext, qualified } from './context.js';
import { readStatements } from './read.js';
import { say } from './refusal.js';
import { nameIn } from './table-definition.js';

/**
 * A full-text table that reads its text from `table`, or from that column of it. It names them in its own arguments,
 * which SQLite neither checks nor rewrites when they are dropped or renamed.
 */
export function searchTableOn(ddl: string, table: string, column?: string): string | undefined {
  for (const statement of readStatements(ddl).statements) {
    if (statement.form !== 'create_virtual_table') continue;
    const options = new Map<string, string>();
    const columns: string[] = [];
    for (const argument of children(descendants(statement.tree, 'ModuleArguments')[0], 'ModuleArgument')) {
      const [, option, value = ''] = /^(\w+)\s*=\s*(.*)$/s.exec(textOf(statement, argument)) ?? [];
      if (option) options.set(fold(option), unquote(value));
      else columns.push(nameOf(statement, argument.children[0] ?? argument));
    }
    // With no columns of its own, it takes all of the table's.
    const reads =
      column === undefined ||
      columns.length === 0 ||
      includesName([...columns, options.get('content_rowid') ?? ''], column);
    if (reads && sameName(options.get('content') ?? '', table)) return nameIn(statement, 'NewTableName');
  }
  return undefined;
}

export function refuseIfSearched(context: PlanContext, table: string, column?: string): void {
  const name = searchTableOn(context.structure.ddl, table, column);
  const source = column === undefined ? table : qualified(table, [column]);
  if (name !== undefined) throw context.refusal(say('message.database.still_needed.by_search', { name, source }));
}
