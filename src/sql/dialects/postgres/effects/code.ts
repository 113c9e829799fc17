import { type Catalog, namesakeOf, placed, tablesNamed, withTable } from '../../../model/catalog.js';
import type { Field } from '../../../model/relation.js';
import { names } from '../names.js';
import { familyOf } from './relations.js';
import { withColumnsOf } from './types.js';

const WORDS = /"(?:[^"]|"")+"|[\p{L}_][\p{L}\p{N}_$]*/gu;

// These are tried on the words alone, with a space on each side of each.
const CHANGES = / (create|alter|drop|execute) /;
/** Built text that starts like this leaves tables, types and functions as they are. */
const HARMLESS =
  '(grant|revoke|comment|analyze|reindex|refresh|insert|update|delete|select setval|alter default privileges|(create|alter|drop) (database|role|user|policy))';
const BUILDS_SQL = new RegExp(` execute (?!function |procedure |on |(format )?${HARMLESS} )| execute .* search_path `);
const ADDS_TABLES = / create (\S+ ){0,3}(table|view|sequence|schema|extension) | rename to | set schema /;
const CHANGES_COLUMNS = / column | add (?!constraint |foreign |primary |unique |check |value )| rename (?!value )/;

const withoutValues = ({ values: _, ...column }: Field): Field => column;

const NAME = `(${WORDS.source})`;
/** A name that runs into a placeholder or a quote is only the start of one that the code builds. */
const NEW_TABLES = new RegExp(
  `\\bcreate\\s+(?:(?:temp|temporary|unlogged|materialized)\\s+)?(?:table|view)\\s+(?:if\\s+not\\s+exists\\s+|(?!if\\s))(?:${NAME}\\.)?${NAME}[\\s(]`,
  'giu',
);

/** A function may be called at any time, so a table that its body creates by name is allowed for from here on. */
export function withTablesMadeBy(body: string, catalog: Catalog): Catalog {
  return [...body.matchAll(NEW_TABLES)].reduce((before, [, given, name = '']) => {
    const schema = given && names.read(given);
    const bare = { name: names.read(name), columns: [], open: true, partial: true };
    const table =
      schema === catalog.semantics.mainDatabase ? bare : placed({ ...bare, ...(schema && { schema }) }, before);
    return namesakeOf(before, table) ? before : withTable(before, table);
  }, catalog);
}

/** The body of a `do` is text. Its words say what it may have changed, and the catalog then vouches for none of that. */
export function afterCode(code: string, before: Catalog): Catalog | undefined {
  const words = (code.match(WORDS) ?? []).map(names.read);
  const text = ` ${words.join(' ')} `;
  if (!CHANGES.test(text)) return undefined;
  const buildsSql = BUILDS_SQL.test(text);
  let catalog: Catalog = {
    ...before,
    isComplete: before.isComplete && !buildsSql && !ADDS_TABLES.test(text),
    isUnsure: !!before.isUnsure || buildsSql || / (drop|rename|replace view|set schema) /.test(text),
    // A view that is made or replaced there reads tables that the catalog cannot tell.
    isPartial: before.isPartial || buildsSql || text.includes(' view '),
    hasUnlisted: !!before.hasUnlisted || buildsSql || / (create|rename) /.test(text),
  };

  const named = new Set(words);
  const changesColumns = text.includes(' alter table ') && CHANGES_COLUMNS.test(text);
  const [dropsChecks, changesTypes] = [text.includes(' drop constraint '), / (alter|drop) type /.test(text)];
  const loosened = (column: Field): Field => {
    if (changesColumns && named.has(column.name)) return { name: column.name, site: column.site };
    return dropsChecks ? withoutValues(column) : column;
  };
  for (const name of named) {
    for (const member of tablesNamed(before, name).flatMap((own) => [...familyOf(before, own)])) {
      const table = namesakeOf(catalog, member) ?? member;
      const columns = table.columns.map(loosened);
      catalog = withTable(catalog, { ...table, columns, open: changesColumns || !!table.open, partial: true });
    }
    if (changesTypes && catalog.types.get(name))
      catalog = withColumnsOf({ ...catalog, types: catalog.types.with(name, { name }) }, name, withoutValues);
  }
  return catalog;
}
