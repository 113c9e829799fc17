import { createReadStream } from 'node:fs';
import { type Command, Option } from 'commander';
import { textsOf } from '../../catalogue/texts.js';
import type { Row } from '../../data-hints/csv.js';
import type { CsvOptions, TableSample } from '../../data-hints/table.js';
import { type Placeholders, strings } from '../../generated/ask-strings.js';
import { decoderFor, nameOf, unreadable } from './files.js';
import { text as commonText, UsageError } from './output.js';

export interface CsvFileOptions extends CsvOptions {
  encoding?: string;
}

export interface CsvFile {
  sample: TableSample;
  /** All rows of data, the sample's too, a batch at a time. It can be gone through once. */
  batches(): AsyncGenerator<Row[]>;
  close(): Promise<unknown>;
}

const text = textsOf<Placeholders>(strings);

export function withCsvOptions(command: Command): Command {
  return command
    .option('--header', text('cli.csv.header'))
    .option('--no-header', text('cli.csv.no_header'))
    .addOption(new Option('--decimal-mark <mark>', text('cli.csv.decimal_mark')).choices(['.', ',']))
    .option('--encoding <name>', commonText('cli.option.encoding'));
}

/** Reads as much of a file, or of standard input, as its sample needs. The rest is read when it is asked for. */
export async function openCsv(file: string, { encoding, header, decimalMark }: CsvFileOptions): Promise<CsvFile> {
  const [{ CsvRows, DataError }, { SAMPLE_ROWS, sampleFromCsv }] = await Promise.all([
    import('../../data-hints/csv.js'),
    import('../../data-hints/table.js'),
  ]);
  const named = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new UsageError(text('cli.csv.problem', { file: nameOf(file), message: error.message }));
    }
  };

  const pieces = textPieces(file, encoding);
  let head = '';
  let partial = true;
  for (let lines = 0; partial && lines <= 2 * SAMPLE_ROWS && head.length < LONGEST_HEAD; ) {
    const { done, value = '' } = await pieces.next();
    head += value;
    lines += value.match(/\r\n?|\n/g)?.length ?? 0;
    partial = !done;
  }
  const sample = named(() => sampleFromCsv(head, { header, decimalMark, partial }));
  return {
    sample,
    async *batches() {
      const rows = new CsvRows(sample.dialect);
      yield named(() => rows.read(head, !partial)).filter(({ line }) => line > sample.headerLine);
      if (!partial) return;
      for await (const piece of pieces) yield named(() => rows.read(piece, false));
      yield named(() => rows.read('', true));
    },
    close: () => pieces.return(undefined),
  };
}

const LONGEST_HEAD = 32 * 2 ** 20;

async function* textPieces(file: string, encoding = 'utf-8'): AsyncGenerator<string, undefined> {
  const decoder = decoderFor(encoding);
  try {
    for await (const bytes of file === '-' ? process.stdin : createReadStream(file))
      yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw unreadable(file, error);
    throw new UsageError(commonText('cli.input.undecodable', { file: nameOf(file), encoding }));
  }
}
