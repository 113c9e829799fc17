import type { ReplOptions } from '../../hosts/repl/options.js';
import type { Document, Language, Reference, StatementInfo } from '../../index.js';
import { isSyntaxMistake } from '../diagnostics.js';
import { commandLanguage, type Offer } from './commands.js';

/** What a REPL reads at one moment: a language in its live mode, and the commands beside it. */
export class ScriptReader {
  /** The language's own options, such as a schema. */
  options: object = {};
  mode: string;
  readonly language: Language;
  readonly offer: Offer;
  readonly isPremature: ReplOptions['isPremature'];
  private readonly references = new Map<string, Reference>();

  constructor({ language, mode, save, import: load, undo, redo, isPremature }: ReplOptions) {
    const { modes } = language;
    this.language = language;
    this.mode = mode ?? modes[0] ?? '';
    this.isPremature = isPremature;
    const commands = [
      'help',
      'hint',
      ...(modes.length > 1 ? ['mode'] : []),
      ...(save ? ['save'] : []),
      ...(load ? ['import'] : []),
      ...(undo ? ['undo'] : []),
      ...(redo ? ['redo'] : []),
      'quit',
    ];
    const topics = () => [...new Set([...this.reference().blocks.map(({ heading }) => heading), ...commands])].sort();
    this.offer = { commands, modes, topics };
  }

  reference(mode = this.mode): Reference {
    const reference = this.references.get(mode) ?? this.language.reference(mode);
    this.references.set(mode, reference);
    return reference;
  }

  open(text: string, mode = this.mode): Document {
    return this.language.open(text, { ...this.options, mode });
  }

  /** A line is a command if it is a whole one, or if it is nearer to one than to anything in the language. */
  asCommand(line: string): Document | undefined {
    const document = commandLanguage.open(line, { offer: this.offer });
    const [statement] = document.statements();
    if (!statement) return undefined;
    const { form, complete, from, to } = statement;
    if (document.diagnostics().some((found) => found.code === 'syntax.unexpected' && found.from === from))
      return undefined;
    const fits = form ? this.offer.commands.includes(form) : document.complete(to).items.length > 0;
    return fits && (complete || this.open(line).diagnostics().some(isSyntaxMistake)) ? document : undefined;
  }
}

/**
 * The statements as their terminators divide them. Where recovery has guessed at a forgotten terminator the two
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
