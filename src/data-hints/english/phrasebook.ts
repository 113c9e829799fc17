import { PHRASES } from '../../generated/phrasebook.js';
import type { Range } from '../../toolkit.js';
import { cached } from '../sample/sample.js';
import { pattern } from './lexicon.js';
import type { CompiledWording, WordingPart } from './notation.js';
import { after, type Input, list, maybe, memoized, type Phrase, sequences, sharedVerb, words } from './phrase.js';

// Builds phrases from the wordings in strings/en-US/phrasebook. Its README describes their notation.

type Id = keyof typeof PHRASES;
type Slots = Readonly<Record<string, Phrase<unknown>>>;
type Texts = Record<string, string | undefined>;
/** What each slot matched. One that the wording does not have, or that matched nothing, is absent. */
type Found<Given> = { [Name in keyof Given]: Given[Name] extends Phrase<infer Value> ? Value : never } & Texts & {
    means: string;
  };

/** The wordings of `id`, with `slots` for the parts that code reads. `meaning` refuses a match by giving `undefined`. */
export function rule<Given extends Slots, Value>(
  id: Id,
  slots: Given,
  meaning: (found: Found<Given>, input: Input, range: Range) => Value | undefined,
): Phrase<Value> {
  return anyWording(PHRASES[id], slots, (found, { template }, input, range) => {
    found.means = template ? filled(template, found) : input.text.slice(range.from, range.to);
    return meaning(found as Found<Given>, input, range);
  });
}

const translations = new Map<Id, Phrase<string>>();

/** A phrase that gives the key of its wording with the slots filled in, or else the words as they were written. */
export function translation<Text extends string = string>(id: Id, slots: Slots = {}): Phrase<Text> {
  if (!PHRASES[id]) throw new Error(`The phrasebook has no phrase named ${id}.`);
  const known = translations.get(id) ?? rule(id, slots, ({ means }) => means);
  translations.set(id, known);
  return known as Phrase<Text>;
}

/** Fills in a key. A slot with a list has an item on each line; unless the key joins them, it is repeated for each. */
function filled(template: readonly (string | null)[], found: Texts): string {
  let text = template[0] as string;
  for (let index = 1; index < template.length; index += 3) {
    const [label, joint] = [template[index] as string, template[index + 1] as string | null];
    const value = String(found[label] ?? '');
    if (joint === null && value.includes('\n'))
      return value.replace(/.+/g, (item) => filled(template, { ...found, [label]: item }));
    text += (joint === null ? value : value.replaceAll('\n', joint)) + template[index + 2];
  }
  return text;
}

/** Of the matches that end at the same offset, only that of the first wording is kept. */
function anyWording<Value>(
  wordings: readonly CompiledWording[],
  slots: Slots,
  meaning: (found: Texts, wording: CompiledWording, input: Input, range: Range) => Value | undefined,
): Phrase<Value> {
  const all = wordings.map(({ parts }) => parts.map((part) => phraseOf(part, slots)));
  const { matcher, firstSet } = sequences(all, (values, input, range, index) => {
    const wording = wordings[index] as CompiledWording;
    return meaning(foundIn(wording.parts, values), wording, input, range);
  });
  return memoized((input, at) => {
    const matches = matcher(input, at);
    if (matches.length < 2) return matches;
    const sorted = matches.toSorted((one, other) => one.index - other.index);
    return sorted.filter(({ end }, index) => sorted.findIndex((other) => other.end === end) === index);
  }, firstSet);
}

function foundIn(parts: readonly WordingPart[], values: readonly unknown[]): Texts {
  const found: Record<string, unknown> = {};
  parts.forEach((outer, index) => {
    const part = typeof outer === 'object' && 'optional' in outer ? outer.optional : outer;
    if (typeof part === 'string' || values[index] === null) return;
    if ('label' in part) found[part.label] = values[index];
    else Object.assign(found, values[index]);
  });
  return found as Texts;
}

/** Equal parts must be the same phrase, so that wordings which start alike share a branch of the trie. */
const built = cached((_: Slots) => new Map<string, Phrase<unknown>>());

function phraseOf(part: WordingPart, slots: Slots): Phrase<unknown> {
  if (typeof part === 'string') return words(part);
  const [known, key] = [built(slots), JSON.stringify('label' in part ? { ...part, label: '' } : part)];
  return (known.get(key) ?? known.set(key, newPhrase(part, slots)).get(key)) as Phrase<unknown>;
}

function newPhrase(part: Exclude<WordingPart, string>, slots: Slots): Phrase<unknown> {
  if ('optional' in part) return maybe(phraseOf(part.optional, slots));
  if ('any' in part) return anyWording(part.any, slots, (found) => found);
  const { slot, between, words: source } = part;
  if (source && slot === 'after') return after(pattern(source));
  if (source && slot === 'run') return list(words(source));
  if (source) return slot === 'shared' ? sharedVerb(source) : words(source);
  const item = slots[slot] ?? translation(slot as Id, slots);
  return between === undefined ? item : list(item, between ? words(between) : undefined).map((all) => all.join('\n'));
}
