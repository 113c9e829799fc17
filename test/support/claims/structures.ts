import { expect } from 'vitest';
import { times } from '../sql-trials/chance.js';

const PARENTS = `create table one (id integer primary key);
  create table two (x, y, primary key (x, y))`;
export const PARENT_ROWS = 'insert into one values (1), (2); insert into two values (1, 1), (2, 2)';

/** Whether the statements all succeed. They are then rolled back. */
export function accepts(db, statements) {
  db.exec('begin');
  const isAccepted = succeeds(db, statements);
  db.exec('rollback');
  return isAccepted;
}

function succeeds(db, statements) {
  try {
    db.exec(statements);
    return true;
  } catch (error) {
    if (!db.isRefusal(error)) throw error;
    return false;
  }
}

/** A statement that breaks a foreign key fails by itself, and in a transaction too unless the check is said to wait. */
function expectRefused(statement, { notes }, db) {
  expect(succeeds(db, statement)).toBe(false);
  expect(accepts(db, statement)).toBe(notes.includes('deferred'));
}

/** A check that gets the database as the statement leaves it. */
export const after = (check) => (said, trial, db) => {
  db.perform(trial.text, trial.mode);
  check(said, db, trial);
};

const listOf = (columns) => columns.split(', ');
export const insert = (table, columns, value) =>
  `insert into ${table} (${columns}) values (${times(listOf(columns).length, (at) => (typeof value === 'function' ? value(at) : value))})`;

/** A child of `one` or `two`. The cursor is in `references`, unless it is in one of the actions. */
function childOf({ pick, maybe, often }, actions = '') {
  const rules = () => `${maybe(0.3, 'not null')} ${maybe(0.7, pick(['default 2', 'default 9']))}`;
  const waits = maybe(
    0.5,
    pick([
      'deferrable initially deferred',
      'deferrable initially deferred',
      'not deferrable initially deferred',
      'deferrable',
    ]),
  );
  const references = actions ? 'references' : 'refer‸ences';
  const other = maybe(0.3, ', c references one deferrable initially deferred');
  const body = often(0.5)
    ? `a ${rules()} ${references} one ${actions} ${waits} ${other}`
    : `a ${rules()}, b ${rules()} ${other}, foreign key (a, b) ${references} two ${actions} ${waits}`;
  return { tables: PARENTS, rows: PARENT_ROWS, text: `create table child (${body})` };
}

const pointsAtParent = (allowsNull) =>
  after((said, db) => {
    const { child, columns } = said;
    expect(accepts(db, insert(child, columns, 1))).toBe(true);
    expectRefused(insert(child, columns, 99), said, db);
    const withNull = listOf(columns).map((_, own) =>
      succeeds(
        db,
        insert(child, columns, (at) => (at === own ? 'null' : 99)),
      ),
    );
    expect(withNull.includes(true)).toBe(allowsNull);
  });

/** `expected` gives the child's row after its parent 1 is deleted or becomes 7: none, its values, or a refusal. */
const acts = (event, expected) =>
  after((said, db) => {
    const { parent, columns = parent === 'one' ? 'a' : 'a, b' } = said;
    db.exec(insert('child', columns, 1));
    const key = parent === 'one' ? 'id' : 'x';
    const change =
      event === 'delete'
        ? `delete from ${parent}`
        : `update ${parent} set ${parent === 'one' ? 'id = 7' : 'x = 7, y = 7'}`;
    const statement = `${change} where ${key} = 1`;
    const declared = listOf(columns).map((name) => db.declared('child', name));
    const row = expected(declared);
    if (row === 'refused') return expectRefused(statement, said, db);
    expect(succeeds(db, statement)).toBe(row !== 'fails');
    if (row !== 'fails') expect(db.rows(`select ${columns} from child`)).toEqual(row ? [row] : []);
  });

function defaults(declared) {
  const values = declared.map(([value]) => value);
  const isLink = values.includes(null) || values.every((value) => value === 2);
  return isLink && !declared.some(([value, isRequired]) => isRequired && value === null) ? values : 'fails';
}

const actionsOn = (event) => ({
  make(chance) {
    const action = () => chance.pick(['cascade', 'set null', 'set default', 'restrict', 'no action']);
    return childOf(chance, `o‸n ${event} ${action()} ${chance.maybe(0.15, `on ${event} ${action()}`)}`);
  },
  claims: {
    [`on_${event}.cascade`]: acts(event, (declared) => event === 'update' && declared.map(() => 7)),
    [`on_${event}.set_null`]: acts(event, (declared) => declared.map(() => null)),
    [`on_${event}.set_default`]: acts(event, defaults),
    [`on_${event}.refuse`]: acts(event, () => 'refused'),
  },
  notes: ['deferred'],
});

/** How many rows are left when the same values are inserted twice. */
function copies(db, table, columns, value) {
  db.exec(`delete from ${table}`);
  for (const _ of [1, 2]) succeeds(db, insert(table, columns, value));
  const rows = db.rows(`select ${columns} from ${table}`).map(String);
  return rows.filter((row) => row === rows[0]).length;
}

const isUnique = (allowsNulls) =>
  after((said, db) => {
    const { table, columns } = said;
    expect(copies(db, table, columns, 1)).toBe(1);
    const repeats = listOf(columns).filter(
      (_, own) => copies(db, table, columns, (at) => (at === own ? 'null' : 1)) > 1,
    );
    expect(repeats.length > 0).toBe(allowsNulls(said));
    if (said.optional) expect(repeats).toEqual(listOf(said.optional));
  });

const searches = after(({ table, columns, condition = 'true' }, db) => {
  const tests = listOf(columns).map((key) => `${key} = 'x'`);
  expect(db.usesIndex(`select * from ${table} where ${tests.join(' and ')} and (${condition})`)).toBe(true);
});

/** The row `(1, 'a', 1)` is there, with one that has a null for `b`. */
const upserts = (expected) => (said, trial, db) => {
  const before = db.rows('select * from t');
  const keys = said.columns === 'any' ? ['a', 'b'] : [said.columns];
  const same = keys
    .map((key) => `${key} ${said.notes[0] ? '=' : 'is not distinct from'} ${trial.row[key]}`)
    .join(' or ');
  const clashing = db.rows(`select a, n from t where ${same}`);
  if (!succeeds(db, trial.text)) return expect(clashing).toEqual([]);
  const rows = db.rows('select * from t');
  expect(rows).toHaveLength(before.length + (clashing[0] ? 0 : 1));
  if (clashing.length === 1)
    expect(db.rows(`select n from t where a = ${clashing[0][0]}`)).toEqual([[expected(clashing[0][1])]]);
};

const fires = after(({ key, time, event, table }, db, { condition }) => {
  const counts = (statement) => {
    db.exec(`delete from t; insert into t values (1, 1); delete from log; ${statement}`);
    return db.rows('select * from log').flat();
  };
  const changes = {
    insert: [`insert into ${table} values (2, 2)`, 3],
    update: [`update ${table} set b = 5`, 5],
    delete: [`delete from ${table} where a = 1`, null],
  };
  for (const [own, [statement, total]] of Object.entries(changes))
    expect(counts(statement)).toEqual(own === event && key === 'trigger' ? [time === 'before' ? 1 : total] : []);
  expect(key === 'trigger.conditional').toBe(!!condition);
});

const children = (most) =>
  after(({ child, columns = 'a' }, db) => {
    for (const id of [1, 2]) succeeds(db, `insert into ${child} (id, ${columns}) values (${id}, 1)`);
    expect(db.rows(`select count(*) from ${child}`)).toEqual([[most]]);
    expect(accepts(db, `insert into ${child} (id, ${columns}) values (3, 99)`)).toBe(false);
  });

export const STRUCTURES = {
  'foreign keys': {
    make: childOf,
    claims: {
      foreign_key: pointsAtParent(true),
      'foreign_key.combined': pointsAtParent(true),
      'foreign_key.required': pointsAtParent(false),
    },
    notes: ['deferred'],
  },
  'on delete': actionsOn('delete'),
  'on update': actionsOn('update'),

  keys: {
    make({ pick, maybe }) {
      const column = (name) => `${name} ${pick(['integer', 'int', 'text'])} ${maybe(0.3, 'not null')}`;
      const conflict = maybe(0.3, pick(['on conflict replace', 'on conflict ignore']));
      const option = maybe(0.3, pick(['without rowid', 'strict']));
      return {
        tables: 'create table old (a text, b text)',
        ...pick([
          { text: `create table t (${column('a')} prim‸ary key ${maybe(0.2, 'desc')} ${conflict}) ${option}` },
          { text: `create table t (${column('a')}, ${column('b')}, prim‸ary key (a, b) ${conflict}) ${option}` },
          { text: `create table t (${column('a')} uni‸que ${conflict})` },
          { text: `create table t (${column('a')}, ${column('b')}, uni‸que (a, b) ${conflict})` },
          { text: `create uni‸que index i on old (${pick(['a', 'a, b', 'lower(a)'])}) ${maybe(0.3, 'where b > 5')}` },
          {
            mode: 'simple',
            text: pick([
              'create table t with p‸k a(int)',
              'create table t with p‸k a(int), b(int)',
              'add constraint to old.a: uni‸que',
            ]),
          },
        ]),
      };
    },
    claims: {
      primary_key: isUnique(() => false),
      'primary_key.combined': isUnique(() => false),
      'primary_key.nullable': isUnique(() => true),
      unique: isUnique(({ notes }) => notes.length > 0),
      'unique.combined': isUnique(({ notes }) => notes.length > 0),
    },
    notes: ['except_nulls'],
  },

  'the rules of a column': {
    make: ({ pick, maybe }) => ({
      tables: PARENTS,
      text: `create table t (b, a ${pick([
        `not n‸ull ${maybe(0.5, pick(['on conflict ignore', 'on conflict replace default 1']))}`,
        `${maybe(0.3, 'integer primary key')} def‸ault ${pick(['5', "'x'", '(1 + 2)', '-1'])} ${maybe(0.2, 'default 8')}`,
        `a‸s (${pick(['b * 2', "b || 'a  b'", 'b -- itself\n + 1'])}) ${maybe(0.5, 'stored')}`,
        `ch‸eck (${pick(['b > 1', 'b is not null', 'b in (1, null)'])})`,
        'integer primary key autoinc‸rement',
      ])})`,
    }),
    claims: {
      not_null: after(({ table, column }, db) => {
        succeeds(db, insert(table, column, 'null'));
        expect(db.rows(`select * from ${table} where ${column} is null`)).toEqual([]);
      }),
      default: after(({ table, column, value }, db) =>
        expect(db.rows(`${insert(table, 'b', 1)} returning ${column}`)).toEqual(db.rows(`select ${value}`)),
      ),
      generated_column: after(({ table, column, expression }, db) =>
        expect(db.rows(`${insert(table, 'b', 4)} returning ${column} is not distinct from (${expression})`)).toEqual([
          [1],
        ]),
      ),
      check: after(({ table, condition }, db) => {
        for (const value of [1, 2, 'null']) {
          const [[isFalse]] = db.rows(`select (${condition}) is false from (select cast(${value} as integer) as b)`);
          expect(accepts(db, insert(table, 'b', value))).toBe(!isFalse);
        }
      }),
      autoincrement: after(({ table }, db) => {
        db.exec(`${insert(table, 'a', 40)}; delete from ${table}`);
        expect(db.rows(`${insert(table, 'b', 1)} returning a`)[0][0]).toBeGreaterThan(40);
      }),
    },
  },

  'indexes and views': {
    make: ({ pick, maybe }) => ({
      tables: 'create table t (a text, b text, c text); create table u (a text)',
      ...pick([
        {
          text: `create ind‸ex i on t (${pick(['a', 'a desc, b', 'lower(a)', 'a collate nocase', '1'])}) ${maybe(0.4, 'where c is not null')}`,
        },
        { text: 'add ind‸ex on t (b, a)', mode: 'simple' },
        { text: `create vi‸ew v as select t.a from ${pick(['t', 't, u', "t, json_each('[1]')"])}` },
      ]),
    }),
    claims: {
      index: searches,
      'index.partial': searches,
      view: after(({ name, tables }, db) => {
        expect(db.rows(`select * from ${name}`)).toEqual([]);
        for (const table of listOf(tables)) db.exec(insert(table, 'a', "'new'"));
        expect(db.rows(`select * from ${name}`)).toEqual([['new']]);
      }),
    },
  },

  upserts: {
    make({ pick, maybe }) {
      const row = { a: pick([1, 3]), b: pick(["'a'", "'z'", 'null']) };
      const action = pick(['do nothing', 'do update set n = 9', 'do update set n = 9 where n > 1']);
      const earlier = maybe(0.15, 'on conflict (a) do update set n = 7');
      return {
        row,
        tables: 'create table t (a integer primary key, b text unique, n)',
        rows: `insert into t values (1, 'a', ${pick([1, 2])}), (2, null, 1)`,
        text: `insert into t values (${row.a}, ${row.b}, 0) ${earlier} on con‸flict ${pick(['(a)', '(b)', '(b desc)', ''])} ${action}`,
      };
    },
    claims: {
      'upsert.nothing': upserts((old) => old),
      'upsert.update': upserts(() => 9),
      'upsert.conditional': upserts((old) => (old > 1 ? 9 : old)),
    },
    notes: ['except_nulls'],
  },

  triggers: {
    make({ pick, maybe }) {
      const event = pick(['insert', 'update', 'update of a', 'delete']);
      const when = maybe(0.2, 'when false');
      return {
        condition: when || event.includes(' of'),
        tables: 'create table t (a, b); create table log (total)',
        text: `create tri‸gger g ${pick(['', 'before', 'after'])} ${event} on t ${when} begin insert into log select sum(b) from t; end`,
      };
    },
    claims: { trigger: fires, 'trigger.conditional': fires },
  },

  'keys in simple mode': {
    make: ({ pick, maybe }) => ({
      mode: 'simple',
      tables: `create table t (a int ${maybe(0.3, 'not null default 0')}, b int ${maybe(0.5, 'not null default 0')})`,
      text: `${pick(['add constraint to', 'add constraint to', 'drop constraint from'])} t${pick(['.a', ' (a)', ' (a, b)', ' (b, a)'])}: ${pick(['uni‸que', 'p‸k', 'pri‸mary key'])}`,
    }),
    claims: {
      unique: isUnique(({ notes }) => notes.length > 0),
      'unique.combined': isUnique(({ notes }) => notes.length > 0),
      primary_key: isUnique(() => false),
      'primary_key.combined': isUnique(() => false),
    },
    notes: ['except_nulls'],
  },

  'changes in simple mode': {
    make: ({ pick }) => ({
      mode: 'simple',
      tables: 'create table t (a text)',
      rows: `insert into t values ('1'), (${pick(["'2'", "'2.5'", "'two'"])})`,
      text: pick(['rename ta‸ble t to u', 'change column in t: a(in‸t)', 'change column in t: a(re‸al)']),
    }),
    claims: {
      renaming: after(({ table, name }, db) => {
        expect(db.rows(`select count(*) from ${name}`)).toEqual([[2]]);
        expect(() => db.rows(`select * from ${table}`)).toThrow('no such table');
      }),
      type_change({ table, column, type }, { text }, db) {
        const values = () => db.rows(`select ${column} from ${table}`).flat();
        const before = values();
        const fits = before.map(Number).every(type === 'int' ? Number.isInteger : Number.isFinite);
        expect(db.attempt(text).ok).toBe(fits);
        expect(values()).toEqual(fits ? before.map(Number) : before);
      },
    },
  },

  relationships: {
    make: ({ pick }) => ({
      mode: 'simple',
      rows: PARENT_ROWS,
      tables: `${PARENTS}; create table child ${pick([
        '(id integer primary key, a integer)',
        '(id integer primary key, a integer unique)',
        '(id integer, a integer primary key)',
        '(id integer, a integer, primary key (id, a))',
        '(id integer primary key, a integer); create unique index i on child (a)',
        '(id integer primary key, a integer); create unique index i on child (a) where id > 0',
        '(id integer primary key, a integer); create unique index i on child (a, id)',
      ])}`,
      text: pick([
        'add 1:‸n relationship from one.id to child.a',
        'add 1:‸1 relationship from one.id to child.a',
        'create m:‸n relationship from one to child as pairs',
      ]),
    }),
    claims: {
      one_to_many: children(2),
      'one_to_many.unique': children(1),
      one_to_one: children(1),
      many_to_many: after(({ one, other }, db) => {
        db.exec(`insert into ${other} values (1, 1), (2, 2)`);
        const keys = (table) =>
          db
            .rows(`select name from pragma_table_info('${table}') where pk order by pk`)
            .map(([name]) => `${table}.${name}`);
        db.exec(`insert into pairs select ${keys(one)}, ${keys(other)} from ${one}, ${other}`);
        expect(db.rows('select count(*) from pairs')).toEqual([[4]]);
      }),
    },
  },
};
