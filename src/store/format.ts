// The format of the store's file. Each version has a fixture in the tests, which every later release must open.

/** "Clws", in the header of the file. */
export const APPLICATION_ID = 0x436c7773;
export const TABLES = ['hint_history', 'hint_templates', 'hint_suggestions', 'source_hints'];

/**
 * A hint's score is its successes, times their share of all verdicts, halved for each 30 days since the last. It is
 * stored as a logarithm, so that the order never changes with time and can be indexed. It is null without a success.
 */
const SCORE = `score real as (
    log2(1.0 * success_count * success_count / (success_count + failure_count)) + last_used_at / (30 * 86400000.0)
  )`;

/** The script at index N takes a file from version N to the next. Times are milliseconds since 1970. */
export const MIGRATIONS = [
  `
create table hint_history (
  id integer primary key,
  wizard text not null,
  original_text text not null,
  structured_json text not null,
  context_hash text not null,
  success_count integer not null,
  failure_count integer not null,
  created_at integer not null,
  last_used_at integer not null,
  ${SCORE},
  unique (wizard, context_hash, structured_json)
) strict;
create index hint_history_best on hint_history (wizard, context_hash, score);

-- One row for each meaning and trigger. It counts the verdicts of all contexts, and points at the last one approved.
create table hint_suggestions (
  id integer primary key,
  history_id integer not null references hint_history (id),
  wizard text not null,
  structured_json text not null,
  trigger_pattern text not null,
  anchor text not null, -- The trait of the trigger by which it is looked up.
  priority integer not null default 50,
  expires_at integer,
  success_count integer not null,
  failure_count integer not null,
  last_used_at integer not null,
  ${SCORE},
  unique (wizard, structured_json, trigger_pattern)
) strict;
create index hint_suggestions_best on hint_suggestions (wizard, anchor, priority, score, expires_at, trigger_pattern);

create table hint_templates (
  id integer primary key,
  name text not null unique,
  description text not null,
  hint_text text not null,
  wizards_json text, -- Null for all wizards.
  is_built_in integer not null default 0,
  usage_count integer not null default 0,
  created_at integer not null
) strict;

-- An id is never used twice, so that an old command cannot remove a new hint.
create table source_hints (
  id integer primary key autoincrement,
  source text not null,
  hint_text text not null,
  wizard text, -- Null for all wizards.
  priority integer not null default 50,
  created_at integer not null
) strict;
create index source_hints_source on source_hints (source);
`,
];

export const FORMAT_VERSION = MIGRATIONS.length;
