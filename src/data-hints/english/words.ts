import { columnIndex } from '../sample.js';
import { unquoted } from '../syntax.js';
import { HEDGES } from './fillers.js';
import {
  list,
  map,
  marked,
  matching,
  maybe,
  oneOf,
  type Phrase,
  phrase,
  type Scene,
  vocabulary,
  words,
} from './phrase.js';

// Words, values and names, as any clause may use them.

export const NEGATIONS =
  "not|no|never|rarely|seldom|hardly|none|neither|nor|without|cannot|\\w+n['’]t|dont|doesnt|isnt|arent|stop|avoid|undo|wrong|incorrect|false";
const CONDITIONS =
  'if|when|whenever|unless|except|only|otherwise|else|where|wherever|until|while|sometimes|provided|depending|depends|apart|other|besides|excluding|but|however|whether';
export const OBSTACLE = new RegExp(`(?<![\\w"'-])(?:${NEGATIONS}|${CONDITIONS})(?![\\w-])`, 'i');
const MODALS =
  'should|must|will|shall|can|needs? to|ha(?:s|ve) to|ought to|(?:is|are) (?:supposed|meant|going) to|(?:seems?|appears?) to|might|may|could|would';

export const HOLDS =
  'contains?|holds?|stores?|has|have|gives?|represents?|indicates?|identif(?:y|ies)|denotes?|encodes?|specif(?:y|ies)|shows?|carr(?:y|ies)|provides?|records?|lists?|names|marks|captures?|tracks?|tells? (?:you|us|me)|corresponds? to|refers? to|consists? of';

/** Words that shape a sentence, and so are no part of a name. */
const FUNCTION_WORDS = new RegExp(
  `^(?:${NEGATIONS}|${CONDITIONS}|${HEDGES}|a|an|the|this|that|these|those|it|its|they|them|their|there|i|we|you|my|our|me|us|is|are|was|were|be|been|being|has|have|had|do|does|should|must|will|shall|can|could|would|might|and|or|so|then|than|because|since|as|at|by|for|from|in|into|of|on|onto|to|with|within|via|after|before|which|who|what|how|all|each|every|any|some|both|either|always|usually|often|used|formerly|previously|mostly|please|thanks|too|also|instead|rather|everything|nothing|something|anything|another|one|ones|called|named|contains?|holds?|means|uses?|using|column|columns|col|segments?|rename|put|add|set|make|keep|treat|give|let|get|assume|consider|folders?|director(?:y|ies)|plus|minus|times)$`,
  'i',
);

/** After "is the", these judge a thing and do not name it. */
const REMARKS =
  /(?:^|_)(?:same|right|correct|best|worst|bad|good|most|least|important|problem|issue|culprit|reason|(?:primary|foreign|unique|sort|join)_key|header|root|parent|default|optional|required|useless|irrelevant|sum|product_of|difference|upper_?case|lower_?case|snake_?case|camel_?case|caps|capitals|bold|shorter|longer|clearer|better|previous|next|junk|stuff|garbage|noise|rubbish|mess)(?:_|$)|^word_|^(?:first|second|third|last|key|index|rest|data|files|[a-z]{2,}(?<!qu|t|gu|harv|inter|for|manif|dig)est|[a-z]{3,}(?:ed|ful|less|ous))$/;

/** Words that the name of a field often ends in. */
const FIELD_NOUNS =
  /(?:^|_)(?:id|identifier|name|number|code|date|time|timestamp|type|kind|year|quarter|month|week|day|hour|region|country|state|city|site|location|address|category|class|status|version|client|customer|vendor|supplier|user|owner|author|team|department|project|product|company|org|organi[sz]ation|tenant|account|environment|host|server|service|device|sensor|mission|experiment|study|subject|patient|sample|batch|run|session|source|language|price|cost|amount|total|quantity|count|weight|age|email|phone|title|description|label|score|rate|currency|value|key|tag|group|unit|size|length|height|width|temperature|gender|sex|species|station|store|branch|division|lab|camera|model|platform|channel|partner|school|course|invoice|order|period|stage|level|brand|job|task|ticket|note|comment|summary|text|url|balance|fee|tax|salary|income|revenue|discount|duration|distance|rating|flag|zone|area|market|campaign|event|topic|dataset|table|format|shift|employee|doctor|hospital|clinic|student|participant|respondent|trial|instrument|machine|plant|factory|warehouse|office|surname|county|district|province|box|lot|crop|owner|author|artist|genre|vehicle|route|building|floor|room|cohort|condition|treatment|protocol|release|build|cluster|bucket|app|application|module|component|subtotal|profit|margin)s?$/;

export function endsLikeField(field: string): boolean {
  return FIELD_NOUNS.test(field.replace(/ies$/, 'y'));
}

export const the = maybe('the|this|that|our|my');
export const modal = maybe(MODALS);
export const be = words(
  `(?:${MODALS}|to) (?:all |both |always |really |actually |just |probably |only (?:ever )?)?be|(?:is|are)(?: all| each)?|looks? like|==?|::?|'s|'re`,
);
export const andOr = words(',?\\s*(?:and|or|&|as well as)|,');
export const and = words(',?\\s*(?:and|&|as well as)|,');

/** "is called", "should be called", or just "called". */
export function passive(participles: string): Phrase<string> {
  return phrase([maybe(be), maybe('to be|being|gets?'), participles], ([, , participle]) => participle);
}

export const quotation = map(
  matching(/"(?:[^"]|"")*"|'(?:[^']|'')*'(?!\w)|“[^”]*”|‘[^’]*’|`[^`]*`/y, { opening: '".' }),
  unquoted,
);

export const word = oneOf(map(words('[a-z_]\\w*'), (found) => (FUNCTION_WORDS.test(found) ? undefined : found)));

/** Whether a word is written as only a program would: `txn_date`, `orderDate`, `q1`. */
export function isIdentifier(text: string): boolean {
  return /^\S*(?:_|\p{Ll}\p{Lu}|\p{L}\d)\S*$/u.test(text);
}

export function isColumn(name: string, { sample }: Scene): boolean {
  return sample?.kind === 'table' && columnIndex(name, sample.columns) >= 0;
}

export interface Literal {
  text: string;
  isQuoted: boolean;
}

/** A run of anything but spaces, less the punctuation of the sentence around it. */
const bareText = map(
  matching(/(?:[a-z]\.){2,}(?!\S)|[^\s"'“‘`(,](?:[^\s,]*[^\s.,)])?/iy, { verbatim: true }),
  (text) => (FUNCTION_WORDS.test(text) && !/^(?:none|[A-Z]+)$|^None$/.test(text) ? undefined : text),
);

export const literal = oneOf<Literal>(
  map(quotation, (text) => ({ text, isQuoted: true })),
  map(matching(/\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}\b/uy, { verbatim: true }), (text) =>
    text.split(' ').some((part) => FUNCTION_WORDS.test(part)) ? undefined : { text, isQuoted: false },
  ),
  phrase([maybe(matching(/always|just/y, { verbatim: true })), bareText], ([, text]) => ({ text, isQuoted: false })),
);

export interface Name {
  field: string;
  /** It is quoted, or written as an identifier, so nothing else can be meant. */
  isExact: boolean;
  /** It is exact, or ends as names of fields do. */
  isLikely: boolean;
  /** It may be an opinion of the thing, as in "is the same". */
  isRemark: boolean;
  isQuoted?: boolean;
}

const LONGEST_NAME = 4;
const namePart = oneOf(
  word,
  map(words("[a-z]+(?:-[a-z]+)+|[a-z]+'s"), (found) =>
    /n['’]t$|^(?:it|that|let)['’]/i.test(found) ? undefined : found.replace(/['’]s$/, ''),
  ),
);
/** "An integer box number" has a type in it, and "a reading stored as text" a verb. */
const NO_NAME =
  /^(?:integer|int|numeric|float|boolean|iso|match(?= (?!id|date|day|n))|avoid) .|. field .| (?:stored|written|formatted|encoded|followed)$/i;
const nameWords = map(list(namePart), (parts) =>
  parts.length <= LONGEST_NAME && !NO_NAME.test(parts.join(' ')) ? parts : undefined,
);

function nameOf(parts: readonly string[]): Name {
  const [first = ''] = parts;
  const isExact = parts.length === 1 && isIdentifier(first);
  const field = isExact ? first : parts.join('_').replaceAll('-', '_').toLowerCase();
  return { field, isExact, isLikely: isExact || endsLikeField(field), isRemark: !isExact && REMARKS.test(field) };
}

/** "client ID" is `client_id`, and so is "ID of the client". */
export const name = marked(
  'wording',
  oneOf<Name>(
    map(quotation, (field) =>
      field ? { field, isExact: true, isLikely: true, isRemark: false, isQuoted: true } : undefined,
    ),
    map(nameWords, nameOf),
    phrase(['name|id|identifier|number|code|date|type', 'of (?:the|each|a)', nameWords], ([head, , owner]) =>
      nameOf([...owner, head]),
    ),
    phrase(['year|month|day|quarter|week', 'of the', nameWords], ([head]) => nameOf([head])),
    phrase(['date|year|place|country|number|unit|time|day|point|cost', 'of', nameWords], ([head, of, rest]) =>
      nameOf([head, of, ...rest]),
    ),
  ),
);

const CARDINALS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

const counted = (names: string[]) => (found: string) =>
  names.indexOf(found.toLowerCase()) + 1 || Number.parseInt(found, 10);

export const cardinal = map(words(`${CARDINALS.join('|')}|\\d{1,6}`), counted(CARDINALS));
// A hyphen may follow, as in "second-to-last". "The first row" is no column or segment.
export const ordinal = map(
  matching(
    new RegExp(
      `(?:${ORDINALS.join('|')}|\\d{1,6}(?:st|nd|rd|th))(?:-|\\b)(?! (?:table|sheet|file|row|line|record)s?\\b)`,
      'iy',
    ),
    { opening: `${ORDINALS.join('|')}|\\d.` },
  ),
  (found) => counted(ORDINALS)(found.replace('-', '')),
);

export const quotedText = marked(
  'literal',
  map(literal, (found) => (found.isQuoted ? found : undefined)),
);
const CHARACTERS = {
  '#': 'hash(?:tag)?(?:es)?|pound|number sign',
  ';': 'semi[\\s-]?colon',
  '//': '(?:double|two) slash(?:es)?',
  '/': 'slash',
  '%': 'percent',
  '*': 'asterisk|star',
  '-': 'dash|hyphen',
  _: 'underscore',
  '.': 'dot|period',
  '!': 'exclamation',
  '?': 'question mark',
  '~': 'tilde',
};
const SIGN = maybe('sign|symbol|character|mark');
const character = phrase(
  [maybe('an?|the'), vocabulary(CHARACTERS), SIGN],
  ([, text]): Literal => ({ text, isQuoted: true }),
);
/** Text to look for in the data: as it is written, or by the name of its character. */
export const value = oneOf<Literal>(
  character,
  phrase([maybe('an?|the(?: word| text| string| value| character)?'), literal, SIGN], ([article, found]) =>
    // "A digit" or "a typo" describes text, and is not that text.
    article && /^(?:an?|the)$/i.test(article) && !found.isQuoted && /^[a-z]+$/.test(found.text) ? undefined : found,
  ),
);
