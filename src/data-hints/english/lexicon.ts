import { LISTS } from '../../generated/phrasebook.js';

// Tests of a text against the phrasebook's lists of words. They take no notice of case.

export type ListName = keyof typeof LISTS;

const expansions: Record<string, string> = {};

/** Writes out the lists of words that a pattern names. */
export function expanded(source: string): string {
  return source.replace(/(?<!\\)[A-Z][A-Z_]+/g, (name) => {
    expansions[name] ??= `(?:${expanded(LISTS[name as ListName])})`;
    return expansions[name];
  });
}

/** A regular expression that may name lists of words. */
export const pattern = (source: string, flags = 'i') => new RegExp(expanded(source), flags);

/** A pattern for these words where no other letter joins them. */
export const wholeWords = (source: string) => `(?<![a-z](?=[a-z]))(?:${source})(?!(?<=[a-z])[a-z])`;

/** Most lists are never needed, so each is compiled when it is first tested. */
function listTest(compile: (list: ListName) => RegExp) {
  const compiled: Partial<Record<ListName, RegExp>> = {};
  return (list: ListName, text: string) => {
    compiled[list] ??= compile(list);
    return compiled[list].test(text);
  };
}

/** Whether a text has a word of the list. */
export const hasWord = listTest((list) => pattern(wholeWords(list)));
/** Whether a whole text is in the list. */
export const isOneOf = listTest((list) => pattern(`^${list}$`));
/** Whether a list matches anywhere in a text, even inside a word. */
export const hasMatch = listTest(pattern);
