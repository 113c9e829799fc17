import type { Question } from '../clarify/index.js';
import type { Field } from './converter.js';
import { batchesOf, firstRows, type Row } from './csv.js';
import { type Interpretation, interpret } from './interpret.js';
import { pathRows } from './paths.js';
import { type Misfit, Plan } from './plan.js';
import { type Problem, problemsOf } from './problem.js';
import { review } from './review.js';
import type { Sample } from './sample.js';
import { SAMPLE_ROWS } from './table.js';
import type { TextOptions } from './text.js';
import type { Value } from './values.js';

export interface Applied {
  fields: Field[];
  rows: Record<string, Value>[];
  /** Of all the rows, with `checksAll`. */
  count?: number;
  /** Rows that do not fit. They are in `rows` too, with the text that they had. */
  misfits: Misfit[];
  /** Those of the sample, of the hints and of detection. A hint that has an error is not applied. */
  problems: Problem[];
  /** Nor is one that has an open question. */
  questions: Question[];
}

/**
 * Applies hints to all the text or paths that the sample was made from, or to the first `limit` rows of the sample. With
 * `checksAll`, the rows past the limit are not given, but still settle the types, and are reported if they do not fit.
 */
export function applyHints(
  hints: Interpretation | string | readonly string[],
  sample: Sample,
  { limit = Infinity, checksAll = false, strings }: TextOptions & { limit?: number; checksAll?: boolean } = {},
): Applied {
  const read = typeof hints === 'object' && 'readings' in hints ? hints : interpret(hints || [], { sample, strings });
  // They may have been interpreted against another sample, or none.
  const verdicts = review(read.hints, sample);
  const problems = verdicts.flatMap(({ issues }) => problemsOf(issues, strings));
  const fresh = problems.filter(({ message }) => !read.problems.some((known) => known.message === message));
  const sound = read.hints.filter((_, index) => !verdicts[index]?.refused);

  const misfits: Misfit[] = [];
  let rows: Applied['rows'] = [];
  let count = 0;
  // With a limit, the rest of the sample is gone through too, for what only all of its rows can show.
  const plan = new Plan(sound, sample, (misfit) => (checksAll || count < limit) && misfits.push(misfit), strings);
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
  return {
    fields,
    rows,
    ...(checksAll && { count }),
    misfits,
    problems: [...plan.sample.problems, ...read.problems, ...fresh, ...plan.problems, ...plan.problemsAtEnd()],
    questions: read.questions,
  };
}

/** All the rows, or at least those of the sample, a batch at a time. */
function rowsOf(sample: Sample, isStartEnough: boolean): Iterable<Row[]> {
  if (sample.kind === 'paths') return [pathRows(sample.paths, 1, isStartEnough ? SAMPLE_ROWS : Infinity)];
  const { text, dialect, options, rows } = sample;
  if (!isStartEnough) return batchesOf(text, dialect, options);
  const lastLine = rows.at(-1)?.line ?? 0;
  return [firstRows(text, dialect, options, (read) => (read.at(-1)?.line ?? 0) > lastLine)];
}
