import { UsageError } from '../../../workbench/index.js';
import { text } from '../text.js';
import type { ByteLines } from './byte-lines.js';
import { CsvLines } from './csv-lines.js';
import { JsonLines } from './json-lines.js';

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
