import type { Question } from '../clarify/index.js';
import { checkHints } from './checks/check.js';
import { type Problem, problemsOf } from './problem.js';
import { type Interpretation, interpret } from './reading/interpret.js';
import type { Field } from './rows/converter.js';
import { type Misfit, Plan } from './rows/plan.js';
import { batchesOf, type Row } from './sample/csv.js';
import { pathRows } from './sample/paths.js';
import type { Sample } from './sample/sample.js';
import { SAMPLE_ROWS } from './sample/table.js';
import type { TextOptions } from './text.js';
import type { Value } from './values/types.js';

export interface Applied {
  fields: Field[];
  rows: Record<string, Value>[];
  /** The number of all rows, past the limit too. It is given only with `checksAll`. */
  count?: number;
  /** Rows that do not fit. They are in `rows` too, with the text that they had. */
  misfits: Misfit[];
  /** The problems of the sample, of the hints and of detection. A hint that has an error is not applied. */
  problems: Problem[];
  /** A hint that has an open question is not applied. */
  questions: Question[];
}

/**
 * Applies hints to all the text or paths that the sample was made from, or to the first `limit` rows of the sample. With
 * `checksAll`, the rows past the limit are not given, but still decide the types, and are reported if they do not fit.
 */
export function applyHints(
  hints: Interpretation | string | readonly string[],
  sample: Sample,
  { limit = Infinity, checksAll = false, strings }: TextOptions & { limit?: number; checksAll?: boolean } = {},
): Applied {
  const read = typeof hints === 'object' && 'readings' in hints ? hints : interpret(hints || [], { sample, strings });
  // The hints are checked again, since they may have been interpreted against another sample or none.
  const verdicts = checkHints(read.hints, sample);
  const problems = verdicts.flatMap(({ issues }) => problemsOf(issues, strings));
  const fresh = problems.filter(({ message }) => !read.problems.some((known) => known.message === message));
  const accepted = verdicts.flatMap(({ hint, refused }) => (refused ? [] : hint));

  const misfits: Misfit[] = [];
  let rows: Applied['rows'] = [];
  let count = 0;
  // Even with a limit the whole sample is converted, since some problems show only in all of its rows.
  const plan = new Plan(accepted, sample, (misfit) => (checksAll || count < limit) && misfits.push(misfit), strings);
  const { fields } = plan;
  do {
    plan.restart();
    [rows, misfits.length, count] = [[], 0, 0];
    for (const batch of rowsOf(plan.sample, !checksAll && limit <= SAMPLE_ROWS))
      for (const row of batch) {
        const values = plan.convert(row);
        if (values && count++ < limit)
          rows.push(Object.fromEntries(fields.map(({ name }, slot) => [name, values[slot] ?? null])));
      }
  } while (plan.isStale);
  const all = [...plan.sample.problems, ...read.problems, ...fresh, ...plan.problems, ...plan.problemsAtEnd()];
  return { fields, rows, ...(checksAll && { count }), misfits, problems: all, questions: read.questions };
}

/** All the rows, or at least those of the sample, a batch at a time. */
function* rowsOf(sample: Sample, isStartEnough: boolean): Generator<Row[]> {
  if (sample.kind === 'paths') {
    yield pathRows(sample.paths, 1, isStartEnough ? SAMPLE_ROWS : Infinity);
    return;
  }
  const lastLine = isStartEnough ? (sample.rows.at(-1)?.line ?? 0) : Infinity;
  for (const batch of batchesOf(sample.text, sample.dialect, sample.options)) {
    yield batch;
    if ((batch.at(-1)?.line ?? 0) > lastLine) return;
  }
}
