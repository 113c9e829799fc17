import type {
  Block,
  Completion,
  Document,
  DocumentOptions,
  Language,
  Reference,
  StatementInfo,
  Strings,
} from '../../index.js';
import { isSyntaxMistake } from '../diagnostics.js';
import { type Text, textWith } from '../text.js';
import { type Command, commandLanguage, type Vocabulary } from './commands.js';

export interface ScriptStatement extends StatementInfo {
  /** The statement without its terminator, and without any prefix that put it in another mode. */
  text: string;
}

/** Gives the statements from an offset on that are known to be right with no parse, and where the next one starts. */
export type Skim = (script: string, from: number, mode: string) => { statements: ScriptStatement[]; to: number };

interface ReaderOptions {
  language: Language;
  /** Default: the language's first mode. */
  mode?: string | undefined;
  /** The commands that there are beside `help`, `hint`, `mode` and `quit`. */
  commands: readonly string[];
  /** The commands that are only refused, and so are left out of help and completion. */
  refused?: readonly string[] | undefined;
  strings?: Strings | undefined;
  skim?: Skim | undefined;
  /** The command that a statement of the language stands for, if it does. */
  commandOf?(statement: ScriptStatement): Command | undefined;
  /** Completes the argument of such a command, given the text up to the cursor and the names of the tables. */
  completeArgument?(before: string, tables: readonly string[]): Completion | undefined;
  /** The names that `export table` takes, given the options of the documents. */
  tables?(options: object): readonly string[];
  /** What the statement after `steps` or `plan` can start with, for completion. */
  subjectWords?: readonly string[] | undefined;
}

/** The commands that go before a statement, and are about it. */
const PREFIXES = ['steps', 'plan'];

export const nameOfBuiltIn = ({ key }: Block) => key.slice(key.lastIndexOf('.') + 1);

/** The topics that list built-ins, each with the test for those that it lists. */
export const BUILT_IN_LISTS = {
  functions: ({ key }: Block) => key.includes('.function.'),
  types: ({ key }: Block) => !key.includes('.function.'),
};

/** Reads the statements of a language in its current mode, and the commands between them. */
export class ScriptReader {
  /** The options for the language's documents, such as a schema. */
  options: object = {};
  mode: string;
  /** Takes the failures of the language's functions in the documents that are opened from now on. Default: they throw. */
  onError: DocumentOptions['onError'];
  /** @internal If set, the documents go on from these. */
  earlier: DocumentOptions['earlier'];
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly strings: Strings | undefined;
  readonly text: Text;
  readonly skim: Skim | undefined;
  readonly commandOf: ReaderOptions['commandOf'];
  readonly completeArgument: ReaderOptions['completeArgument'];
  readonly subjectWords: readonly string[] | undefined;
  private readonly prefix: RegExp | undefined;
  private readonly references = new Map<string, Reference>();

  constructor({
    language,
    mode,
    commands: optional,
    refused,
    strings,
    skim,
    commandOf,
    completeArgument,
    tables,
    subjectWords,
  }: ReaderOptions) {
    const { modes } = language;
    this.language = language;
    this.mode = mode ?? modes[0] ?? '';
    this.strings = strings;
    this.skim = skim;
    this.commandOf = commandOf;
    this.completeArgument = completeArgument;
    this.subjectWords = subjectWords;
    const prefixes = optional.filter((name) => PREFIXES.includes(name));
    this.prefix = prefixes.length > 0 ? new RegExp(`(?:${prefixes.join('|')})(?=\\s)(?!\\s*;)`, 'iy') : undefined;
    this.text = textWith(strings);
    const commands = ['help', 'hint', ...(modes.length > 1 ? ['mode'] : []), ...optional, 'quit'];
    const offered = commands.filter((name) => !refused?.includes(name));
    const topics = () => {
      const { blocks, builtIns } = this.reference();
      const names = builtIns?.().map(nameOfBuiltIn) ?? [];
      const lists = builtIns ? Object.keys(BUILT_IN_LISTS) : [];
      return [...new Set([...blocks.map(({ heading }) => heading), ...names, ...lists, ...offered])].sort();
    };
    this.vocabulary = { commands, offered, modes, topics, tables: () => tables?.(this.options) ?? [] };
  }

  reference(mode = this.mode): Reference {
    const reference = this.references.get(mode) ?? this.language.reference(mode, this.strings);
    this.references.set(mode, reference);
    return reference;
  }

  open(text: string, mode = this.mode): Document {
    return this.language.open(text, {
      strings: this.strings,
      onError: this.onError,
      earlier: this.earlier,
      ...this.options,
      mode,
    });
  }

  openCommand(text: string): Document {
    return commandLanguage.open(text, { vocabulary: this.vocabulary, strings: this.strings });
  }

  /** A quick test with no false negatives. */
  mayHavePrefix(text: string): boolean {
    return !!this.prefix && new RegExp(this.prefix.source, 'i').test(text);
  }

  /** The command that starts at `from`, if it is one that goes before a statement. */
  prefixAt(text: string, from: number): string | undefined {
    if (this.prefix) this.prefix.lastIndex = from;
    return this.prefix?.exec(text)?.[0];
  }

  /** A line is a command if it is a whole one, or if it is nearer to one than to anything in the language. */
  asCommand(line: string): Document | undefined {
    const document = this.openCommand(line);
    const [statement] = document.statements();
    if (!statement) return undefined;
    const { form, complete, from, to } = statement;
    if (document.diagnostics().some((found) => found.code === 'syntax.unexpected' && found.from === from))
      return undefined;
    const fits = form ? this.vocabulary.commands.includes(form) : document.complete(to).items.length > 0;
    return fits && (complete || this.open(line).diagnostics().some(isSyntaxMistake)) ? document : undefined;
  }
}

/**
 * The statements as their terminators divide them. Where recovery has guessed at a forgotten terminator, the two
 * halves are one statement here, since the first might do harm without the second.
 */
export function terminatedStatements(document: Document): StatementInfo[] {
  const statements = document.statements();
  if (statements.every(({ complete }) => complete)) return statements;
  const guessedEnds = new Set(
    document.diagnostics().flatMap(({ code, to }) => (code === 'syntax.missing_terminator' ? [to] : [])),
  );
  const joined: StatementInfo[] = [];
  for (const statement of statements) {
    const last = joined.at(-1);
    if (last && guessedEnds.has(last.to)) last.to = statement.to;
    else joined.push({ ...statement });
  }
  return joined;
}
