import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Strings } from '../../index.js';
import { UsageError, withLineFeeds } from '../../workbench/index.js';
import { Exit, printError } from './console.js';
import { fileReader } from './files.js';

/**
 * What `--strings` gives, for the hosts that only the `clausewise` program runs. It is read before the other options,
 * since their help and errors are text too.
 */
export const strings = await readStrings().catch((error) => {
  if (!(error instanceof UsageError)) throw error;
  printError(error.message);
  process.exit(Exit.usage);
});

async function readStrings(): Promise<Strings | undefined> {
  if (!process.argv.some((argument) => argument.startsWith('--strings'))) return undefined;
  const options = { strings: { type: 'string', multiple: true }, encoding: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, strict: false });
  const files = (values.strings ?? []).filter((file) => typeof file === 'string');
  const encoding = typeof values.encoding === 'string' ? values.encoding : undefined;
  if (!values.grammar && positionals[0] !== 'grammar') return catalogueIn(files, encoding);

  // These are a grammar's catalogue, which its command reads again (so no pipe is read here) and reports the faults of.
  try {
    const ordinary = files.filter((file) => statSync(file).isFile());
    const all = await catalogueIn(ordinary, encoding);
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
