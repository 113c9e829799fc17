import { type Finding, pastedCharacters, tokensBefore } from '../../../toolkit.js';
import type { Model } from '../../model/model.js';
import type { Node } from '../../model/syntax.js';
import { say } from '../say.js';

/** Any character outside ASCII is legal in a bare name, so curly quotes and special spaces often parse as one. */
export function pastedCharacter({ statement, names, columns, tables, calls }: Model): Finding | undefined {
  const isBare = ({ text }: Node) => names.fold(names.read(text)) === names.fold(text) && !text.startsWith('.');
  const finding = pastedCharacters(statement.text, () =>
    [...tokensBefore<Node>(statement.tree, Infinity)].reverse().filter(isBare),
  );
  if (!finding) return undefined;

  const unresolved = [
    ...columns
      .values()
      .filter(({ meaning, context }) => !context.isDeferred && meaning.is !== 'column' && meaning.is !== 'alias'),
    ...tables.filter(({ relation, context }) => !context.isDeferred && !relation),
    ...calls
      .values()
      .filter(({ definition }) => !definition)
      .map(({ nameNode }) => ({ node: nameNode })),
  ];
  if (unresolved.some(({ node }) => isBare(node) && pastedCharacters(node.text, () => [{ from: 0, to: Infinity }])))
    return { ...finding, severity: 'error' };
  return {
    ...finding,
    severity: 'warning',
    message: say('message.likely.pasted_character', { problem: finding.message }),
  };
}
