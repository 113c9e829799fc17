import { type Concept, type ParsedStatement, pathTo, tokensBefore, type Wording } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import { resolve } from '../scope/resolve.js';
import { Clause } from './clause.js';
import { QUERIES } from './queries.js';
import { STRUCTURE } from './structure.js';

const TELLERS = new Map(Object.entries({ ...STRUCTURE, ...QUERIES }));

/** One sentence on what the clause at the cursor does, in the user's own names. */
export function here(statement: ParsedStatement, { topic, from, to }: Concept, catalog: Catalog): Wording | undefined {
  const tell = TELLERS.get(topic);
  const path = pathTo(statement.tree, from).reverse();
  const depth = path.findIndex((node) => node.from === from && node.to >= to);
  const node = path[depth];
  if (!tell || !node) return undefined;

  // A sentence about a clause that is unfinished or guessed at would say more than the user has.
  if (!statement.sound) {
    const tokens = [...tokensBefore(node, Infinity)];
    const endsInValue =
      /^(name|identifier|number|wholeNumber|string|\)|asc|desc|null|cascade|restrict|action|key|relationship)$/.test(
        tokens[0]?.rule ?? 'name',
      );
    if (!endsInValue || tokens.some((token) => statement.isGuessed(token.from))) return undefined;
  }
  return tell(new Clause(node, path.slice(depth + 1), resolve(statement, catalog))) || undefined;
}
