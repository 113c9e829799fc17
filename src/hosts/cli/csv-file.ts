import { statSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { textsOf } from '../../catalogue/texts.js';
import type { CsvOptions, TableSample } from '../../data-hints/table.js';
import { type Placeholders, strings } from '../../generated/ask-strings.js';
import { text as commonText, UsageError } from '../io/console.js';
import { nameOf, textPieces } from '../io/files.js';
import { type Input, openText, Replay } from './input.js';

export interface CsvFileOptions extends CsvOptions {
  encoding?: string | undefined;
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
export async function openCsv(
  file: string,
  { encoding, header, decimalMark, awaitsHints }: CsvFileOptions,
): Promise<Input<TableSample>> {
  const { CsvRows, DataError, SAMPLE_ROWS, sampleFromCsv } = await import('../../data-hints/index.js');
  const named = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      throw new UsageError(text('cli.csv.problem', { file: nameOf(file), message: error.message }));
    }
  };

  const { head, partial, rest } = await openText(file, encoding, 2 * SAMPLE_ROWS);
  const sample = named(() => sampleFromCsv(head, { header, decimalMark, partial, awaitsHints }));
  const isFile = file !== '-' && statSync(file, { throwIfNoEntry: false })?.isFile();
  const replay = new Replay(rest);
  let passes = 0;
  return {
    sample,
    async *batches({ dialect }, mayRepeat = false) {
      const rows = new CsvRows(dialect);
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
