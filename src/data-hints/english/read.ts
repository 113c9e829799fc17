import { listed, type Range, type Wording } from '../../toolkit.js';
import type { Asker } from '../asker.js';
import type { Evidence } from '../confidence.js';
import { type Hint, quoted, shown, type TemplateUse } from '../hint.js';
import { error, type Issue, note, warning } from '../problem.js';
import type { Entity } from '../syntax.js';
import type { Wizard } from '../templates.js';
import { say } from '../text.js';
import type { Claim, Reference } from './claim.js';
import { keywordsIn } from './keywords.js';
import { hasMatch, hasWord, isOneOf, type ListName } from './lexicon.js';
import type { Input } from './phrase.js';
import { isUnknown } from './references.js';
import { hintsOf } from './resolve.js';
import { isWhole, readSentence, type Sentence } from './sentence.js';
import { respelt } from './spelling.js';

/** What the words of one hint say, before its templates are expanded. */
export interface ParsedHint {
  said?: (Hint | TemplateUse)[];
  entities?: Entity[];
  keywords?: string[];
  unread?: string[];
  issues?: Issue[];
  evidence?: Evidence;
  isDoubtful?: boolean;
  isSpeculative?: boolean;
}

/** What no hint can express. Each has its own message, and its words in the phrasebook's beyond.yaml. */
const BEYOND = ['day_numbers', 'unix_time', 'duplicates', 'sorting', 'reshaping', 'other_rows', 'time_zones'] as const;

export const isCall = (text: string) => hasMatch('STARTS_WITH_CALL', text);
/** Whether a text is an option of a CSV reader, such as `skipfooter=1`, which would parse as a constant. */
export const isReaderOption = (text: string) => hasMatch('STARTS_WITH_OPTION', text);

/** Translates one English hint into structured ones, and says what it could not translate. `subjects` is what "it" means. */
export function readEnglish(input: Input, subjects: Reference[], asker: Asker, wizard?: Wizard): ParsedHint {
  const { text } = input;
  const [said, isSpeculative] = [shown(text), hasMatch('SPECULATION', text)];
  const asWritten = readSentence(input, subjects);
  const sentence = isWhole(asWritten) ? asWritten : (respelt(input, subjects) ?? asWritten);
  const isUnderstood = isWhole(sentence);
  const { marks } = sentence;
  const claims = isUnderstood || isWorthAsking(sentence, input) ? sentence.claims : [];
  if (wizard === 'labeling' && !isUnderstood) return { said: [{ kind: 'context', text }], isSpeculative };

  const keywords = keywordsIn(text, marks, isUnderstood);
  const textOf = ({ from, to }: Range) => text.slice(from, to);
  const unread = sentence.unread.map(textOf);
  const refusal = isUnderstood ? partOfFileName(claims, input) : refusalOf({ ...sentence, claims }, keywords, input);
  if (refusal) return { keywords, unread: [text], isSpeculative, issues: [error(refusal)] };

  const references = claims.flatMap(({ about }) => about ?? []);
  const asides = sentence.asides.map((aside) => textOf(aside).replace(/[\s,:.—–-]*(?:\b(?:so|but))?$/, ''));
  const wordsOf = (passed: string[]) => listed(passed.map(shown), 'and');
  const issues: Issue[] = [];
  if (unread.length > 0) issues.push(warning(say('message.data.unread_words', { said, words: wordsOf(unread) })));
  if (asides.length > 0) issues.push(note(say('message.data.aside', { words: wordsOf(asides) })));
  return {
    said: hintsOf(claims, input, asker),
    evidence: {
      exact_reference: references.length > 0 && references.every(({ isExact }) => isExact),
      domain_keyword:
        claims.some(({ hasIdentifier }) => hasIdentifier) || references.some(({ isInSample }) => isInSample),
    },
    entities: marks.flatMap(({ kind, ...at }) => (kind === 'wording' ? [] : { kind, ...at, text: textOf(at) })),
    keywords,
    unread,
    isDoubtful: claims.some((claim) => claim.isDoubtful),
    isSpeculative,
    issues,
  };
}

/** "The date in the file name" is not all of `acme_2024-01-15.pdf`, and only a template can say which part it is. */
function partOfFileName(claims: readonly Claim[], { text, lowered, sample }: Input): Wording | undefined {
  if (sample?.kind !== 'paths' || !hasWord('FROM_FILE_NAME', lowered)) return undefined;
  const takesAll = ({ about, field }: Claim) =>
    field && about?.choices[0]?.at === -1 && !isOneOf('WHOLE_FILE_NAME', field);
  const file = claims.some(takesAll) && sample.rows[0]?.cells.at(-1);
  const mark = file && ['_', ' ', '-'].find((one) => file.includes(one));
  const template = `{first}${mark}{rest}${/\./.test(String(file)) ? '.*' : ''}`;
  return mark ? say('message.data.unrecognised_syntax.file_part', { said: shown(text), file, template }) : undefined;
}

/** Whether a partial reading may be offered. Unread words could undo a guess, or go on with a list to drop or keep. */
function isWorthAsking({ claims, unread }: Sentence, input: Input): boolean {
  const isFragile = ({ isDoubtful, structured = '' }: Claim) => isDoubtful || /^(?:drop|keep)/.test(structured);
  if (unread.length > 0 && claims.some(isFragile)) return false;
  return !claims.some(({ about }) => about && isUnknown(about, input));
}

/** Why nothing of a sentence can be offered, if that is so. */
function refusalOf({ claims, obstacle }: Sentence, keywords: string[], { text, lowered, sample }: Input) {
  const said = shown(text);
  const looksUp = keywords.includes('lookup') || keywords.includes('cross-reference');
  if (looksUp || (keywords.length > 0 && hasWord('OUTSIDE_DATA', lowered)))
    return say('message.data.outside_lookup', { said });
  if (isReaderOption(text)) return say('message.data.unrecognised_syntax.option', { said });
  const beyond = claims.length === 0 && BEYOND.find((kind) => hasWord(kind.toUpperCase() as ListName, lowered));
  if (beyond) return say(`message.data.unrecognised_syntax.${beyond}`, { said });
  if (obstacle && isOneOf('FAULT', obstacle)) return say('message.data.unrecognised_syntax.fault', { said });
  if (obstacle) return say('message.data.unrecognised_syntax.obstacle', { said, word: quoted(obstacle) });
  if (claims.length > 0) return undefined;
  const kind = sample?.kind !== 'paths' ? 'table' : sample.segments.length > 1 ? 'paths' : 'files';
  return say(`message.data.unrecognised_syntax.${kind}`, { said });
}
