import type { Diagnostic } from '../../index.js';
import { diagnosticsOfFile, Lines, painter, UsageError } from '../../workbench/index.js';
import { Exit, print, printError, printJson, usesColour } from '../io/console.js';
import { documentOpener } from './open-document.js';
import type { LanguageOptions } from './options.js';
import { nameOf, readText, text } from './text.js';

export async function check(files: string[], options: LanguageOptions): Promise<void> {
  const open = await documentOpener(options);
  const paint = painter(usesColour());
  const found: Diagnostic[] = [];
  let allRead = true;

  for (const path of files) {
    try {
      const source = await readText(path, options.encoding);
      const diagnostics = diagnosticsOfFile(open(source), open);
      if (diagnostics.length === 0) continue;
      const [file, lines] = [nameOf(path), new Lines(source)];
      const own = diagnostics.map((diagnostic) => ({ file, ...lines.placeOf(diagnostic.from), ...diagnostic }));
      for (const diagnostic of own) found.push(diagnostic);
      if (options.json) continue;
      const { report } = await import('../../workbench/layout/index.js');
      print(own.map((diagnostic) => report(diagnostic, lines, paint, text)).join('\n'));
    } catch (error) {
      // One file that cannot be read does not keep the others from being checked.
      if (!(error instanceof UsageError)) throw error;
      printError(error.message);
      allRead = false;
    }
  }

  const count = (severity: string) => found.filter((diagnostic) => diagnostic.severity === severity).length;
  if (options.json) printJson(found);
  else if (found.length > 0) print(text('cli.check.summary', { errors: count('error'), warnings: count('warning') }));
  else if (allRead) print(text('cli.check.clean'));
  process.exitCode = !allRead ? Exit.usage : count('error') > 0 ? Exit.inputHasErrors : Exit.fine;
}
