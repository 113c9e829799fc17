import { strings } from '../generated/sql-strings.js';
import type { DocumentOptions } from '../index.js';
import { type Diagnostic, worldAfter } from '../toolkit.js';
import { catalogOf } from './catalog/catalog.js';
import { effectOf } from './catalog/effects.js';
import { modes } from './modes.js';
import type { Schema } from './schema.js';

const read = worldAfter({ modes, strings, world: () => catalogOf({ tables: [] }), effect: effectOf });

/** The schema that a script leaves behind. `problems` has the syntax errors, by offset in `ddl`. */
export function schemaFromDdl(
  ddl: string,
  options: Pick<DocumentOptions, 'mode' | 'strings'> = {},
): Required<Omit<Schema, 'functions'>> & { problems: Diagnostic[] } {
  const { world, diagnostics } = read(ddl, options);
  const declared = {
    tables: world.tables.values(),
    indexes: world.indexes.values(),
    triggers: world.triggers.values(),
  };
  // The round trip leaves plain data: it drops the functions that point back into the script.
  return { ...JSON.parse(JSON.stringify(declared)), problems: diagnostics };
}
