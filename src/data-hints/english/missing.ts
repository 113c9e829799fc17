import type { Claim } from './claim.js';
import { value } from './literals.js';
import { after, list, marked, maybe, oneOf, phrase, type Scene, words } from './phrase.js';
import { andOr, be, isColumn, type Literal, modal, passive } from './words.js';

// Clauses that say which texts mean no value.

const NOTHING =
  '(?:(?:that )?(?:there is|(?:the|a) (?:value|data|cell|field) (?:is|was)) |an? |the )?(?:missing|nulls?|empty|blanks?|unknown|absent|nan|none|nothing|not (?:available|applicable|recorded|known|measured)|no (?:value|data|reading|answer))';
export const nothing = phrase(
  [NOTHING, maybe('values?|data|entries|cells?|fields?|readings?|responses?|answers?|measurements?|observations?')],
  () => true,
);
const markers = phrase(
  [
    maybe(
      '(?:the |a |any )?(?:values?|strings?|text|word|cells?|anything)(?: of| with| marked(?: as)?| containing| (?:that|which) (?:say|read|contain))?',
    ),
    list(marked('literal', value), andOr),
    maybe('values?|entries|cells'),
  ],
  // "3 values are missing" counts them.
  ([, all, noun]) => (noun && all.some(({ text, isQuoted }) => !isQuoted && /^[1-9]\d?$/.test(text)) ? undefined : all),
);

/** "Notes is empty" is about a column, and "data is missing" about no text at all. */
export function missing(all: readonly Literal[], scene: Scene): Claim[] | undefined {
  const isWord = (text: string) =>
    /^[A-Z]?[a-z][a-z_]+$/.test(text) && !/^(?:na|nan|null|none|nil|unknown|missing|undefined)$/i.test(text);
  if (all.some(({ text, isQuoted }) => !isQuoted && isColumn(text, scene))) return undefined;
  return all.map(({ text, isQuoted }) => ({ hint: { kind: 'missing', text }, isDoubtful: !isQuoted && isWord(text) }));
}

const MARKED =
  '(?:written|marked|shown|coded|encoded|represented|recorded|stored|given|denoted|indicated|entered|flagged) (?:as|by|with)';

export const missingClause = oneOf<Claim[]>(
  phrase(
    [
      markers,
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
          '(?:treated|read|interpreted|counted|parsed) as|considered|used (?:for|when|where|to (?:mean|mark|indicate|represent))|(?:a |the |our )?(?:placeholder|code|marker|sentinel) for',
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
  phrase(
    [nothing, maybe('marker|code'), oneOf(passive(MARKED), words('(?:appears?|shows? up) as|uses?'), be), markers],
    ([, , , all], scene) => missing(all, scene),
  ),
);
