import { PHRASES } from '../../generated/phrasebook.js';
import { cached } from '../sample/sample.js';
import { pattern } from './lexicon.js';
import type { CompiledWording, WordingPart } from './notation.js';
import { anySequence, list, type Meaning, maybe, oneOf, Phrase, provided, words } from './phrase.js';

// Builds phrases from the wordings in strings/en-US/phrasebook. Its README describes their notation.

type Id = keyof typeof PHRASES;
type Slots = Readonly<Record<string, Phrase<unknown>>>;
type Texts = Record<string, string | undefined>;
/** What each slot matched. One that the wording does not have, or that matched nothing, is absent. */
type Found<Given> = { [Name in keyof Given]: Given[Name] extends Phrase<infer Value> ? Value : never } & Texts;

/**
 * The wordings of `id`, with `slots` for the parts that code reads. `means` is the key that the wording is listed under,
 * with its slots filled in, or else the words as they were written.
 */
export function rule<Given extends Slots, Value>(
  id: Id,
  slots: Given,
  meaning: Meaning<Found<Given> & { means: string }, Value>,
): Phrase<Value> {
  return anyWording(PHRASES[id], slots, meaning as Meaning<Texts, Value>);
}

const translations = new Map<Id, Phrase<string>>();

/** A phrase that gives just what its wording `means`. */
export function translation<Text extends string = string>(id: Id, slots: Slots = {}): Phrase<Text> {
  if (!PHRASES[id]) throw new Error(`The phrasebook has no phrase named ${id}.`);
  const known = translations.get(id) ?? rule(id, slots, ({ means }) => means);
  translations.set(id, known);
  return known as Phrase<Text>;
}

function anyWording<Value>(
  wordings: readonly CompiledWording[],
  slots: Slots,
  meaning: Meaning<Texts, Value>,
): Phrase<Value> {
  return anySequence(
    wordings.map(({ parts, labels, template }) => ({
      parts: parts.map((part) => phraseOf(part, slots)),
      meaning(values, input, span) {
        const found: Texts = {};
        for (const [index, label] of labels) {
          if (!label) Object.assign(found, values[index]);
          else if (values[index] !== null) found[label] = values[index] as string;
        }
        found.means = template ? filled(template, found) : span.text;
        return meaning(found, input, span);
      },
    })),
  );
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

/** Equal parts must be the same phrase, so that wordings which start alike share a branch of the trie. */
const built = cached((_: Slots) => new Map<string, Phrase<unknown>>());

function phraseOf(part: WordingPart, slots: Slots): Phrase<unknown> {
  if (typeof part === 'string') return words(part);
  const [known, key] = [built(slots), JSON.stringify(part)];
  return (known.get(key) ?? known.set(key, newPhrase(part, slots)).get(key)) as Phrase<unknown>;
}

function newPhrase(part: Exclude<WordingPart, string>, slots: Slots): Phrase<unknown> {
  if ('optional' in part) return maybe(phraseOf(part.optional, slots));
  if ('any' in part) return anyWording(part.any, slots, (found) => found);
  if ('after' in part) return after(part.after);
  if ('shared' in part) return sharedVerb(part.shared);
  if ('slot' in part) return slots[part.slot] ?? translation(part.slot as Id, slots);
  return list(phraseOf(part.each, slots), part.between).map((all) => all.join('\n'));
}

const LONGEST_LOOK_BACK = 200;

/** Matches the empty text if these words are found shortly before, so that a clause can depend on an earlier verb. */
export function after(source: string): Phrase<null> {
  const wanted = pattern(source);
  return provided(({ text }, at) => wanted.test(text.slice(Math.max(at - LONGEST_LOOK_BACK, 0), at)));
}

/** A verb, which a later clause may leave out: "use folder 2 for the region and folder 3 for the store". */
function sharedVerb(source: string): Phrase<string> {
  const verb = words(source);
  const earlier = new Phrase((input, at) => {
    if (!input.lowered.endsWith(', ', at) && !input.lowered.endsWith(' and ', at)) return [];
    const from = Math.max(at - LONGEST_LOOK_BACK, 0);
    const starts = [...input.lowered.slice(from, at).matchAll(/\b\w/g)];
    const said = starts.flatMap(({ index }) => verb.match(input, from + index));
    return said.slice(-1).map(({ value }) => ({ value, end: at, marks: [] }));
  });
  return oneOf(verb, earlier);
}
