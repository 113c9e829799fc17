import type { Question } from '../clarify/index.js';
import { CsvRows, type Row } from './csv.js';
import { type Interpretation, interpret } from './interpret.js';
import { pathRows } from './paths.js';
import { type Field, type Misfit, planHints } from './plan.js';
import { type Problem, problemOf } from './problem.js';
import { review } from './review.js';
import type { Sample } from './sample.js';
import type { Value } from './values.js';

export interface Applied {
  fields: Field[];
  rows: Record<string, Value>[];
  /** Rows that do not fit. They are in `rows` too, with the text that they had. */
  misfits: Misfit[];
  /** Those of the sample, of the hints and of detection. A hint that has an error is not applied. */
  problems: Problem[];
  /** Nor is one that has an open question. */
  questions: Question[];
}

/** Applies hints to all the text or paths that the sample was made from, or to the first `limit` rows of the sample. */
export function applyHints(
  hints: Interpretation | string | readonly string[],
  sample: Sample,
  { limit }: { limit?: number } = {},
): Applied {
  const read = typeof hints === 'object' && 'readings' in hints ? hints : interpret(hints || [], { sample });
  // They may have been interpreted against another sample, or none.
  const verdicts = review(read.hints, sample);
  const objections = verdicts.flatMap((verdict) => verdict.objections.map(problemOf));
  const fresh = objections.filter(({ message }) => !read.problems.some((known) => known.message === message));
  const sound = read.hints.filter((_, index) => !verdicts[index]?.refused);

  const misfits: Misfit[] = [];
  const { fields, problems, convert, problemAtEnd } = planHints(sound, sample, (misfit) => misfits.push(misfit));
  const rows = [];
  const given = limit !== undefined && limit <= sample.rows.length ? sample.rows : allRows(sample);
  for (const row of given) {
    if (rows.length === limit) break;
    const values = convert(row);
    if (values) rows.push(Object.fromEntries(fields.map(({ name }, slot) => [name, values[slot] ?? null])));
  }
  return {
    fields,
    rows,
    misfits,
    problems: [...sample.problems, ...read.problems, ...fresh, ...problems].concat(problemAtEnd(given.at(-1)) ?? []),
    questions: read.questions,
  };
}

function allRows(sample: Sample): Row[] {
  if (sample.kind === 'paths') return pathRows(sample.paths, 1);
  const rows = new CsvRows(sample.dialect).read(sample.text, !sample.options.partial);
  return rows.filter(({ line }) => line > sample.headerLine);
}
