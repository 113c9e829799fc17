import type { Diagnostic } from '../../index.js';
import { painter } from '../../render/paint.js';
import { Lines, type Position } from '../../workbench/lines.js';
import { Exit, print, printError, printJson, text, UsageError, usesColour } from '../io/console.js';
import { nameOf, readText } from '../io/files.js';
import { diagnosticsOfFile } from '../shared/closing-line-end.js';
import { opener } from './opener.js';
import type { TextOptions } from './sql-commands.js';

export async function check(files: string[], options: TextOptions): Promise<void> {
  const open = await opener(options);
  const paint = painter(usesColour());
  const found: (Diagnostic & Position & { file: string })[] = [];
  let allRead = true;

  for (const path of files) {
    try {
      const lines = new Lines(await readText(path, options.encoding));
      const file = nameOf(path);
      const own = diagnosticsOfFile(open(lines.text), open).map((diagnostic) => ({
        file,
        ...lines.position(diagnostic.from),
        ...diagnostic,
      }));
      for (const diagnostic of own) found.push(diagnostic);
      if (options.json || own.length === 0) continue;
      // Measuring the width of text takes 30 ms to set up, which a clean file need not wait for.
      const { report } = await import('../../workbench/layout/report.js');
      print(own.map((diagnostic) => report(diagnostic, lines, paint)).join('\n'));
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
