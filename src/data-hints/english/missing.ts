import { type Claim, sure } from './claim.js';
import { clauseOf, HOLDING, READING, verbs } from './light.js';
import { after, list, map, marked, maybe, oneOf, phrase, type Scene, words } from './phrase.js';
import { anyOf, stretch } from './stretch.js';
import { andOr, be, isColumn, type Literal, modal, passive, value } from './words.js';

// Clauses that say which texts mean no value.

const NOTHING =
  "(?:(?:that )?(?:there is|(?:the|a) (?:value|data|cell|field) (?:is|was)) |an? |the )?(?:missing|nulls?|empty|blanks?|unknown|absent|nan|none|nothing|not (?:available|applicable|recorded|known|measured)|no (?:value|data|reading|answer)|gaps?(?: in the data)?|we (?:do not|don't) know|(?:the value|it) (?:wasn't|was not) (?:recorded|measured|entered))";
const WHEN_UNKNOWN =
  "(?:when(?:ever)?|where|if) (?:(?:there(?:'s| is| was)|(?:the )?\\w+ (?:has|have|had|gets?)) (?:no (?:value|data|reading|answer|measurement)|nothing)|(?:the )?\\w+ (?:doesn't|don't|didn't|do not|does not|did not) (?:know|answer|respond)(?: the (?:answer|value))?)";
/** It must be said of what somebody does. "Put 0 when there is no value" asks to fill them in. */
const whenUnknown = phrase(
  [
    after(/\b(?:we|they|is|are|(?:write|put|type|use|enter|output|log|record|report|emit|send|appear)s)\b/i),
    WHEN_UNKNOWN,
  ],
  ([, said]) => said,
);
const nothing = phrase(
  [
    oneOf(words(NOTHING), whenUnknown),
    maybe('values?|data|entries|cells?|fields?|readings?|responses?|answers?|measurements?|observations?'),
  ],
  () => true,
);
const markers = phrase(
  [
    maybe(
      '(?:the |a |any )?(?:values?|strings?|text|word|cells?|anything)(?: of| with| marked(?: as)?| containing| saying| (?:that|which) (?:say|read|contain)s?)?|(?:if|when(?:ever)?|wherever) you see',
    ),
    list(marked('literal', value), andOr),
    maybe('values?|entries|cells'),
  ],
  // "3 values are missing" counts them.
  ([, all, noun]) => (noun && all.some(({ text, isQuoted }) => !isQuoted && /^[1-9]\d?$/.test(text)) ? undefined : all),
);

/** "Notes is empty" is about a column, and "data is missing" about no text at all. */
function missing(all: readonly Literal[], scene: Scene): Claim[] | undefined {
  const isInSample = (text: string) => scene.sample?.rows.some(({ cells }) => cells.includes(text));
  const isWord = (text: string) =>
    /^[A-Z]?[a-z][a-z_]{3,}$/.test(text) &&
    !isInSample(text) &&
    !/^(?:na|nan|null|none|nil|unknown|missing|undefined)$/i.test(text);
  if (all.some(({ text, isQuoted }) => !isQuoted && isColumn(text, scene))) return undefined;
  return all.map(({ text, isQuoted }) => ({ hint: { kind: 'missing', text }, isDoubtful: !isQuoted && isWord(text) }));
}

/** "-999 isn't a real value, it …". */
const describedMarkers = oneOf(
  markers,
  phrase(
    [markers, maybe(phrase(["(?=is|are)\\w+(?:'t)?", stretch], () => true)), ',?\\s*(?:it|they|that|which)(?= )'],
    ([all]) => all,
  ),
);

const MARKED =
  '(?:written|marked|shown|coded|encoded|represented|recorded|stored|given|denoted|indicated|entered|flagged)(?: as| by| with)?';

export const missingClause = oneOf<Claim[]>(
  phrase(
    [
      describedMarkers,
      oneOf(
        phrase(
          [
            modal,
            maybe('all'),
            'means?|indicates?|denotes?|represents?|marks?|signals?|signif(?:y|ies)|stands? for|counts? as|becomes?|->',
          ],
          () => '',
        ),
        passive(
          '(?:treated|read|interpreted|counted|parsed) as|considered|used (?:for|when|where|to (?:mean|mark|indicate|represent))|the same as|(?:a |the |our )?(?:placeholder|code|marker|sentinel) for',
        ),
        be,
      ),
      nothing,
    ],
    ([all], scene) => missing(all, scene),
  ),
  phrase(
    [
      'treat|read|interpret|consider|count|parse|replace|recode|convert|turn|set|map|(?:we |they )?use',
      markers,
      maybe('as|with|to|into|for|to mean'),
      nothing,
    ],
    ([, all], scene) => missing(all, scene),
  ),
  phrase([after(/^$/), 'missing', markers], ([, , all], scene) => missing(all, scene)),
  phrase(['(?:blank|null) out|nullify|(?:na|null)(?:_| )values\\s*[:=]', markers], ([, all], scene) =>
    missing(all, scene),
  ),
  phrase(
    [nothing, maybe('marker|code'), oneOf(passive(MARKED), words('(?:appears?|shows? up) as|uses?'), be), markers],
    ([, , , all], scene) => missing(all, scene),
  ),
);

const MARKING = `${verbs('mean mark code flag signal stand count denote indicate represent signify')}|markers?|placeholders?|sentinels?|indicators?|tokens?|symbols?`;
const IS_MARKING = anyOf(
  `${MARKING}|written|shown|shows? up|appears?|recorded|stored|entered|exported|encoded|comes?|filled|(?<=(?:we|they|system|export|file) )(?:writes?|records?|stores?|exports?)`,
);
const IS_MAKER = /^(?:we|they) \w+$/;
const FILLS_IN = new RegExp(
  `^(?:${HOLDING}|${READING}|${MARKING}|turn|convert)\\b(?! for)|\\b(?:should|must|want|need|like|to be)\\b`,
);
const marker = marked(
  'literal',
  map(value, (found) =>
    found.isQuoted || /^(?:-?\d[\d.]*|[^\w\s:=]+|#?[A-Z/]{2,}|[Nn]a[Nn]?|n\/a|null|nil)$/.test(found.text)
      ? found
      : undefined,
  ),
);

export const looseMissingClause = clauseOf(
  list(marker, andOr),
  nothing,
  [
    MARKING,
    READING,
    HOLDING,
    verbs('turn convert become'),
    'wherever(?= you)',
    'values?|entries|cells?|fields?|strings?|text|word|way|special|(?:when|where)(?:ever)?(?= (?:an? |the )?(?:value|data|cell|field|there) is)',
  ],
  (all, _, { before, between, around, isReversed }, scene) => {
    // "Missing values should be 0" asks to fill them in, and "5 rows are blank" counts them.
    if (
      isReversed
        ? FILLS_IN.test(around) || !IS_MARKING.test(around)
        : !(
            IS_MARKING.test(between) ||
            (!between && IS_MAKER.test(before)) ||
            /\b(?:is|are|be|as|for|have|to|into)\b/.test(between)
          )
    )
      return undefined;
    if (/\bwhe(?:n|re)/.test(between) && /^(?:put|write|use|enter|record|store)\b/.test(before)) return undefined;
    const counts =
      /^(?:of|rows?|lines?|records?|files?|values|entries|cells|fields)\b/.test(between) ||
      /\b(?:row|line|record|field|cell)s?$/.test(before);
    return counts && all.some(({ text, isQuoted }) => !isQuoted && /^\d+$/.test(text))
      ? undefined
      : sure(missing(all, scene));
  },
);
