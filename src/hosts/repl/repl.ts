import stringWidth from 'string-width';
import { painter } from '../../render/paint.js';
import { printable } from '../../render/prose.js';
import { report } from '../../workbench/layout/report.js';
import { Lines, withLineFeeds } from '../../workbench/lines.js';
import { ScriptReader } from '../../workbench/script/reader.js';
import { Exit } from '../io/console.js';
import { nameOf, readText } from '../io/files.js';
import { History } from '../io/terminal/history.js';
import type { Prompt } from '../io/terminal/layout.js';
import type { Entry } from '../io/terminal/line-editor.js';
import { Output } from '../io/terminal/output.js';
import { LinePrompter, ScreenPrompter } from '../io/terminal/prompter.js';
import { InputAssistant } from './assistant.js';
import { type Failure, Interpreter } from './interpreter.js';
import type { ReplOptions } from './options.js';
import { text } from './text.js';

/**
 * Runs a REPL on the process's terminal until it is told to quit. With piped input it runs that as a script instead,
 * and sets the exit status to 1 at the first error.
 */
export async function startRepl<Options extends object>(options: ReplOptions<Options>): Promise<void> {
  const reader = new ScriptReader(options);
  const interpreter = new Interpreter(options, reader);
  if (process.stdin.isTTY) await converse(options, reader, interpreter);
  else await runScript(withLineFeeds(options.script ?? (await readText('-', options.encoding))), interpreter);
}

async function converse(options: ReplOptions, reader: ScriptReader, interpreter: Interpreter): Promise<void> {
  const isScreen = process.stdout.isTTY === true && process.env.TERM !== 'dumb';
  const output = new Output(process.stdout, isScreen);
  const person = isScreen ? new ScreenPrompter(output) : new LinePrompter(output);
  const history = new History(options.historyFile);
  try {
    if (options.greeting) output.say(options.greeting);
    if (isScreen) output.say(text('cli.first_keys'), { style: 'dim' });
    let begun: string | undefined;
    while (!interpreter.hasQuit) {
      await interpreter.refresh();
      const assistant = new InputAssistant(reader, output.paint, output.render);
      const isWhole = begun !== undefined && assistant.isReady(begun);
      if (isWhole) history.add(begun ?? '');
      else output.print('');
      const prompt = promptOf(options, reader, output);
      const { end, text: input }: Entry = isWhole
        ? { end: 'entered', text: begun ?? '' }
        : await person.read({
            prompt,
            assistant,
            history,
            text: begun === undefined ? '' : `${begun}\n`,
            isScript: true,
          });
      begun = undefined;
      if (end === 'closed') return;
      if (end === 'cancelled' && input === '') output.say(text('cli.how_to_quit'), { style: 'dim' });
      if (end === 'cancelled') continue;
      const script: string = end === 'dismissed' ? 'quit' : input;
      const ending = await person.interruptible((signal) => interpreter.run(script, { output, person, signal }));
      if (!ending) continue;
      if ('failure' in ending) tell(ending.failure, script, output);
      else {
        if (ending.unrun) output.say(ending.unrun);
        begun = ending.input;
      }
    }
  } finally {
    person.leave();
  }
}

function promptOf({ prompt }: ReplOptions, { mode, language }: ScriptReader, { paint }: Output): Prompt {
  const words = printable(prompt?.(mode) ?? (language.modes.length > 1 ? `${mode}>` : '>'));
  return { first: `${paint('bold', words)} `, further: `${paint('dim', '…'.padStart(stringWidth(words)))} ` };
}

function tell({ message, from, fixes = [], evidence, blocks, unrun }: Failure, script: string, output: Output): void {
  const lines = new Lines(script.trimEnd());
  const label = lines.count > 1 ? text('cli.error_on_line', { line: lines.position(from).line }) : text('cli.error');
  output.say(message, { label, style: 'red' });
  if (evidence) output.print(evidence);
  for (const { title } of fixes) output.say(title, { label: text('cli.fix'), style: 'green' });
  if (unrun) output.say(unrun);
  if (blocks.length > 0) output.say(text('cli.try_hint'), { style: 'dim' });
}

async function runScript(script: string, interpreter: Interpreter): Promise<void> {
  const context = {
    output: new Output(process.stdout, false),
    person: undefined,
    signal: new AbortController().signal,
  };
  const ending = await context.output.inBatches(() => interpreter.run(script, context));
  if (!ending || !('failure' in ending)) return interpreter.hasQuit ? undefined : interpreter.quit(context);

  const { failure } = ending;
  const { code = 'run.failed', fixes = [], evidence, blocks, from } = failure;
  const lines = new Lines(script);
  const errors = new Output(process.stderr, false);
  const place = { file: nameOf('-'), ...lines.position(from) };
  errors.print(report({ ...failure, ...place, code, fixes, severity: 'error' }, lines, painter(false)));
  if (evidence) errors.print(`${evidence}\n`);
  // A script has no chance to ask for `hint`.
  const teaching = blocks.filter(({ kind }) => kind === 'error').map(({ here: _, ...block }) => block);
  if (teaching.length > 0) errors.print(errors.render(teaching));
  if (failure.unrun) errors.print(failure.unrun);
  process.exitCode = Exit.inputHasErrors;
}
