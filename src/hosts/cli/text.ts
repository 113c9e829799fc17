import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Placeholders as Own, strings as own } from '../../generated/cli-strings.js';
import { type Placeholders as Shared, strings as shared } from '../../generated/workbench-strings.js';
import type { Strings } from '../../index.js';
import { textsOf, UsageError, withLineFeeds } from '../../workbench/index.js';
import { Exit, printError } from '../io/console.js';
import { fileReader } from '../io/files.js';

/** What `--strings` gives. It is read before the other options, since their help and errors are text too. */
export const strings = await readStrings().catch((error) => {
  if (!(error instanceof UsageError)) throw error;
  printError(error.message);
  process.exit(Exit.usage);
});

export const text = textsOf<Own & Shared>({ ...shared, ...own }, strings);
export const { nameOf, readText, textPieces, unreadable } = fileReader(strings);

/** Several problems on one line. */
export function inBrief([first = '', ...more]: readonly string[]): string {
  return more.length > 0 ? text('cli.more_problems', { first, count: more.length }) : first;
}

async function readStrings(): Promise<Strings | undefined> {
  if (!process.argv.some((argument) => argument.startsWith('--strings'))) return undefined;
  const options = { strings: { type: 'string', multiple: true }, encoding: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, strict: false });
  const files = (values.strings ?? []).filter((file) => typeof file === 'string');
  const encoding = typeof values.encoding === 'string' ? values.encoding : undefined;
  if (!values.grammar && positionals[0] !== 'grammar') return catalogueIn(files, encoding);

  // These files are the grammar's catalogue. Its command reads them again, which a pipe would not allow, and reports their faults.
  try {
    const all = await catalogueIn(
      files.filter((file) => statSync(file).isFile()),
      encoding,
    );
    return Object.fromEntries(Object.entries(all).filter(([key]) => key.startsWith('cli.')));
  } catch {
    return undefined;
  }
}

async function catalogueIn(files: readonly string[], encoding: string | undefined): Promise<Strings> {
  const { CatalogueError, readCatalogue } = await import('../../workbench/yaml/index.js');
  const { readText } = fileReader(undefined);
  const read = async (name: string) => ({ name, text: withLineFeeds(await readText(name, encoding)) });
  try {
    return readCatalogue(await Promise.all(files.map(read)));
  } catch (error) {
    throw error instanceof CatalogueError ? new UsageError(error.message.replaceAll('\n', '; ')) : error;
  }
}
