import { createWriteStream, fstatSync } from 'node:fs';
import { type Hint, type Misfit, Plan, type Row } from '../../../data-hints/index.js';
import { numeral, UsageError } from '../../../workbench/index.js';
import type { Input } from '../input.js';
import { Spool } from '../spool.js';
import { strings, text } from '../text.js';
import type { ByteLines } from './byte-lines.js';
import { CsvLines } from './csv-lines.js';
import { JsonLines } from './json-lines.js';
import { misfitLine, problemLine } from './problem-line.js';

type WriteError = NodeJS.ErrnoException | null | undefined;
type Piece = Buffer | string;

const PROGRESS_EVERY_MS = 200;
const MOST_SPOOLED_BYTES = 2 ** 30;

/** Starts the rows of a `file`, which follow those of any file before it. */
export type Format = (names: readonly string[], file: string) => ByteLines;

export function formatNamed(name: 'jsonl' | 'csv' = 'jsonl'): Format {
  return name === 'csv' ? csvFormat() : (names) => new JsonLines(names);
}

/** All the files make one table, under one header. */
function csvFormat(): Format {
  let first: { fields: string; file: string } | undefined;
  return (names, file) => {
    const fields = JSON.stringify(names);
    if (first && first.fields !== fields)
      throw new UsageError(text('cli.wizard.other_fields', { file, first: first.file }));
    const lines = new CsvLines(names.length);
    if (!first) lines.add(names);
    first ??= { fields, file };
    return lines;
  };
}

/** Writes all rows to standard output, and all else to standard error. Gives whether every row fitted. */
export async function streamRows(hints: readonly Hint[], input: Input, file: string, format: Format): Promise<boolean> {
  const { stdout, stderr } = process;
  const run = new RowRun(hints, input, file, format);
  for (const problem of run.plan.problems) stderr.write(`${problemLine(problem)}\n`);

  // Node writes to a redirected standard output in this thread. A stream of our own writes while the next rows are made.
  const output = fstatSync(stdout.fd).isFile()
    ? createWriteStream('', { fd: stdout.fd, autoClose: false }).on('error', () => {})
    : stdout;
  let writing = Promise.resolve<WriteError>(undefined);
  try {
    for await (const piece of run.pieces()) {
      if (await writing) break;
      writing = written(output, piece);
    }
  } finally {
    await writing;
    stderr.write(run.erase);
  }
  const failure = await writing;
  // A reader such as `head` closes the pipe when it has had enough.
  if (failure && failure.code !== 'EPIPE')
    throw new UsageError(text('cli.wizard.unwritable', { reason: failure.message }));
  for (const problem of run.plan.problemsAtEnd()) stderr.write(`${problemLine(problem)}\n`);
  const { rows, misfits } = run;
  if (misfits > 0 || stderr.isTTY) stderr.write(`${text('cli.wizard.summary', { rows, misfits })}\n`);
  return misfits === 0;
}

/** The rows of one input, as pieces of output. */
class RowRun {
  rows = 0;
  misfits = 0;
  readonly plan: Plan;
  /** What clears the line of progress, if one is shown. */
  readonly erase = process.stderr.isTTY && !process.stdout.isTTY ? '\r\x1b[K' : '';
  private readonly lines: ByteLines;
  private reports = '';
  private lastMisfit = 0;
  private shownAt = -Infinity;

  constructor(
    hints: readonly Hint[],
    private readonly input: Input,
    file: string,
    format: Format,
  ) {
    const report = (misfit: Misfit) => {
      this.reports += `${misfitLine(misfit, file)}\n`;
      if (misfit.line !== this.lastMisfit) this.misfits++;
      this.lastMisfit = misfit.line;
    };
    this.plan = new Plan(hints, input.sample, report, strings);
    this.lines = format(
      this.plan.fields.map(({ name }) => name),
      file,
    );
  }

  /** Gives the output in pieces. It holds rows back while a later one could still change the type of a field. */
  async *pieces(): AsyncGenerator<Piece> {
    const header = String(this.lines.take());
    const spool = new Spool();
    try {
      const isSpooled = this.plan.mayWiden && (await this.fill(spool));
      yield header;
      if (isSpooled) return yield* spool.pieces();
      for await (const piece of this.pass(false)) {
        if (this.reports) await written(process.stderr, this.erase + this.reports);
        yield piece;
      }
    } finally {
      spool.close();
    }
  }

  /** Reads all rows to fix the types. Gives whether the output that it kept in `spool` on the way is whole and right. */
  private async fill(spool: Spool): Promise<boolean> {
    let isWhole = true;
    for await (const piece of this.pass(true, () => isWhole)) {
      isWhole &&= !this.plan.isStale && this.misfits === 0 && spool.size < MOST_SPOOLED_BYTES;
      try {
        if (isWhole) spool.add(piece);
      } catch {
        // With no room on disk, the rows are made again.
        isWhole = false;
      }
      if (!isWhole) spool.close();
    }
    return isWhole;
  }

  private async *pass(mayRepeat: boolean, isWanted = () => true): AsyncGenerator<Buffer> {
    this.plan.restart();
    [this.rows, this.misfits, this.lastMisfit] = [0, 0, 0];
    for await (const batch of this.input.batches(this.plan.sample, mayRepeat)) {
      this.reports = '';
      this.rows += addRows(batch, this.plan, isWanted() ? this.lines : undefined);
      yield this.lines.take();
      if (!this.erase || performance.now() - this.shownAt < PROGRESS_EVERY_MS) continue;
      this.shownAt = performance.now();
      process.stderr.write(this.erase + text('cli.wizard.progress', { rows: numeral(this.rows) }));
    }
  }
}

function addRows(batch: readonly Row[], plan: Plan, lines: ByteLines | undefined): number {
  let count = 0;
  for (const row of batch) {
    const values = plan.convert(row);
    if (!values) continue;
    lines?.add(values);
    count++;
  }
  return count;
}

/** Waiting for each write keeps memory flat, however slow the reader. */
function written(stream: NodeJS.WritableStream, data: Piece): Promise<WriteError> {
  return new Promise((resolve) => stream.write(data, resolve));
}
