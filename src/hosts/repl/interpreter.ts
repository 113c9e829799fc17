import type { Block } from '../../index.js';
import { printableLines } from '../../workbench/layout/wrap.js';
import { type Command, commandIn, importRequestOf, modeNamed } from '../../workbench/script/commands.js';
import {
  type Explanation,
  firstError,
  InputContinued,
  ReplError,
  throwFirstError,
} from '../../workbench/script/errors.js';
import type { ScriptReader } from '../../workbench/script/reader.js';
import { firstBroken, type ReplStatement, type Step, stepsOf } from '../../workbench/script/steps.js';
import { printContents, printTopic } from './help.js';
import type { ReplContext, ReplOptions } from './options.js';
import { text } from './text.js';

/** An error, with its place in the script. */
export interface Failure extends Explanation {
  message: string;
  from: number;
  to: number;
  blocks: Block[];
  /** Says what else was not run. */
  unrun?: string | undefined;
}

/** How an input ended, if not at its end. `input` is a statement of it that the person has gone on typing. */
export type Ending = { failure: Failure } | { input: string; unrun: string | undefined };

/** Runs the statements and commands of a script. */
export class Interpreter {
  hasQuit = false;
  private lastFailure: Failure | undefined;

  constructor(
    private readonly options: ReplOptions,
    private readonly reader: ScriptReader,
  ) {}

  /** Runs nothing if there is a syntax error anywhere, and otherwise stops at the first error. */
  async run(script: string, context: ReplContext): Promise<Ending | undefined> {
    const { options, reader } = this;
    if (!options.evaluatesMistakes) await this.refresh();
    const steps = stepsOf(script, reader);
    const isChecked = steps.length > 1 && (options.refusesBrokenScripts || !options.evaluatesMistakes);
    const broken = isChecked ? firstBroken(steps, reader) : undefined;
    if (broken) return this.failed(firstError(broken.document), broken.step, text('cli.nothing_ran'));

    options.prepare?.(steps);
    for (const [index, step] of steps.entries()) {
      try {
        if (context.signal.aborted) throw new ReplError(text('cli.stopped'));
        if ('command' in step) {
          throwFirstError(step.command);
          await this.obey(commandIn(step.command), context);
        } else await this.evaluate(step, context);
      } catch (error) {
        const unrun = index < steps.length - 1 ? text('cli.cut_short') : undefined;
        if (!(error instanceof InputContinued)) return this.failed(error, step, unrun);
        // It is taken from the end of the step before, so that it keeps any prefix for another mode.
        const own = script.slice(steps[index - 1]?.to ?? 0, step.to).trimStart();
        const { terminator = '' } = reader.reference();
        return {
          input: `${own.slice(own.startsWith(terminator) ? terminator.length : 0).trimStart()}\n${error.more}`,
          unrun,
        };
      }
      if (this.hasQuit) break;
    }
    return undefined;
  }

  async quit(context: ReplContext): Promise<void> {
    this.hasQuit = ((await this.options.mayQuit?.(context)) ?? true) || !context.person;
  }

  async refresh(): Promise<void> {
    this.reader.options = (await this.options.documentOptions?.()) ?? {};
  }

  private failed(error: unknown, step: Step, unrun: string | undefined): Ending {
    const failure = { ...failureOf(error, step.from, step.text.length), unrun };
    // A slip in asking for help must not push out the error that help is wanted for.
    if ('command' in step && (step.form === 'hint' || step.form === 'help'))
      return { failure: { ...failure, blocks: [] } };
    this.lastFailure = failure;
    return { failure };
  }

  private async evaluate(statement: ReplStatement, context: ReplContext): Promise<void> {
    if (!this.options.evaluatesMistakes) {
      await this.refresh();
      throwFirstError(this.reader.open(statement.text, statement.mode));
    }
    const result = await this.options.evaluate(statement, context);
    if (result !== undefined) context.output.print(printableLines(String(result)));
  }

  private async obey({ name, arguments: words }: Command, context: ReplContext): Promise<void> {
    const { reader, lastFailure } = this;
    const { output } = context;
    const argument = words.join(' ');
    switch (name) {
      case 'help':
        return argument ? printTopic(argument, reader, output) : printContents(reader, output);
      case 'hint':
        if (!lastFailure) return output.say(text('cli.no_error'));
        if (lastFailure.blocks.length > 0) return output.print(output.render(lastFailure.blocks));
        return output.say(lastFailure.message, { label: text('cli.error'), style: 'red' });
      case 'mode':
        reader.mode = modeNamed(argument, reader.language.modes) ?? reader.mode;
        if (context.person || !argument) output.say(text('cli.mode', { mode: reader.mode }));
        return;
      case 'save':
        await this.options.save?.(argument, context);
        return;
      case 'import':
        await this.options.import?.(importRequestOf(words), context);
        return;
      case 'undo':
      case 'redo':
        await this.options[name]?.(context);
        return;
      case 'quit':
        return this.quit(context);
    }
  }
}

function failureOf(error: unknown, start: number, length: number): Failure {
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
