import { type Candidate, tokensBefore } from '../../../../toolkit.js';
import type { Focus } from '../../../analysis/complete/focus.js';
import { Rank } from '../../../analysis/complete/rank.js';
import type { Node } from '../../../model/syntax.js';

const SYSTEM_SCHEMAS = ['pg_catalog', 'information_schema'];

/** The name before the dot that the gap follows: a schema, or in an expression also a table. */
export function nameBeforeDot({ gap, model }: Focus): string | undefined {
  const [dot, name] = tokensBefore<Node>(gap.statement.tree, gap.at);
  return dot?.text === '.' && name ? model.names.of(name) : undefined;
}

/** `rank` is that of a schema of the user's own. */
export function schemas(focus: Focus, rank: number = Rank.name): Candidate[] {
  const { schemas: listed, semantics } = focus.gap.world;
  const all = new Set([...listed.values(), semantics.mainDatabase, ...SYSTEM_SCHEMAS]);
  return [...all]
    .filter((name) => focus.matches(name))
    .map((name) => ({
      label: name,
      insert: focus.written(name),
      kind: 'schema',
      rank: SYSTEM_SCHEMAS.includes(name) ? rank - 30 : rank,
    }));
}
