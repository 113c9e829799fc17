import type { GrammarNames, LanguageDefinition, Mode } from '../assist/definition.js';
import { defineLanguage, type Language } from '../assist/language.js';
import { readCatalogue } from '../catalogue/validate.js';
import { compileGrammars, type MarkerPlace } from '../compiler/compile.js';
import { indexOfRule, type RuleTable } from '../driver/rule-table.js';
import type { TreeNode } from '../driver/tree.js';
import { joined, named, type Place, type SourceFile, type Sources } from './source-files.js';

/** What is used of a `Grammar` of ohm-js. */
interface OhmGrammar {
  name: string;
  superGrammar: OhmGrammar;
  isBuiltIn(): boolean;
  source?: { contents: string };
}

/** Each mode names its grammar, or takes the last in the source. */
export type ModeSources = Readonly<Record<string, Omit<Mode, 'grammar'> & { grammar?: string }>>;

/** Only a build knows the names of a node's children. */
// biome-ignore lint/suspicious/noExplicitAny: any name may be a node, a list of nodes, or nothing.
type AnyNode = TreeNode & Readonly<Record<string, any>>;
type AnyNames = GrammarNames & { tree: AnyNode; partialTree: AnyNode; node: AnyNode };

/** What `defineLanguage` takes, with source text in place of rule tables and strings. */
export interface LanguageSource<Options = object, World = undefined>
  extends Omit<LanguageDefinition<Options, World, AnyNames>, 'modes' | 'strings'> {
  /** Ohm source text, super-grammars first, or a grammar that Ohm has made. */
  grammar: Sources | OhmGrammar;
  /** YAML source text. */
  strings?: Sources | undefined;
  /** Default: one mode, named `default`. */
  modes?: ModeSources | undefined;
}

export class GrammarError extends Error {
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(
    { file, line, column }: Place,
    readonly problem: string,
    options?: ErrorOptions,
  ) {
    super(`${file}:${line}:${column}: ${problem}`, options);
    this.name = 'GrammarError';
    [this.file, this.line, this.column] = [file, line, column];
  }
}

/** A wrong name in `modes`. `key` is the dotted path to it. */
export class ModeError extends GrammarError {
  constructor(
    readonly key: string,
    readonly complaint: string,
  ) {
    super({ file: 'modes', line: 1, column: 1 }, `${key} ${complaint}`);
  }
}

/** Ohm's errors have these fields where they can. */
interface OhmError extends Error {
  shortMessage?: string;
  interval?: { startIdx: number; getLineAndColumnMessage(): string };
}

export const DEFAULT_MODE = 'default';

/** Makes a language from source text at run time. Throws a `GrammarError` or a `CatalogueError`. */
export function loadLanguage<Options = object, World = undefined>(
  source: LanguageSource<Options, World>,
): Language<Options, AnyNames> {
  const { modes, strings } = readSource(source);
  const { grammar: _, ...rest } = source;
  return defineLanguage({ ...rest, modes: modes as Record<string, Mode<AnyNames>>, strings });
}

export function readSource(source: Pick<LanguageSource, 'grammar' | 'strings' | 'modes'>) {
  const { text, placeOf } = joined(grammarFiles(source.grammar));
  const catalogueFiles = named(source.strings ?? [], 'strings');
  const markers: MarkerPlace[] = [];
  let modes: Record<string, Mode>;
  try {
    const tables = compileGrammars(text, { onMarker: (marker) => markers.push(marker) });
    modes = modesOf(source.modes ?? { [DEFAULT_MODE]: {} }, tables);
  } catch (cause) {
    if (cause instanceof ModeError) throw cause;
    const { message, shortMessage = message, interval } = cause as OhmError;
    // Ohm joins several errors into one message, each under its excerpt. The interval is that of the first.
    const [problem = ''] = shortMessage.replace(`Errors:\n- ${interval?.getLineAndColumnMessage()}`, '').split('\n');
    throw new GrammarError(placeOf(interval?.startIdx ?? 0), problem, { cause });
  }
  return { modes, strings: readCatalogue(catalogueFiles), catalogueFiles, markers, placeOf };
}

function grammarFiles(grammar: Sources | OhmGrammar): SourceFile[] {
  if (typeof grammar !== 'object' || !('superGrammar' in grammar)) return named(grammar, 'grammar');
  if (grammar.isBuiltIn()) return [];
  const { name, source, superGrammar } = grammar;
  if (!source)
    throw new GrammarError(
      { file: name, line: 1, column: 1 },
      `The grammar ${name} is not supported: it has no source text.`,
    );
  return [...grammarFiles(superGrammar), { name, text: source.contents }];
}

/** A name that is wrong is refused here, and not at some later keystroke. */
function modesOf(sources: ModeSources, tables: Record<string, RuleTable>): Record<string, Mode> {
  const modes = Object.entries(sources).map(([name, mode]): [string, Mode] => {
    const wrong = (field: string, given: string, kind: string) =>
      new ModeError(`${name}.${field}`, `is wrong: there is no ${kind} named ${given}`);
    const { grammar: wanted = Object.keys(tables).at(-1), escape: way } = mode;
    if (wanted === undefined) throw new RangeError('The source has no grammar.');
    const grammar = Object.hasOwn(tables, wanted) && tables[wanted];
    if (!grammar) throw wrong('grammar', wanted, 'grammar');
    const { start = grammar.start, statementText, terminator, token } = mode;
    if (!start) throw new RangeError(`The grammar ${wanted} has no rule.`);
    const rules = { start, statementText, terminator, token, 'escape.rule': way?.rule };
    for (const [field, given] of Object.entries(rules))
      if (given !== undefined && !grammar.rules.some((own) => own.name === given)) throw wrong(field, given, 'rule');
    indexOfRule(grammar, start);
    if (way && !Object.hasOwn(sources, way.mode)) throw wrong('escape.mode', way.mode, 'mode');
    return [name, { ...mode, grammar }];
  });
  return Object.fromEntries(modes);
}
