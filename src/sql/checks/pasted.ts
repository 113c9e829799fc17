import { type Finding, hasPastedCharacter, pastedCharacters, tokensBefore } from '../../toolkit.js';
import { say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import { textOf } from '../tree.js';

/** Any character outside ASCII is legal in a bare name, so curly quotes and special spaces often parse as one. */
export function checkPasted({ statement, columns, tables, calls }: Resolution): Finding | undefined {
  if (!hasPastedCharacter(statement.text)) return undefined;
  const isBare = (token: string) => !/^['"`[.]/.test(token);
  const words = [...tokensBefore(statement.tree, Infinity)]
    .reverse()
    .filter((token) => isBare(textOf(statement, token)));
  const finding = pastedCharacters(statement.text, words);
  if (!finding) return undefined;

  const unresolved = [
    ...[...columns.values()].filter(
      ({ meaning, context }) => !context.isDeferred && meaning.is !== 'column' && meaning.is !== 'alias',
    ),
    ...tables.filter(({ relation, context }) => !context.isDeferred && !relation),
    ...calls.filter(({ definition }) => !definition).map(({ nameNode }) => ({ node: nameNode })),
  ].map(({ node }) => textOf(statement, node));
  const spoilsName = unresolved.some((name) => isBare(name) && hasPastedCharacter(name));
  if (spoilsName) return { ...finding, severity: 'error' };
  return {
    ...finding,
    severity: 'warning',
    message: say('message.likely.pasted_character', { problem: finding.message }),
  };
}
