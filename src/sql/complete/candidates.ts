import type { Candidate, Gap } from '../../toolkit.js';
import { COLLATIONS, MODULES, PRAGMAS, TYPES } from '../catalog/builtins.js';
import type { Catalog } from '../catalog/catalog.js';
import { say } from '../say.js';
import { cased, descendants, nameOf } from '../tree.js';
import { childColumns, ownColumns, parentColumns, sharedColumns } from './column-lists.js';
import { allowedValues, expressionNames } from './expressions.js';
import { Focus } from './focus.js';
import { functions } from './functions.js';
import { Rank } from './rank.js';
import { tables } from './tables.js';

type Supplier = (focus: Focus) => Iterable<Candidate>;

const words =
  (kind: string, labels: readonly string[]): Supplier =>
  ({ gap }) =>
    gap.quote ? [] : labels.map((label) => ({ label, kind, rank: Rank.name }));

const named =
  (kind: string, find: (focus: Focus) => Iterable<{ name?: string | undefined; table?: string }>): Supplier =>
  (focus) =>
    [...find(focus)].flatMap(({ name, table }) =>
      name === undefined
        ? []
        : {
            label: name,
            insert: focus.written(name),
            kind,
            rank: Rank.name,
            detail: table === undefined ? undefined : say('detail.on_table', { table }),
          },
    );

function* types({ gap }: Focus): Generator<Candidate> {
  // Simple mode's types are keywords of its grammar.
  if (gap.mode === 'simple' || gap.quote) return;
  for (const type of TYPES) yield { label: cased(gap.statement, type), kind: 'type', rank: Rank.name };
}

function* savepoints({ gap }: Focus) {
  for (let point = gap.world.undo; point; point = point.catalog.undo) yield { name: point.savepoint };
}

function windows({ gap: { statement } }: Focus) {
  return descendants(statement.tree, 'NamedWindow').map((window) => ({
    name: nameOf(statement, window.children[0] ?? window),
  }));
}

function relationships({ gap }: Focus) {
  return gap.world.tables
    .values()
    .flatMap(({ name: table, foreignKeys = [] }) => foreignKeys.map(({ name }) => ({ name, table })));
}

const BY_HINT_MODE = new Map<string, Supplier>([
  ['column', expressionNames],
  ['function', functions],
  ['table', tables],
  ['parent_table', tables],
  ['child_table', tables],
  ['view', tables],
  ['own_column', ownColumns],
  ['parent_column', parentColumns],
  ['child_column', childColumns],
  ['shared_column', sharedColumns],
  ['type', types],
  ['collation', words('collation', COLLATIONS)],
  ['pragma', words('pragma', PRAGMAS)],
  ['module', words('module', MODULES)],
  ['index', named('index', ({ gap }) => gap.world.indexes.values())],
  ['trigger', named('trigger', ({ gap }) => gap.world.triggers.values())],
  ['relationship', named('relationship', relationships)],
  ['savepoint', named('savepoint', savepoints)],
  ['window', named('window', windows)],
]);

export function candidates(gap: Gap<Catalog>): Candidate[] {
  const isInText = gap.quote === "'";
  const suppliers = isInText ? [] : gap.hintModes.map((mode) => BY_HINT_MODE.get(mode));
  if (gap.hintModes.includes('value') && (isInText || !gap.quote)) suppliers.push(allowedValues);
  const all: Candidate[] = [];
  for (const supplier of suppliers) for (const candidate of supplier?.(Focus.of(gap)) ?? []) all.push(candidate);
  return all;
}
