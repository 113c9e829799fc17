import type { Diagnostic, Document, Language } from '../../index.js';
import type { ReplStatement, Step } from '../../workbench/script/steps.js';
import type { Output } from '../io/terminal/output.js';
import type { Prompter } from '../io/terminal/prompter.js';

export interface ReplContext {
  output: Output;
  /** Nobody is there to ask when the input is piped. */
  person: Prompter | undefined;
  /** Aborted by Ctrl+C. */
  signal: AbortSignal;
}

/** What `import FILE as TABLE` was given. */
export interface ImportRequest {
  file: string;
  table: string;
  /** The values of each option that follows, by its name without the dashes. */
  options: ReadonlyMap<string, string[]>;
}

type Eventually<T> = T | Promise<T>;

export interface ReplOptions<Options = object> {
  language: Language<Options>;
  /** Runs one statement. What it returns is printed as plain text. What it throws is reported, and stops a script. */
  evaluate(statement: ReplStatement, context: ReplContext): unknown;
  /** Hand even a statement with errors to `evaluate`. Default: report its first error, and do not run it. */
  evaluatesMistakes?: boolean;
  /** @internal With `evaluatesMistakes`, an input of several statements is still refused whole for a syntax error. */
  refusesBrokenScripts?: boolean;
  /** @internal Is shown each input whole, before any of it runs. */
  prepare?(steps: readonly Step[]): void;
  /** @internal Piped input that has been read already. */
  script?: string | undefined;
  /** Whether a diagnostic is only there because the text is not finished, and so is not to be shown while typing. */
  isPremature?(diagnostic: Diagnostic, document: Document): boolean;
  /** Default: the language's first mode. */
  mode?: string | undefined;
  /** The options that the language's documents are opened with, asked for afresh whenever they may have changed. */
  documentOptions?(): Eventually<Options>;
  /** Default: the mode, if there are several, then `>`. */
  prompt?(mode: string): string;
  greeting?: string;
  /** Default: history lasts for one session. */
  historyFile?: string;
  /** Of piped input. Default: UTF-8. */
  encoding?: string | undefined;
  /** Turns on the `save` command. */
  save?(file: string, context: ReplContext): Eventually<unknown>;
  /** Turns on the `import` command. */
  import?(request: ImportRequest, context: ReplContext): Eventually<unknown>;
  /** Turns on the `undo` command. */
  undo?(context: ReplContext): Eventually<unknown>;
  /** Turns on the `redo` command. */
  redo?(context: ReplContext): Eventually<unknown>;
  /** Called on `quit`, on Ctrl+D and at the end of a script. With `false`, a person stays in the REPL. */
  mayQuit?(context: ReplContext): Eventually<boolean>;
}
