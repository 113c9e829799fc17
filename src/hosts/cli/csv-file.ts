import { statSync } from 'node:fs';
import {
  type CsvOptions,
  CsvRows,
  DataError,
  SAMPLE_ROWS,
  sampleFromCsv,
  type TableSample,
} from '../../data-hints/index.js';
import { UsageError } from '../../workbench/index.js';
import { type Input, openText, Replay } from './input.js';
import { nameOf, strings, text, textPieces } from './text.js';

export interface CsvFileOptions extends CsvOptions {
  encoding?: string | undefined;
}

/** Reads as much of a file, or of standard input, as its sample needs. The rest is read when it is asked for. */
export async function openCsv(
  file: string,
  { encoding, header, decimalMark, awaitsHints }: CsvFileOptions,
): Promise<Input<TableSample>> {
  const named = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new UsageError(text('cli.csv.problem', { file: nameOf(file), message: error.message }));
    }
  };

  const { head, partial, rest } = await openText(file, encoding, 2 * SAMPLE_ROWS);
  const sample = named(() => sampleFromCsv(head, { header, decimalMark, partial, awaitsHints, strings }));
  const isFile = file !== '-' && statSync(file, { throwIfNoEntry: false })?.isFile();
  const replay = new Replay(rest);
  let passes = 0;
  return {
    sample,
    async *batches({ dialect }, mayRepeat = false) {
      const rows = new CsvRows(dialect, strings);
      const isReopened = isFile && partial && passes++ > 0;
      if (!isReopened) yield named(() => rows.read(head, !partial));
      if (!partial) return;
      for await (const piece of isReopened ? textPieces(file, encoding) : replay.pieces(mayRepeat && !isFile))
        yield named(() => rows.read(piece, false));
      yield named(() => rows.read('', true));
    },
    close() {
      replay.close();
      return rest.return(undefined);
    },
  };
}

export async function readSample(file: string, options: CsvFileOptions): Promise<TableSample> {
  const csv = await openCsv(file, options);
  await csv.close();
  return csv.sample;
}
