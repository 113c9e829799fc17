import { ReplCommands } from '../../generated/repl-grammar.js';
import * as Kind from '../../generated/repl-kinds.js';
import type { Names } from '../../generated/repl-nodes.js';
import { type Placeholders, strings } from '../../generated/repl-strings.js';
import type { Document } from '../../index.js';
import {
  defineBuiltInLanguage,
  type Finding,
  listed,
  nearMisses,
  type ParsedStatement,
  type Range,
  type Say,
  say as sayAnything,
} from '../../toolkit.js';

const say: Say<Placeholders> = sayAnything;

/** The commands, modes and help topics that one REPL has. */
export interface Vocabulary {
  commands: readonly string[];
  modes: readonly string[];
  topics(): readonly string[];
}

export interface Command {
  name: string;
  /** Their quotes are taken off. */
  arguments: string[];
}

/** What `import FILE as TABLE` was given. */
export interface ImportRequest {
  file: string;
  table: string;
  /** The values of each option that follows, by its name without the dashes. */
  options: ReadonlyMap<string, string[]>;
}

/** The commands that a REPL has beside the statements of its language. */
export const commandLanguage = defineBuiltInLanguage<{ vocabulary?: Vocabulary }, Vocabulary | undefined, Names>({
  modes: { default: { grammar: ReplCommands, statementText: Kind.commandText, terminator: Kind.terminator } },
  strings,
  world: ({ vocabulary }) => vocabulary,
  rankKeywords:
    ({ world }) =>
    ({ phrase }) =>
      world?.commands.includes(phrase) || phrase === 'as' || phrase.startsWith('--') ? { rank: 0 } : undefined,
  onlyCandidates: true,
  candidates({ hintModes, world }) {
    const kind = hintModes.at(-1) ?? '';
    const labels = kind === 'mode' ? world?.modes : kind === 'topic' ? world?.topics() : [];
    return (labels ?? []).map((label) => ({ label, kind, rank: 0 }));
  },
  check,
});

function check({ tree }: ParsedStatement<Names>, vocabulary: Vocabulary | undefined): Finding[] {
  const [extra, mode] = [tree.hint?.arguments.at(-1), tree.mode?.argument];
  if (extra) return [{ from: extra.from, to: extra.to, message: say('message.command.no_argument') }];
  return mode && vocabulary ? unknownMode(unquoted(mode.text), mode, vocabulary.modes) : [];
}

function unknownMode(name: string, { from, to }: Range, modes: readonly string[]): Finding[] {
  if (modeNamed(name, modes)) return [];
  const choices = modes.map((mode) => say('phrase.mode', { mode }));
  const fixes = nearMisses(name, modes).map((mode) => ({
    title: say('fix.mode', { mode }),
    edits: [{ from, to, insert: mode }],
  }));
  return [{ from, to, message: say('message.command.unknown_mode', { name, modes: listed(choices, 'and') }), fixes }];
}

export function modeNamed(name: string, modes: readonly string[]): string | undefined {
  return modes.find((mode) => mode.toLowerCase() === name.toLowerCase());
}

/** The command that a document of `commandLanguage` starts with. */
export function commandIn(document: Document): Command {
  const [statement] = document.statements();
  const [, ...rest] = document.highlights(statement).map(({ from, to }) => unquoted(document.text.slice(from, to)));
  return { name: statement?.form ?? '', arguments: rest };
}

export function importRequestOf([file = '', , table = '', ...rest]: readonly string[]): ImportRequest {
  const options = new Map<string, string[]>();
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const name = word.slice('--'.length).toLowerCase();
    options.set(name, [...(options.get(name) ?? []), ...rest.splice(0, name.endsWith('header') ? 0 : 1)]);
  }
  return { file, table, options };
}

function unquoted(argument: string): string {
  const [quote] = /^['"]/.exec(argument) ?? [];
  return quote ? argument.slice(1, -1).replaceAll(quote + quote, quote) : argument;
}
