import type { Block } from '../../index.js';
import { type Command, commandIn, importRequestOf, modeNamed } from './commands.js';
import type { Dialect } from './dialect.js';
import { printContents, printTopic } from './help.js';
import type { ReplContext, ReplOptions } from './options.js';
import { type Explanation, ReplError, throwFirstError } from './repl-error.js';
import { type ReplStatement, stepsOf } from './script.js';
import { printableLines } from './style.js';
import { text } from './text.js';

/** An error, with its place in the script. */
export interface Failure extends Explanation {
  message: string;
  from: number;
  to: number;
  blocks: Block[];
  /** More of the script followed, and was not run. */
  cutShort: boolean;
}

/** Runs the statements and commands of a script. */
export class Interpreter {
  hasQuit = false;
  private lastFailure: Failure | undefined;

  constructor(
    private readonly options: ReplOptions,
    private readonly dialect: Dialect,
  ) {}

  /** Stops at the first error, and gives it. */
  async run(script: string, context: ReplContext): Promise<Failure | undefined> {
    const steps = stepsOf(script, this.dialect);
    for (const step of steps) {
      try {
        if (context.signal.aborted) throw new ReplError(text('cli.stopped'));
        if ('stray' in step) throw new ReplError(text('cli.stray_line'));
        if ('command' in step) {
          throwFirstError(step.command);
          await this.obey(commandIn(step.command), context);
        } else await this.evaluate(step, context);
      } catch (error) {
        const { length } = 'command' in step ? step.command.text : 'stray' in step ? step.stray : step.text;
        const failure = { ...failureOf(error, step.from, length), cutShort: !steps.next().done };
        // A slip in asking for help must not push out the error that help is wanted for.
        if ('command' in step && ['hint', 'help'].includes(commandIn(step.command).name))
          return { ...failure, blocks: [] };
        this.lastFailure = failure;
        return failure;
      }
      if (this.hasQuit) break;
    }
    return undefined;
  }

  async quit(context: ReplContext): Promise<void> {
    this.hasQuit = ((await this.options.mayQuit?.(context)) ?? true) || !context.person;
  }

  async refresh(): Promise<void> {
    this.dialect.options = (await this.options.documentOptions?.()) ?? {};
  }

  private async evaluate(statement: ReplStatement, context: ReplContext): Promise<void> {
    if (!this.options.evaluatesMistakes) {
      await this.refresh();
      throwFirstError(this.dialect.open(statement.text, statement.mode));
    }
    const result = await this.options.evaluate(statement, context);
    if (result !== undefined) context.output.print(printableLines(String(result)));
  }

  private async obey({ name, arguments: words }: Command, context: ReplContext): Promise<void> {
    const { dialect, lastFailure } = this;
    const { output } = context;
    const argument = words.join(' ');
    switch (name) {
      case 'help':
        return argument ? printTopic(argument, dialect, output) : printContents(dialect, output);
      case 'hint':
        if (!lastFailure) return output.say(text('cli.no_error'));
        if (lastFailure.blocks.length > 0) return output.print(output.render(lastFailure.blocks));
        return output.say(lastFailure.message, { label: text('cli.error'), style: 'red' });
      case 'mode':
        dialect.mode = modeNamed(argument, dialect.language.modes) ?? dialect.mode;
        if (context.person || !argument) output.say(text('cli.mode', { mode: dialect.mode }));
        return;
      case 'save':
        await this.options.save?.(argument, context);
        return;
      case 'import':
        await this.options.import?.(importRequestOf(words), context);
        return;
      case 'quit':
        return this.quit(context);
    }
  }
}

function failureOf(error: unknown, start: number, length: number): Omit<Failure, 'cutShort'> {
  const explanation = error instanceof ReplError ? error.explanation : {};
  const { from = 0, to = length, blocks = [] } = explanation;
  return {
    ...explanation,
    message: error instanceof Error ? error.message : String(error),
    from: start + from,
    to: start + to,
    blocks: blocks.filter(({ kind }) => kind === 'form' || kind === 'error'),
  };
}
