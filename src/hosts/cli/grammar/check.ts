import { checkLanguage } from '../../../author/index.js';
import { formatProblem, problemsIn, type SourceProblem } from '../../../workbench/author/index.js';
import { printable } from '../../../workbench/index.js';
import { Exit, print, printJson } from '../../io/console.js';
import type { GrammarOptions } from '../options.js';
import { text } from '../text.js';
import { fromSources } from './read.js';

export async function check(options: GrammarOptions & { json?: boolean }): Promise<void> {
  const problems: SourceProblem[] = await fromSources(options, checkLanguage).catch(problemsIn);
  problems.sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
  if (options.json) printJson(problems);
  else if (problems.length === 0) print(text('cli.check.clean'));
  else {
    for (const problem of problems) print(printable(formatProblem(problem)));
    print(text('cli.grammar.check.summary', { count: problems.length }));
  }
  process.exitCode = problems.length > 0 ? Exit.inputHasErrors : Exit.fine;
}
