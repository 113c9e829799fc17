import { type Block, type Diagnostic, type Document, LanguageError, type TreeNode } from '../../index.js';
import { once } from '../../toolkit.js';
import { printableLines } from '../../workbench/layout/index.js';
import {
  type Command,
  commandIn,
  type Explanation,
  InputContinued,
  type Interruption,
  importRequestOf,
  type Repair,
  ReplError,
  repairOf,
  runScript,
  type ScriptReader,
  type ScriptStatement,
  type Step,
  throwFirstError,
} from '../../workbench/script/index.js';
import { printContents, printTopic } from './help.js';
import { Memory } from './memory.js';
import type { ReplContext, ReplOptions } from './options.js';

/** An error, with its place in the script. */
export interface Failure extends Explanation {
  message: string;
  from: number;
  to: number;
  blocks: Block[];
  /** A sentence that says which other statements were not run. */
  unrun?: string | undefined;
  /** The file that the place is in, if the input only read it. */
  source?: { file: string; script: string };
  /** The part of the input that did not run, with the fixes. */
  repair?: Repair;
}

/** Carries a failure out of the `read` commands that led to it. */
class FileError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** Why an input stopped early: it failed, or the user answered a question by typing more of the statement, `input`. */
type Ending = { failure: Failure } | { input: string; unrun: string | undefined };

const isUnknownName = ({ code }: Diagnostic) => code === 'name.unknown';

/** Carries out the REPL's commands, and hands its statements to `evaluate`. */
export class Interpreter {
  hasQuit = false;
  /** How many files are being read, one from another. */
  private depth = 0;
  private lastFailure: Failure | undefined;
  private readonly memory: Memory | undefined;

  constructor(
    private readonly options: ReplOptions,
    private readonly reader: ScriptReader,
  ) {
    const { marksNames, definition } = reader.language;
    if (options.remembers !== false && (marksNames || definition.effect)) this.memory = new Memory(reader);
  }

  /** Runs nothing if there is a syntax error anywhere, and otherwise stops at the first error. */
  async run(script: string, context: ReplContext): Promise<Ending | undefined> {
    const { options, reader } = this;
    if (!options.evaluatesMistakes) await this.refresh();
    const unknownInScript = once(
      () =>
        new Set(
          reader
            .open(script)
            .diagnostics()
            .filter(isUnknownName)
            .map(({ from }) => from),
        ),
    );
    const interruption = await runScript(script, reader, {
      signal: context.signal,
      hasQuit: () => this.hasQuit,
      checksFirst: (steps) => steps.length > 1 && (options.refusesBrokenScripts || !options.evaluatesMistakes),
      prepare: (steps) => options.prepare?.(steps, context),
      runAhead: (steps, index) => options.runAhead?.(steps, index, context),
      run: (step) => {
        if ('command' in step) return this.runCommand(commandIn(step.command), context, step.subject);
        const command = reader.commandOf?.(step);
        return command ? this.runCommand(command, context) : this.evaluate(step, context, unknownInScript);
      },
    }).catch((error): Interruption => {
      // A function of the language can fail while the script is still being read.
      if (!(error instanceof LanguageError)) throw error;
      const step = { from: 0, to: script.length, text: script, mode: reader.mode, complete: false };
      return { error, step, unrun: undefined };
    });
    if (!interruption) return undefined;

    const { error, step, previous } = interruption;
    const unrun = interruption.unrun && reader.text(`cli.repl.unrun.${interruption.unrun}`);
    // The statement is taken from the end of the step before, so that it keeps any prefix for another mode.
    const { terminator = '' } = reader.reference();
    const own = script.slice(previous?.to ?? 0, step.to).trimStart();
    const statement = own.slice(own.startsWith(terminator) ? terminator.length : 0).trimStart();
    if (error instanceof InputContinued) return { input: `${statement}\n${error.more}`, unrun };
    // What has run already is no part of the mended input.
    const start = previous ? step.to - statement.length : 0;
    const fixes = this.depth === 0 && error instanceof ReplError && error.explanation.fixes;
    return this.failed(error, step, unrun, fixes ? repairOf(script, start, step.from, fixes) : undefined);
  }

  async quit(context: ReplContext): Promise<void> {
    this.hasQuit = ((await this.options.mayQuit?.(context)) ?? true) || !context.person;
  }

  async refresh(): Promise<void> {
    this.reader.options = (await this.options.documentOptions?.()) ?? {};
    if (this.options.documentOptions) this.memory?.followOptions();
  }

  private failed(error: unknown, step: Step, unrun: string | undefined, repair: Repair | undefined): Ending {
    const failure: Failure =
      error instanceof FileError
        ? { ...error.failure, unrun: unrun ?? error.failure.unrun }
        : { ...this.scrubbed(failureOf(error, step.from, step.text.length), step), unrun, ...(repair && { repair }) };
    // A mistyped `hint` or `help` must not replace the error that the user wants explained.
    if ('command' in step && (step.form === 'hint' || step.form === 'help'))
      return { failure: { ...failure, blocks: [] } };
    this.lastFailure = failure;
    return { failure };
  }

  private scrubbed(failure: Failure, { text }: Step): Failure {
    const { secrets } = this.options;
    if (!secrets || secrets.masked(text) === text) return failure;
    const scrub = (words: string) => secrets.scrubbed(words, text);
    return {
      ...failure,
      message: scrub(failure.message),
      fixes: (failure.fixes ?? []).map((fix) => ({ ...fix, title: scrub(fix.title) })),
      blocks: failure.blocks.map((block) => (block.here ? { ...block, here: scrub(block.here) } : block)),
    };
  }

  private async evaluate(
    step: ScriptStatement,
    context: ReplContext,
    unknownInScript: () => Set<number>,
  ): Promise<void> {
    let document: Document | undefined;
    // The check and the tree share one document, which is not opened unless one of them needs it.
    const open = () => (document ??= this.reader.open(step.text, step.mode));
    if (!this.options.evaluatesMistakes) {
      await this.refresh();
      // A hoisted name may be declared by a later statement of the same input.
      const isDeclaredLater = (found: Diagnostic) =>
        this.reader.language.marksNames && isUnknownName(found) && !unknownInScript().has(step.from + found.from);
      throwFirstError(open(), isDeclaredLater);
    }
    const statement = {
      get tree() {
        return open().tree.children[0] as TreeNode;
      },
      ...step,
    };
    const result = await this.options.evaluate(statement, context);
    if (step.complete) this.memory?.keep(open());
    if (result !== undefined) context.output.print(printableLines(String(result)));
  }

  private async runCommand(
    { name, arguments: words }: Command,
    context: ReplContext,
    subject?: ScriptStatement,
  ): Promise<unknown> {
    const { reader, options, lastFailure } = this;
    const { output } = context;
    options.checkCommand?.({ name, arguments: words });
    const argument = words.join(' ');
    const own = options.commands?.[name];
    if (own)
      return own(
        { name, arguments: words },
        {
          ...context,
          commands: reader.vocabulary.commands,
          runFile: (file, script, mode) => this.runFile(file, script, mode, context),
          help: (topic) => printTopic(topic, reader, output),
        },
      );
    switch (name) {
      case 'help':
        return argument ? printTopic(argument, reader, output) : printContents(reader, output);
      case 'hint':
        if (!lastFailure) return output.say(reader.text('cli.repl.no_error'));
        if (lastFailure.blocks.length > 0) return output.print(output.render(lastFailure.blocks));
        return output.say(lastFailure.message, { label: reader.text('cli.repl.error'), style: 'red' });
      case 'mode':
        return (context.person || !argument) && output.say(reader.text('cli.repl.mode', { mode: reader.mode }));
      case 'save':
        return options.save?.(words[0] ?? '', context, { replace: words.length > 1 });
      case 'import':
        return options.import?.(importRequestOf(words), context);
      case 'undo':
      case 'redo':
        return options[name]?.(context);
      case 'steps':
      case 'plan':
        if (!subject) throw new ReplError(reader.text('cli.repl.no_statement', { command: name }));
        return Promise.resolve(options[name]?.(subject, context)).catch((error) => {
          throw error instanceof ReplError ? error.movedBy(subject.from, subject.text.length) : error;
        });
      default:
        // `.exit` may give a status. Without one, it ends only the file that it is in.
        if (Number(argument) > 0) process.exitCode = Number.parseInt(argument, 10);
        else if (this.depth > 0) return undefined;
        return this.quit(context);
    }
  }

  private async runFile(file: string, script: string, mode: string, context: ReplContext): Promise<void> {
    const { reader } = this;
    const before = reader.mode;
    reader.mode = mode;
    this.depth++;
    try {
      const ending = await this.run(script, context);
      if (ending && 'failure' in ending) throw new FileError({ source: { file, script }, ...ending.failure });
    } finally {
      this.depth--;
      reader.mode = before;
    }
  }
}

/** Where in the author's code a function of the language threw. */
function placeOfCause(error: unknown): string | undefined {
  const cause = error instanceof LanguageError && error.cause;
  const frame = cause instanceof Error && /^ +at .*/m.exec(cause.stack ?? '')?.[0];
  return frame ? printableLines(frame) : undefined;
}

function failureOf(error: unknown, start: number, length: number): Failure {
  const explanation: Explanation = error instanceof ReplError ? error.explanation : { evidence: placeOfCause(error) };
  const { from = 0, to = length, blocks = [] } = explanation;
  return {
    ...explanation,
    message: error instanceof Error ? error.message : String(error),
    from: start + from,
    to: start + to,
    blocks: blocks.filter(({ kind }) => kind === 'form' || kind === 'error'),
  };
}
