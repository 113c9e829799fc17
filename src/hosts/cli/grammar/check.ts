import { checkLanguage } from '../../../author/gates.js';
import { printable } from '../../../render/prose.js';
import { Exit, print, printJson, text } from '../../io/console.js';
import type { GrammarOptions } from '../language-options.js';
import { fromSources, lineOf, type Problem, problemsIn } from './read.js';

export async function check(options: GrammarOptions & { json?: boolean }): Promise<void> {
  const problems: Problem[] = await fromSources(options, checkLanguage).catch(problemsIn);
  problems.sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
  if (options.json) printJson(problems);
  else if (problems.length === 0) print(text('cli.check.clean'));
  else {
    for (const problem of problems) print(printable(lineOf(problem)));
    print(text('cli.grammar.check.summary', { count: problems.length }));
  }
  process.exitCode = problems.length > 0 ? Exit.inputHasErrors : Exit.fine;
}
