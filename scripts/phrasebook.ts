// Compiles the notation of strings/en-US/phrasebook, which its README describes, into plain data.
import { parse } from 'yaml';
import { type FirstSet, firstSetOf } from '../src/data-hints/english/first-set.js';
import type { WordingPart as Part, CompiledWording as Wording } from '../src/data-hints/english/notation.js';

type Lines = string | string[];
interface Page {
  words?: Record<string, Lines>;
  phrases?: Record<string, Lines | Record<string, Lines>>;
}

const LIST_NAME = /(?<!\\)[A-Z][A-Z_]+/g;
const SLOT = /<(?:(\w+):)?(\w+)(?:(\+)(\w*)| (\w+))?>/;
const KEY_SLOT = /\$([a-z]\w*)(?:\[([^\]]*)\])?/;
const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|<[\w:]+ \w+>|./g;

export function compilePhrasebook(texts: readonly string[]) {
  const pages: Page[] = texts.map((text) => parse(text));
  const lists = merged(pages.map((page) => page.words));
  const entries = merged(pages.map((page) => page.phrases));

  const regex = (pattern: string): string =>
    pattern
      .replace(/\(([a-z|-]+)\)~/g, (_, verbs) => inflected(verbs.split('|')))
      .replace(/\\.|\[(?:\\.|[^\]])*\]|\((?!\?)/g, (token) => (token === '(' ? '(?:' : token));
  const sources = Object.fromEntries(
    Object.entries(lists).map(([name, lines]) => [name, regex([lines].flat().join('|'))]),
  );
  const expanded = (source: string): string =>
    source.replace(LIST_NAME, (name) => {
      if (!sources[name]) throw new Error(`The phrasebook has no words named ${name}.`);
      return `(?:${expanded(sources[name])})`;
    });
  for (const source of Object.values(sources)) new RegExp(expanded(source));

  const firstSets: Record<string, FirstSet> = {};
  const checked = (source: string) => {
    const whole = expanded(source);
    new RegExp(whole);
    firstSets[source] = firstSetOf(whole);
    return source;
  };

  const sequence = (wording: string): Wording => {
    const all = (split(wording, '|').length > 1 ? [`(${wording})`] : split(wording, ' ')).map(labelled);
    const labels = all.flatMap(({ label }, index): Wording['labels'] => (label === undefined ? [] : [[index, label]]));
    return { parts: all.map(({ part }) => part), labels };
  };
  const labelled = (item: string): { part: Part; label?: string } => {
    const body = item.slice(0, -1);
    if (item.endsWith('?') && (isGroup(body) || /^(?:[A-Z_]+|<[^<]*>)$/.test(body))) {
      const inner = labelled(body);
      return { ...inner, part: { optional: inner.part } };
    }
    const [whole, given, slot = '', plus, between = '', words] = SLOT.exec(item) ?? [];
    if (!whole) return { part: checked(regex(isGroup(item) ? item.slice(1, -1) : item)) };
    if (isGroup(item)) return { part: { any: split(item.slice(1, -1), '|').map(sequence) }, label: '' };
    if (whole !== item) throw new Error(`In the phrasebook, ${item} needs a space beside its slot.`);
    const label = given ?? slot;
    if (words) return { part: slot === 'after' ? { after: checked(words) } : { shared: checked(words) }, label };
    const one = lists[slot] ? checked(slot) : { slot };
    return { part: plus ? { each: one, between: between && checked(between) } : one, label };
  };

  const wordingsOf = (lines: Lines, means?: string): Wording[] =>
    [lines]
      .flat()
      .flatMap(inEachOrder)
      .map((line) => ({ ...sequence(line), ...(means !== undefined && { template: means.split(KEY_SLOT) }) }));
  const phrases = Object.entries(entries).map(([id, entry]) => [
    id,
    typeof entry === 'string' || Array.isArray(entry)
      ? wordingsOf(entry)
      : Object.entries(entry).flatMap(([means, lines]) => wordingsOf(lines, means)),
  ]);
  return { lists: sources, firstSets, phrases: Object.fromEntries(phrases) };
}

function merged<Value>(sections: (Record<string, Value> | undefined)[]): Record<string, Value> {
  const all = sections.flatMap((section) => Object.entries(section ?? {}));
  const twice = all.find(([name], index) => all.findIndex(([other]) => other === name) < index);
  if (twice) throw new Error(`The phrasebook has ${twice[0]} twice.`);
  return Object.fromEntries(all);
}

/** `a & b & GLUE*` is `a b` and `b a`, with any words of that list around each part. */
function inEachOrder(wording: string): string[] {
  const [, parts, glue] = /^(.*) & (\w+)\*$/.exec(wording) ?? [];
  const orders = (left: string[]): string[][] =>
    left.length < 2 ? [left] : left.flatMap((one, at) => orders(left.toSpliced(at, 1)).map((rest) => [one, ...rest]));
  return parts ? orders(parts.split(' & ')).map((order) => ['', ...order, ''].join(` <${glue}+>? `).trim()) : [wording];
}

/** Splits at a character wherever it is outside brackets. */
function split(pattern: string, at: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const [token] of pattern.matchAll(TOKEN)) {
    if (token === at && depth === 0) pieces.push('');
    else pieces[pieces.length - 1] += token;
    depth += Number(token === '(') - Number(token === ')');
  }
  return pieces;
}

const isGroup = (item: string) => /^\((?!\?).*\)$/.test(item) && split(item.slice(1, -1), ')').length === 1;

/** A pattern for regular verbs in all their forms. */
function inflected(verbs: readonly string[]): string {
  const forms = (kind: RegExp, endings: string) => {
    const stems = verbs.flatMap((verb) => kind.exec(verb)?.[0] ?? []);
    return stems.length > 0 ? [`(${stems.join('|')})(${endings})`] : [];
  };
  return `(${[
    ...forms(/.+(?=e$)/, 'e[sd]?|ing'),
    ...forms(/.+[^aeo](?=y$)/, 'y|ie[sd]|ying'),
    ...forms(/.+(?<!e|[^aeo]y)$/, 'e?s|[gltp]?(ed|ing)|'),
  ].join('|')})`;
}
