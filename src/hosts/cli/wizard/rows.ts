import type { Row } from '../../../data-hints/csv.js';
import type { Hint } from '../../../data-hints/index.js';
import { planHints } from '../../../data-hints/plan.js';
import type { Input } from '../input.js';
import { JsonLines } from './json-lines.js';
import { misfitLine, problemLine } from './problem-line.js';
import { text } from './text.js';

const PROGRESS_EVERY_MS = 200;

/** Streams all rows to standard output, and all else to standard error. Gives whether every row fitted. */
export async function streamRows(hints: readonly Hint[], input: Input, file: string): Promise<boolean> {
  const { stdout, stderr } = process;
  let reports = '';
  let misfits = 0;
  let lastMisfit = 0;
  const plan = planHints(hints, input.sample, (misfit) => {
    reports += `${misfitLine(misfit, file)}\n`;
    if (misfit.line !== lastMisfit) misfits++;
    lastMisfit = misfit.line;
  });
  for (const problem of plan.problems) stderr.write(`${problemLine(problem)}\n`);

  const lines = new JsonLines(plan.fields.map(({ name }) => name));
  const showsProgress = stderr.isTTY && !stdout.isTTY;
  const erase = showsProgress ? '\r\x1b[K' : '';
  let rows = 0;
  let last: Row | undefined;
  let shownAt = -Infinity;
  try {
    for await (const batch of input.batches()) {
      for (const row of batch) {
        const values = plan.convert(row);
        if (!values) continue;
        lines.add(values);
        rows++;
      }
      last = batch.at(-1) ?? last;
      if (reports) await written(stderr, erase + reports);
      reports = '';
      // A reader such as `head` has had enough.
      if (!(await written(stdout, lines.take()))) break;
      if (!showsProgress || performance.now() - shownAt < PROGRESS_EVERY_MS) continue;
      shownAt = performance.now();
      stderr.write(erase + text('cli.progress', { rows: rows.toLocaleString('en-US') }));
    }
  } finally {
    stderr.write(erase);
  }
  const problem = plan.problemAtEnd(last);
  if (problem) stderr.write(`${problemLine(problem)}\n`);
  if (misfits > 0 || stderr.isTTY) stderr.write(`${text('cli.summary', { rows, misfits })}\n`);
  return misfits === 0;
}

/** Waiting for each write keeps memory flat, however slow the reader. */
function written(stream: NodeJS.WriteStream, data: string | Buffer): Promise<boolean> {
  return new Promise((resolve) => stream.write(data, (error) => resolve(!error)));
}
