import type { Schema } from '../../sql/index.js';
import { type Client, ServerError } from './client.js';

/** What the server comes with has a lower OID than this. */
const FIRST_OWN_OID = 16384;
const LOCK_NOT_AVAILABLE = '55P03';

/** A text that changes whenever the schema does, whoever changes it. */
const STAMP = `select concat_ws(' ', current_setting('search_path'), current_schemas(false), ${[
  ['pg_class', 'oid'],
  ['pg_attribute', 'attrelid'],
  ...[
    'pg_attrdef',
    'pg_constraint',
    'pg_type',
    'pg_enum',
    'pg_proc',
    'pg_trigger',
    'pg_rewrite',
    'pg_operator',
    'pg_cast',
    'pg_namespace',
  ].map((own) => [own, 'oid']),
].map(
  ([table, key]) =>
    `(select count(*) || '/' || sum(xmin::text::bigint + cmin::text::bigint) from ${table} where ${key} >= ${FIRST_OWN_OID})`,
)})`;

const columnsOf = (relation: string) => `(
  select coalesce(json_agg(json_build_object(
    'name', attname,
    'type', format_type(atttypid, atttypmod),
    'notNull', nullif(attnotnull, false),
    'default', case when attgenerated = '' and adbin is not null then case when $1 then pg_get_expr(adbin, adrelid) else 'default' end end,
    'values', (select json_agg(enumlabel order by enumsortorder) from pg_enum where enumtypid = atttypid),
    'generated', nullif(attgenerated <> '', false),
    'identity', case attidentity when 'a' then 'always' when 'd' then 'by default' end
  ) order by attnum), '[]')
  from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum
  where attrelid = ${relation} and attnum > 0 and not attisdropped)`;

const namesOf = (relation: string, numbers: string) => `(
  select json_agg(attname order by place)
  from unnest(${numbers}) with ordinality as listed (number, place) join pg_attribute on attrelid = ${relation} and attnum = number)`;

const KEY_COLUMNS = '(indkey::int2[])[0:indnkeyatts - 1]';

/** Bits of `pg_trigger.tgtype`. */
const BEFORE_EACH_ROW = 3;
const TRIGGER_EVENTS = [
  [4, 'insert'],
  [8, 'delete'],
  [16, 'update'],
];

const keysOf = (isPrimary: boolean) => `(
  select ${isPrimary ? '' : 'json_agg'}(${namesOf('indrelid', KEY_COLUMNS)})
  from pg_index
  where indrelid = class.oid and indisunique and indisprimary = ${isPrimary} and indisvalid and indpred is null and indexprs is null)`;

const actionOf = (code: string) =>
  `case ${code} when 'c' then 'cascade' when 'n' then 'set null' when 'd' then 'set default' when 'r' then 'restrict' end`;

/** Whether a catalog has rows that came neither with the server nor with an extension. */
const hasOwn = (catalog: string) => `exists (
  select from ${catalog} as own where oid >= ${FIRST_OWN_OID} and not exists (
    select from pg_depend where classid = '${catalog}'::regclass and objid = own.oid and deptype in ('e', 'i')))`;

/** A schema knows a function by its name alone. So of one with overloads, built-in ones included, it has only the kind. */
const FUNCTIONS = `
  with own as (
    select pg_proc.*, schemas.name as home, (select count(*) from pg_proc as other where other.proname = pg_proc.proname) = 1 as is_alone
    from pg_proc join schemas on schemas.oid = pronamespace
    where prorettype <> 'internal'::regtype and 'internal'::regtype <> all (proargtypes))
  select json_agg(json_build_object(
    'name', proname,
    'schema', case when not exists (select from pg_proc where proname = own.proname and pronamespace <> own.pronamespace) then home end,
    'kind', coalesce(
      (select min(case prokind when 'a' then 'aggregate' when 'w' then 'window' end) from pg_proc where proname = own.proname),
      case when proretset then 'table' end),
    'parameters', case when is_alone and prokind = 'f' and provariadic = 0 then (
      select coalesce(json_agg(name || case when place > pronargs - pronargdefaults then '?' else '' end order by place), '[]')
      from (
        select coalesce(nullif(name, ''), format_type(type, null)) as name, row_number() over (order by place) as place
        from unnest(coalesce(proallargtypes, proargtypes::oid[]), proargnames, proargmodes) with ordinality as _ (type, name, mode, place)
        where coalesce(mode, 'i') in ('i', 'b')) as inputs) end,
    'columns', case when is_alone then (
      select json_agg(name order by place)
      from unnest(proargnames, proargmodes) with ordinality as _ (name, mode, place)
      where mode in ('o', 'b', 't')
      having count(*) > 1 and bool_and(coalesce(name, '') <> '')) end
  ) order by proname)
  from (select distinct on (proname) * from own order by proname, oid) as own`;

/** The tables and columns that an object of the catalog `owner` needs. */
const usesOf = (owner: string, object: string, except: string) => `(
  select coalesce(json_agg(json_build_object('table', relname, 'schema', schemas.name, 'column', attname)), '[]')
  from (
    select distinct refobjid, unnest(array[0, refobjsubid]) as number from pg_depend
    where classid = '${owner}'::regclass and objid = ${object} and refclassid = 'pg_class'::regclass) as used
    join pg_class on pg_class.oid = refobjid
    join schemas on schemas.oid = relnamespace
    left join pg_attribute on attrelid = refobjid and attnum = number
  where not (${except}))`;

/** The indexes of constraints are left out, since their keys are listed with their tables. */
const DEPENDENTS = `
  select json_build_object(
    'kind', 'index', 'name', own.relname, 'schema', schemas.name,
    'uses', case when indpred is null and indexprs is null then (
        select json_agg(json_build_object('table', owner.relname, 'schema', schemas.name, 'column', value))
        from json_array_elements(${namesOf('indrelid', KEY_COLUMNS)}))
      else ${usesOf('pg_class', 'indexrelid', 'number = 0')} end,
    'unique', case when not indisunique then null when indpred is not null then 'partial'
      when indexprs is not null then 'expressions' else 'columns' end)
  from pg_index
    join pg_class as own on own.oid = indexrelid
    join pg_class as owner on owner.oid = indrelid
    join schemas on schemas.oid = own.relnamespace
  where not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = indexrelid and deptype = 'i')
  union all
  select json_build_object(
    'kind', 'view', 'name', own.relname, 'schema', schemas.name,
    'uses', ${usesOf('pg_rewrite', 'pg_rewrite.oid', 'refobjid = ev_class')})
  from pg_rewrite join pg_class as own on own.oid = ev_class join schemas on schemas.oid = own.relnamespace
  where rulename = '_RETURN'
  union all
  select json_build_object(
    'kind', 'trigger', 'name', tgname, 'schema', schemas.name, 'table', relname, 'uses', '[]'::json,
    'event', concat_ws(' or ', ${TRIGGER_EVENTS.map(([bit, event]) => `case when tgtype & ${bit} > 0 then '${event}' end`)}),
    'skips', nullif(tgtype & ${BEFORE_EACH_ROW} = ${BEFORE_EACH_ROW}, false))
  from pg_trigger join pg_class on pg_class.oid = tgrelid join schemas on schemas.oid = relnamespace
  where not tgisinternal`;

/** With `$1`, it gives the text of each default, for which it must wait for any table that is being altered. */
const SCHEMA = `
with schemas as (
  select oid, nullif(case when oid = pg_my_temp_schema() then 'pg_temp' else nspname end, 'public') as name
  from pg_namespace
  where oid = pg_my_temp_schema() or (nspname !~ '^pg_' and nspname <> 'information_schema')
)
select json_strip_nulls(json_build_object(
  'searchPath', (
    select coalesce(json_agg(case when name ~ '^pg_temp_' then 'pg_temp' else name end), '[]')
    from unnest(current_schemas(false)) as name),
  'tables', (
    select coalesce(json_agg(json_build_object(
      'name', relname,
      'schema', schemas.name,
      'kind', case when relkind in ('v', 'm') then 'view' end,
      'materialized', nullif(relkind = 'm', false),
      'partial', nullif(relkind = 'f' or (relkind in ('r', 'p') and relhasrules), false),
      'parents', (select json_agg(relname order by inhseqno) from pg_inherits join pg_class on oid = inhparent where inhrelid = class.oid),
      'columns', ${columnsOf('class.oid')},
      'primaryKey', ${keysOf(true)},
      'uniqueKeys', ${keysOf(false)},
      'foreignKeys', (
        select json_agg(json_build_object(
          'name', conname,
          'columns', ${namesOf('conrelid', 'conkey')},
          'parent', parent.relname,
          'parentSchema', (select name from schemas where oid = parent.relnamespace),
          'parentColumns', ${namesOf('confrelid', 'confkey')},
          'onDelete', ${actionOf('confdeltype')},
          'onUpdate', ${actionOf('confupdtype')}
        ) order by key.oid)
        from pg_constraint as key join pg_class as parent on parent.oid = confrelid
        where conrelid = class.oid and contype = 'f' and (conparentid = 0 or not parent.relispartition))
    ) order by class.oid), '[]')
    from pg_class as class join schemas on schemas.oid = relnamespace
    where relkind in ('r', 'p', 'f', 'v', 'm')),
  'indexes', (
    select json_agg(json_build_object('name', own.relname, 'schema', schemas.name, 'table', owner.relname) order by own.oid)
    from pg_index
      join pg_class as own on own.oid = indexrelid
      join pg_class as owner on owner.oid = indrelid
      join schemas on schemas.oid = own.relnamespace),
  'triggers', (
    select json_agg(json_build_object('name', tgname, 'schema', schemas.name, 'table', relname) order by pg_trigger.oid)
    from pg_trigger join pg_class on pg_class.oid = tgrelid join schemas on schemas.oid = relnamespace
    where not tgisinternal),
  'dependents', (select coalesce(json_agg(dependent), '[]') from (${DEPENDENTS}) as _ (dependent)),
  'sequences', (
    select json_agg(relname order by pg_class.oid)
    from pg_class join schemas on schemas.oid = relnamespace
    where relkind = 'S'),
  'extensions', (select json_agg(extname order by oid) from pg_extension where oid >= ${FIRST_OWN_OID}),
  'types', (
    select json_agg(json_build_object(
      'name', typname,
      'schema', schemas.name,
      'values', case when typtype = 'e' then (
        select coalesce(json_agg(enumlabel order by enumsortorder), '[]') from pg_enum where enumtypid = type.oid) end,
      'base', case when typtype = 'd' then format_type(typbasetype, typtypmod) end,
      'hasDefault', nullif(typdefault is not null, false),
      'columns', case when typtype = 'c' then ${columnsOf('typrelid')} end
    ) order by type.oid)
    from pg_type as type join schemas on schemas.oid = typnamespace
    where not exists (select from pg_type as element where element.oid = type.typelem and element.typarray = type.oid)
      and (typtype <> 'c' or (select relkind from pg_class where oid = typrelid) = 'c')),
  'functions', (${FUNCTIONS}),
  'schemas', (select coalesce(json_agg(name order by oid), '[]') from schemas where name <> 'pg_temp'),
  'hasOwnOperators', nullif(${hasOwn('pg_operator')} or ${hasOwn('pg_cast')}, false)
))`;

interface Reading {
  client: Client;
  readOnly<T>(work: () => Promise<T>, settings: readonly string[]): Promise<T>;
}

/** Reads the schema from the server's catalogs, and again only when it has changed. */
export class SchemaReader {
  last: Schema = { tables: [] };
  private stamp: string | null | undefined = undefined;

  async read(session: Reading): Promise<Schema> {
    const { client } = session;
    const read = (hasDefaults: boolean) =>
      session.readOnly(async () => {
        const [[stamp] = []] = await client.rows(STAMP);
        if (stamp !== this.stamp) this.last = await client.json<Schema>(SCHEMA, [String(hasDefaults)]);
        this.stamp = stamp;
      }, ["lock_timeout = '300ms'", 'jit = off']);
    await read(true).catch((error) => {
      if (error instanceof ServerError && error.report.code === LOCK_NOT_AVAILABLE) return read(false);
      throw error;
    });
    return this.last;
  }
}
