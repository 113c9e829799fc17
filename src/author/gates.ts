import { defineLanguage } from '../assist/define.js';
import type { Mode } from '../assist/definition.js';
import type { Language } from '../assist/language.js';
import { NameKinds } from '../assist/names/kinds.js';
import { levelsOf, nested } from '../catalogue/author-yaml.js';
import { FAMILIES as BLOCK_FAMILIES, type FlatStrings, PLACEHOLDER } from '../catalogue/catalogue.js';
import { doubtsAbout, keyFinder } from '../catalogue/validate.js';
import {
  indexOfRule,
  type MarkKind,
  markersOf,
  type RuleTable,
  reachableFrom,
  tokenKind,
} from '../driver/rule-table.js';
import { strings as engineStrings } from '../generated/engine-strings.js';
import { strings as namesStrings } from '../generated/names-strings.js';
import { DEFAULT_MODE, type LanguageSource, readSource } from './load.js';
import { type Advice, adviceOnMisuse } from './markers.js';

export interface LanguageProblem {
  key: string;
  problem: string;
  /** Source text that would be right. */
  write?: string;
  /** Where the key is or, if a marker lacks it, where the marker is. */
  file: string;
  line: number;
}

/** With `marker`, it is placed in the grammar. With `near`, at that key. */
type Found = Pick<LanguageProblem, 'key' | 'problem' | 'write'> & { marker?: string; near?: string };

const FAMILIES: Record<MarkKind, string> = { ...BLOCK_FAMILIES, hinted: 'slot' };
const BLOCK_KEY = /^(hint\.(?:cmd|concept|err)\..+?)\.(what|example|concept)(?:\.([^.]+))?$/;
const SLOT_KEY = /^(slot\.[^.]+)(?:\.([^.]+))?$/;

/** Checks a grammar and its catalogue against each other, in both directions. Throws as `loadLanguage` does. */
export function checkLanguage<Options, World>(source: LanguageSource<Options, World>): LanguageProblem[] {
  const { modes, strings, catalogueFiles, markers, misuses, text, placeOf } = readSource(source);
  const language = defineLanguage({ modes, strings, names: source.names });
  const reach = modesByMarker(modes);
  const kinds = new NameKinds({ modes, names: source.names });
  const findKey = keyFinder(catalogueFiles);
  const findMarker = (key: string | undefined) =>
    placeOf(markers.find(({ kind, name }) => `${FAMILIES[kind]}.${name}` === key)?.offset ?? 0);
  const found = [
    ...missingStrings(reach, strings),
    ...unusedStrings(reach, strings, language.modes),
    ...unusedKindPhrases(kinds, strings),
    ...badExamples(reach, strings, language),
    ...codesWithoutBlocks(strings),
  ].map(({ key, problem, write, marker, near = key }) => {
    const { file, line } = (!marker && findKey(near)) || findMarker(marker);
    return { key, problem, ...(write && { write }), file, line };
  });
  const ofMarkers = [
    ...misuses.map(({ name, fault, offset }) => ({ offset, ...adviceOnMisuse(name, fault) })),
    ...undeclaredKinds(kinds, text),
    ...(source.modes ? [] : wrongStart(modes[DEFAULT_MODE]?.grammar, text)),
    ...idleFields(source, modes, reach).map((problem) => ({ offset: 0, problem })),
  ].map(({ offset, ...advice }) => {
    const { file, line } = placeOf(offset);
    return { key: '', ...advice, file, line };
  });
  return [...ofMarkers, ...doubtsAbout(catalogueFiles), ...found];
}

/** The fields of the definition that the grammar never brings into play. */
function idleFields(
  { candidates, highlights = {} }: { candidates?: unknown; highlights?: object },
  modes: Record<string, Mode>,
  reach: Map<string, Set<string>>,
): string[] {
  const parts = Object.values(modes).flatMap(({ grammar }) =>
    [...reachableFrom(grammar, { op: 'choice', items: grammar.rules.map((_, rule) => ({ op: 'apply', rule })) })].map(
      (part) => tokenKind(grammar, part),
    ),
  );
  const problems = Object.keys(highlights)
    .filter((rule) => !parts.includes(rule))
    .map((rule) => `\`highlights\` has the key ${rule}, which is no rule or terminal of the grammar`);
  const hasGap = [...reach.keys()].some((key) => key.startsWith(`${FAMILIES.hinted}.`));
  if (candidates && !hasGap) problems.push('`candidates` is never called, since the grammar has no Hinted marker');
  return problems;
}

/** Every use of a name of such a kind would be an error, so its label is probably misspelt. */
function* undeclaredKinds({ all }: NameKinds, grammarText: string): Generator<Advice & { offset: number }> {
  const labels = [...grammarText.matchAll(/\b[Rr]efers\s*<\s*"([^"]*)"/g)];
  for (const { name } of all.filter(({ isDeclared, builtIn }) => !isDeclared && !builtIn)) {
    const offset = labels.find(([, label]) => label?.split(/\s*\|\s*/).includes(name))?.index ?? 0;
    const problem = `No marker declares a name of the kind ${name}, and none is built in`;
    yield { offset, problem, write: `Declares<"${name}", Body>` };
  }
}

/** With Ohm a program names the rule to start from, so a grammar may have it anywhere. Here it must be the first. */
function wrongStart(table: RuleTable | undefined, grammarText: string): (Advice & { offset: number })[] {
  if (!table) return [];
  const rulesFrom = (rule: number) =>
    new Set([...reachableFrom(table, { op: 'apply', rule })].map((part) => part.op === 'apply' && part.rule));
  const start = indexOfRule(table, table.start);
  const reached = rulesFrom(start);
  const [outer] = table.rules
    .map(({ name }, rule) => ({ name, rules: reached.has(rule) ? reached : rulesFrom(rule) }))
    .filter(({ rules }) => rules.has(start) && rules.size > reached.size + 1)
    .sort((one, other) => other.rules.size - one.rules.size);
  if (!outer) return [];
  const offset = Math.max(grammarText.search(new RegExp(`\\b${outer.name}\\s*(\\(.*\\))?\\s*=`)), 0);
  const problem = `A text starts from the first rule, ${table.start}, which is only a part of ${outer.name}. Move ${outer.name} to the top, or give the \`start\` in \`modes\``;
  return [{ offset, problem }];
}

/** For each marker's catalogue key, the modes whose grammar reaches it. */
function modesByMarker(modes: Record<string, Mode>): Map<string, Set<string>> {
  const reach = new Map<string, Set<string>>();
  for (const [mode, { grammar, start }] of Object.entries(modes)) {
    for (const { kind, name } of markersOf(grammar, start)) {
      const key = `${FAMILIES[kind]}.${name}`;
      reach.set(key, (reach.get(key) ?? new Set<string>()).add(mode));
    }
  }
  return reach;
}

function* missingStrings(reach: Map<string, Set<string>>, strings: FlatStrings): Generator<Found> {
  for (const [marker, modes] of reach) {
    const keys = marker.startsWith('slot.')
      ? [marker]
      : ['what', 'example', 'concept'].map((field) => `${marker}.${field}`);
    for (const key of keys) {
      const lacking = [...modes].filter((mode) => !(key in strings || `${key}.${mode}` in strings));
      if (lacking.length > 0)
        yield { key, marker, problem: `is missing${inMode('for', lacking)}`, write: yamlFor(key) };
    }
  }
}

function* unusedStrings(
  reach: Map<string, Set<string>>,
  strings: FlatStrings,
  allModes: readonly string[],
): Generator<Found> {
  for (const [key, text] of Object.entries(strings)) {
    const block = BLOCK_KEY.exec(key);
    const [, owner, mode] = block ? [key, block[1], block[3]] : (SLOT_KEY.exec(key) ?? []);
    if (!owner) continue;
    const modes = owner.startsWith('hint.err.') ? new Set(allModes) : reach.get(owner);
    if (!modes) yield { key, problem: 'belongs to no marker in the grammar' };
    else if (mode && !modes.has(mode)) yield { key, problem: `is for mode ${mode}, which does not reach its marker` };
    else if (block?.[2] !== 'example' && text.search(PLACEHOLDER) >= 0)
      yield { key, problem: 'has a placeholder, which nothing fills' };
  }
}

function* unusedKindPhrases({ all }: NameKinds, strings: FlatStrings): Generator<Found> {
  for (const key of all.length > 0 ? Object.keys(strings) : []) {
    const [, kind] = /^phrase\.kind\.([^.]+)/.exec(key) ?? [];
    if (kind && !all.some(({ name }) => name === kind)) yield { key, problem: 'is for no kind of name in the grammar' };
  }
}

function* badExamples(reach: Map<string, Set<string>>, strings: FlatStrings, language: Language): Generator<Found> {
  for (const [key, example] of Object.entries(strings)) {
    const [, owner = '', field, ownMode] = BLOCK_KEY.exec(key) ?? [];
    if (field !== 'example') continue;
    const modes = [...(reach.get(owner) ?? language.modes)];
    for (const mode of modes.filter((mode) => (ownMode ? mode === ownMode : !(`${key}.${mode}` in strings)))) {
      // An example is a fragment, and need not declare its names.
      const document = language.open(example, { mode, severity: { 'name.unknown': 'off' } });
      const [error] = document.diagnostics();
      const shown = new Set([
        ...document.statements().map(({ form }) => `${FAMILIES.form}.${form}`),
        ...Array.from(
          { length: example.length },
          (_, cursor) => `${FAMILIES.concept}.${document.conceptAt(cursor)?.topic}`,
        ),
      ]);
      if (error) yield { key, problem: `does not parse${inMode('in', [mode])}: ${error.message}` };
      else if (reach.has(owner) && !shown.has(owner))
        yield { key, problem: `does not contain its own subject${inMode('in', [mode])}` };
    }
  }
}

function* codesWithoutBlocks(strings: FlatStrings): Generator<Found> {
  const keys = Object.keys(strings);
  const messages = new Map(keys.map((key) => [/^message\.([^.]+\.[^.]+)/.exec(key)?.[1], key]));
  const all = [...keys, ...Object.keys(engineStrings), ...Object.keys(namesStrings)];
  for (const [code, near] of messages) {
    const key = `hint.err.${code}`;
    if (code && !all.some((other) => other.startsWith(`${key}.what`)))
      yield { key, near, problem: 'is missing, though a message has its code', write: yamlFor(`${key}.what`) };
  }
}

const yamlFor = (key: string) => nested(levelsOf(key.split('.')));

/** An author who has named no modes is not told of one. */
function inMode(preposition: string, modes: readonly string[]): string {
  return modes.join() === DEFAULT_MODE ? '' : ` ${preposition} mode ${modes.join(', ')}`;
}
