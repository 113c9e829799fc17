import { strings } from '../../../../generated/sql-strings.js';
import type { Strings } from '../../../../index.js';
import { applyEdits, type Edit, type ParsedStatement, worldAfter } from '../../../../toolkit.js';
import { modes } from '../../../modes.js';

const read = worldAfter<object, readonly ParsedStatement[]>({
  modes,
  strings,
  world: () => [],
  effect: (statement) => (statement.tree.children.length > 0 ? (earlier) => [...earlier, statement] : undefined),
});

/** The trees of a text's statements, and its syntax errors. */
export function readStatements(text: string, mode = 'advanced', replaced?: Strings) {
  const { world: statements, diagnostics } = read(text, { mode, strings: replaced });
  return { statements, diagnostics };
}

/** A statement's own text, after edits that may be in any order. */
export function editedStatement({ text, tree }: ParsedStatement, edits: readonly Edit[]): string {
  const inOrder = edits.toSorted((one, other) => one.from - other.from);
  return applyEdits(text.slice(0, tree.to), inOrder).slice(tree.from);
}
