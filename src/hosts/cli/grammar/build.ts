import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BUILT_HEADER, buildLanguage, formatProblem, problemsIn } from '../../../workbench/author/index.js';
import { UsageError } from '../../../workbench/index.js';
import { Exit, printError } from '../../io/console.js';
import type { GrammarOptions } from '../options.js';
import { text } from '../text.js';
import { fromSources } from './read.js';

export async function build({ out, ...options }: GrammarOptions & { out?: string }): Promise<void> {
  if (out !== undefined && !/\.m?[jt]s$/.test(out))
    throw new UsageError(text('cli.grammar.build.bad_name', { file: out }));
  const built = await fromSources(options, buildLanguage).catch(problemsIn);
  if (Array.isArray(built)) {
    for (const problem of built) printError(formatProblem(problem));
    process.exitCode = Exit.inputHasErrors;
  } else if (out === undefined) process.stdout.write(built.typescript);
  else if (out.endsWith('ts')) await write({ [out]: built.typescript });
  else await write({ [out]: built.javascript, [out.replace(/\.(m?)js$/, '.d.$1ts')]: built.declarations });
}

/** Overwrites only files that an earlier build made, since a module written by hand may have the grammar's name. */
async function write(files: Record<string, string>): Promise<void> {
  for (const file of Object.keys(files)) {
    const old = await readFile(file, 'utf8').catch(() => '');
    if (old && !old.includes(BUILT_HEADER)) throw new UsageError(text('cli.grammar.build.foreign', { file }));
  }
  for (const [file, content] of Object.entries(files)) {
    try {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content);
    } catch (error) {
      throw new UsageError(text('cli.grammar.build.unwritable', { file, reason: (error as Error).message }));
    }
  }
}
