import { defineLanguage } from '../assist/define.js';
import type { GrammarNames, LanguageDefinition, Mode } from '../assist/definition.js';
import { checkModes } from '../assist/guard/definition.js';
import { choiceAmong, described, isObject, wrongType } from '../assist/guard/fields.js';
import { LanguageError } from '../assist/guard/language-error.js';
import type { Language } from '../assist/language.js';
import { readCatalogue } from '../catalogue/validate.js';
import { wordsOf } from '../catalogue/yaml-file.js';
import { type CompileOptions, compileGrammars, type MarkerPlace } from '../compiler/compile.js';
import type { RuleTable } from '../driver/rule-table.js';
import type { TreeNode } from '../driver/tree.js';
import { type Advice, withMarkerAdvice } from './markers.js';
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
  readonly problem: string;
  /** Source text that would be right. */
  readonly write: string | undefined;

  constructor({ file, line, column }: Place, advice: Advice, options?: ErrorOptions) {
    super(`${file}:${line}:${column}: ${wordsOf(advice)}`, options);
    this.name = 'GrammarError';
    [this.file, this.line, this.column, this.problem, this.write] = [file, line, column, advice.problem, advice.write];
  }
}

/** A wrong name in `modes`. `key` is the dotted path to it. */
export class ModeError extends GrammarError {
  constructor(
    readonly key: string,
    readonly complaint: string,
  ) {
    super({ file: 'modes', line: 1, column: 1 }, { problem: `${key} ${complaint}` });
  }
}

/** Ohm's errors have these fields where they can. */
interface OhmError extends Error {
  shortMessage?: string;
  interval?: { startIdx: number; getLineAndColumnMessage(): string };
}

export const DEFAULT_MODE = 'default';
const EXAMPLE = 'Greeting { Start = "hello" letter+ }';

/** Makes a language from source text at run time. Throws a `GrammarError` or a `CatalogueError`. */
export function loadLanguage<Options = object, World = undefined>(
  source: LanguageSource<Options, World>,
): Language<Options, AnyNames> {
  const { modes, strings } = readSource(source);
  const { grammar: _, ...rest } = source;
  return defineLanguage({ ...rest, modes: modes as Record<string, Mode<AnyNames>>, strings });
}

export function readSource(source: Pick<LanguageSource, 'grammar' | 'strings' | 'modes'>) {
  if (!isObject(source))
    throw new TypeError(`A language is loaded from \`{ grammar }\`, not from ${described(source)}.`);
  const { text, placeOf } = joined(grammarFiles(source.grammar));
  const catalogueFiles = named(source.strings ?? [], 'strings');
  const markers: MarkerPlace[] = [];
  // A rule is compiled once for each grammar that inherits it.
  const misuses = new Map<number, Parameters<NonNullable<CompileOptions['onMisuse']>>[0]>();
  let tables: Record<string, RuleTable>;
  try {
    tables = compileGrammars(text, {
      onMarker: (marker) => markers.push(marker),
      onMisuse: (misuse) => misuses.set(misuse.offset, misuse),
    });
  } catch (cause) {
    const { message, shortMessage = message, interval } = cause as OhmError;
    // Ohm joins several errors into one message, each under its excerpt. The interval is that of the first.
    const [problem = ''] = shortMessage.replace(`Errors:\n- ${interval?.getLineAndColumnMessage()}`, '').split('\n');
    const offset = interval?.startIdx ?? 0;
    throw new GrammarError(placeOf(offset), withAdvice(problem, text, offset), { cause });
  }
  const modes = modesOf(source.modes ?? { [DEFAULT_MODE]: {} }, tables, placeOf(0));
  const strings = readCatalogue(catalogueFiles);
  return { modes, strings, catalogueFiles, markers, misuses: [...misuses.values()], text, placeOf };
}

function withAdvice(problem: string, source: string, offset: number): Advice {
  if (!problem.startsWith('Expected')) return withMarkerAdvice(problem, source, offset);
  const pasted = /^[\u2018\u2019\u201C\u201D\p{Z}\p{Cf}]/u.exec(source.slice(offset))?.[0];
  if (pasted && pasted !== ' ') {
    const name = /\p{P}/u.test(pasted) ? 'a curly quote' : 'a special space or an invisible character';
    return { problem: `This is ${name}, which Ohm does not take. Type it again` };
  }
  // Before its first brace, the text is not yet a grammar at all.
  return source.slice(0, offset).includes('{')
    ? withMarkerAdvice(problem, source, offset)
    : { problem, write: EXAMPLE };
}

function grammarFiles(grammar: Sources | OhmGrammar): SourceFile[] {
  if (typeof grammar !== 'object' || !grammar || !('superGrammar' in grammar)) return named(grammar, 'grammar');
  if (grammar.isBuiltIn()) return [];
  const { name, source, superGrammar } = grammar;
  if (!source)
    throw new GrammarError(
      { file: name, line: 1, column: 1 },
      { problem: `The grammar ${name} is not supported: it has no source text.` },
    );
  return [...grammarFiles(superGrammar), { name, text: source.contents }];
}

/** A name that is wrong is refused here, and not at some later keystroke. */
function modesOf(sources: ModeSources, tables: Record<string, RuleTable>, top: Place): Record<string, Mode> {
  const last = Object.keys(tables).at(-1);
  if (last === undefined) throw new GrammarError(top, { problem: 'The source has no grammar', write: EXAMPLE });
  const withTable = (name: string, mode: ModeSources[string]): Mode => {
    const { grammar: wanted = last, start } = mode;
    const grammar = Object.hasOwn(tables, wanted) && tables[wanted];
    const choice = choiceAmong(String(wanted), Object.keys(tables));
    if (!grammar) throw new ModeError(`${name}.grammar`, `is wrong: there is no grammar named ${wanted}. ${choice}`);
    if (!start && !grammar.start)
      throw new GrammarError(top, { problem: `The grammar ${wanted} has no rule`, write: EXAMPLE });
    if (!start && !grammar.rules.some((rule) => rule.name === grammar.start && !rule.parameterised))
      throw new GrammarError(top, {
        problem: `Parsing starts from the first rule, ${grammar.start}, which has parameters. Move it further down`,
      });
    return { ...mode, grammar };
  };
  const problem = wrongType(sources, 'object');
  if (problem) throw new LanguageError('modes', `${problem}. Write \`modes: { name: { start: 'Rule' } }\``);
  const modes = Object.fromEntries(
    Object.entries(sources).map(([name, mode]) => [name, isObject(mode) ? withTable(name, mode) : mode]),
  );
  try {
    checkModes(modes);
  } catch (error) {
    throw error instanceof LanguageError ? new ModeError(error.key.replace(/^modes\.(?=.)/, ''), error.problem) : error;
  }
  return modes;
}
