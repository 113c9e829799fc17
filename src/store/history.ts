import { blake3 } from '@noble/hashes/blake3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { PathSample, Reading, Sample, Wizard } from '../data-hints/index.js';
import { traitsOf, triggerOf } from '../data-hints/internal.js';
import type { Prepare } from './file.js';

export interface Context {
  wizard: Wizard;
  sample: Sample;
}

export interface Suggestion {
  /** The hint as it was last typed. */
  hint: string;
  /** What it meant then, in structured syntax. */
  structured: string[];
  successes: number;
  failures: number;
  lastUsedAt: number;
  /** `context`: the sample has the structure of an approved one. `trigger`: it has only the traits that the hint needs. */
  match: 'context' | 'trigger';
}

export interface TriggerOptions {
  /** A higher one is suggested first. Default: 50. */
  priority?: number | undefined;
  /** In milliseconds since 1970. Default: never. */
  expiresAt?: number | undefined;
}

export type AppliedReading = Pick<Reading, 'original' | 'structured' | 'hints'>;

export const DEFAULT_PRIORITY = 50;

const COUNT_IN_HISTORY = `
  insert into hint_history
    (wizard, original_text, structured_json, context_hash, success_count, failure_count, created_at, last_used_at)
  values (:wizard, :original, :meaning, :hash, :success, 1 - :success, :now, :now)
  on conflict do update set
    success_count = success_count + :success,
    failure_count = failure_count + 1 - :success,
    original_text = iif(:success, :original, original_text),
    last_used_at = iif(:success, :now, last_used_at)
  returning id`;

const RENEW_TRIGGER = `
  insert into hint_suggestions (history_id, wizard, structured_json, trigger_pattern, anchor, priority, expires_at,
    success_count, failure_count, last_used_at)
  values (:id, :wizard, :meaning, :trigger, :anchor, :priority, :expiresAt, 1, 0, :now)
  on conflict do update set
    history_id = :id, priority = :priority, expires_at = :expiresAt, success_count = success_count + 1, last_used_at = :now`;

const FAIL_TRIGGER = `
  update hint_suggestions set failure_count = failure_count + 1
  where wizard = :wizard and structured_json = :meaning and trigger_pattern = :trigger`;

/** @internal Counts a success for each reading if there is an `approval`, and otherwise a failure. */
export function record(
  prepare: Prepare,
  readings: readonly AppliedReading[],
  { wizard, sample }: Context,
  now: number,
  approval: TriggerOptions | undefined,
): void {
  const hash = contextHash(wizard, sample);
  const byMeaning = new Map(readings.map((reading) => [JSON.stringify(reading.structured), reading]));
  for (const [meaning, { original, hints }] of byMeaning) {
    const traits = triggerOf(hints, sample);
    const row = { wizard, original, meaning, hash, now, trigger: JSON.stringify(traits), success: approval ? 1 : 0 };
    const id = prepare(COUNT_IN_HISTORY).pluck().get(row);
    // The trigger is looked up by its longest trait, which is likely to be its rarest.
    const [anchor] = traits.toSorted((one, other) => other.length - one.length);
    if (!approval) prepare(FAIL_TRIGGER).run(row);
    else if (anchor) {
      const { priority = DEFAULT_PRIORITY, expiresAt = null } = approval;
      prepare(RENEW_TRIGGER).run({ ...row, id, anchor, priority, expiresAt });
    }
  }
}

const TRIGGER_IS_MET = `not exists (
  select 1 from json_each(trigger_pattern) need where need.value not in (select value from json_each(:traits)))`;

// Each query walks an index from its best entry, and stops at the limit.

/** The counts are those of the hint's trigger where they are higher, since it also counts verdicts on other samples. */
const BY_CONTEXT = `
  select h.original_text as hint, h.structured_json as meaning, h.score, 'context' as match,
    coalesce(s.priority, ${DEFAULT_PRIORITY}) as priority,
    max(h.success_count, coalesce(s.success_count, 0)) as successes,
    max(h.failure_count, coalesce(s.failure_count, 0)) as failures,
    max(h.last_used_at, coalesce(s.last_used_at, 0)) as lastUsedAt
  from hint_history h left join hint_suggestions s on s.id = (
    select id from hint_suggestions where wizard = h.wizard and structured_json = h.structured_json
      and ${TRIGGER_IS_MET} limit 1)
  where h.wizard = :wizard and h.context_hash = :hash and h.score is not null
  order by h.score desc, h.id desc limit :limit`;

const BY_TRIGGER = `
  select h.original_text as hint, s.structured_json as meaning, s.score, 'trigger' as match, s.priority,
    s.success_count as successes, s.failure_count as failures, s.last_used_at as lastUsedAt
  from (
    select s.* from json_each(:traits) trait join hint_suggestions s on s.id in (
      select id from hint_suggestions indexed by hint_suggestions_best
      where wizard = :wizard and anchor = trait.value and (expires_at is null or expires_at > :now)
        and ${TRIGGER_IS_MET}
      order by priority desc, score desc limit :limit)
    order by s.priority desc, s.score desc limit :limit
  ) s join hint_history h on h.id = s.history_id`;

type Found = Omit<Suggestion, 'structured'> & { meaning: string; priority: number; score: number };

/** @internal */
export function suggest(prepare: Prepare, { wizard, sample }: Context, now: number, limit: number): Suggestion[] {
  const asked = { wizard, now, limit, hash: contextHash(wizard, sample), traits: JSON.stringify(traitsOf(sample)) };
  const best = new Map<string, Found>();
  for (const found of [...prepare<Found>(BY_CONTEXT).all(asked), ...prepare<Found>(BY_TRIGGER).all(asked)]) {
    const known = best.get(found.meaning) ?? found;
    best.set(found.meaning, { ...known, score: Math.max(known.score, found.score) });
  }
  return [...best.values()]
    .sort((one, other) => other.priority - one.priority || other.score - one.score)
    .slice(0, limit)
    .map(({ hint, meaning, successes, failures, lastUsedAt, match }) => {
      return { hint, structured: JSON.parse(meaning), successes, failures, lastUsedAt, match };
    });
}

const HASH_BYTES = 8;

/** A hash that is the same for samples of the same structure, whatever their values. */
export function contextHash(wizard: Wizard, sample: Sample): string {
  return bytesToHex(blake3(utf8ToBytes(JSON.stringify(structureOf(wizard, sample))), { dkLen: HASH_BYTES }));
}

/** The hash is saved, so the keys must keep their order, which is alphabetical. */
function structureOf(wizard: Wizard, sample: Sample): object {
  if (sample.kind === 'table') {
    const { columns } = sample;
    if (wizard === 'labeling') return { signature: columns.map(({ name, type }) => `${name}:${type}`) };
    return { headers: columns.map(({ name }) => name), types: columns.map(({ type }) => type) };
  }
  const patterns = sample.segments.map(({ pattern }) => pattern);
  if (wizard === 'semantic_path') return { primitives: patterns };
  return { depth: patterns.length, extension: usualExtension(sample), patterns };
}

function usualExtension({ rows }: PathSample): string {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    const extension = /(?<=.\.)\d?[a-z][a-z\d]*$/i.exec(cells.at(-1) ?? '')?.[0].toLowerCase() ?? '';
    counts.set(extension, (counts.get(extension) ?? 0) + 1);
  }
  return [...counts].sort(([one, count], [other, more]) => more - count || (one < other ? -1 : 1))[0]?.[0] ?? '';
}
