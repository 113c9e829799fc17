import { type Finding, say } from './finding.js';
import { hasLetter } from './spelling.js';
import { type Edit, type Range, replacing } from './tree.js';

// Word processors and slides put these in place of what was typed.
const LOOKALIKES = [
  { pattern: /[\u2018\u2019\u201A\u201B\u2032]/, plain: "'", message: say('message.syntax.pasted_character.quote') },
  { pattern: /[\u201C-\u201F\u2033]/, plain: '"', message: say('message.syntax.pasted_character.quote') },
  {
    pattern: /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/,
    plain: ' ',
    message: say('message.syntax.pasted_character.space'),
  },
  { pattern: /[\u00AD\u200B\u2060]/, plain: '', message: say('message.syntax.pasted_character.invisible') },
  { pattern: /[\u2010-\u2014\u2212]/, plain: '-', message: say('message.syntax.pasted_character.dash') },
];
const ANY_LOOKALIKE = new RegExp(`[${LOOKALIKES.map(({ pattern }) => pattern.source.slice(1, -1)).join('')}]`);

/** One finding for all the lookalike characters in the bare `words` of `text`, with a fix that makes them plain. */
export function pastedCharacters(text: string, words: () => Iterable<Range>): Finding | undefined {
  if (!ANY_LOOKALIKE.test(text)) return undefined;
  const edits: Edit[] = [];
  let finding: Finding | undefined;
  let quote: string | undefined;
  for (const word of words()) {
    for (const { 0: character, index } of text.slice(word.from, word.to).matchAll(new RegExp(ANY_LOOKALIKE, 'g'))) {
      const lookalike = LOOKALIKES.find(({ pattern }) => pattern.test(character));
      if (!lookalike) continue;
      const range = { from: word.from + index, to: word.from + index + 1 };
      // Between the quotes such a character is part of the text, and so is an apostrophe inside a word.
      const closes = lookalike.plain === quote && !hasLetter(text.charAt(range.to));
      if (quote && !closes) continue;
      quote = !closes && /['"]/.test(lookalike.plain) ? lookalike.plain : undefined;
      edits.push(replacing(range, lookalike.plain));
      finding ??= { message: lookalike.message, ...range, fixes: [{ title: say('fix.plain_characters'), edits }] };
    }
  }
  return finding;
}
