import type { Range } from '../../toolkit.js';
import { type Claim, IT, type Reference } from './claim.js';
import { constantClause } from './constants.js';
import { computeClause } from './formulas.js';
import { missingClause } from './missing.js';
import { nameClause, valueClause } from './naming.js';
import {
  HEDGES,
  list,
  type Mark,
  map,
  marked,
  matching,
  maybe,
  type Phrase,
  phrase,
  type Scene,
  words,
} from './phrase.js';
import { reason } from './reasons.js';
import { skipClause } from './skipping.js';
import { datesClause, typeClause } from './typing.js';
import { and, OBSTACLE, the } from './words.js';

export interface Sentence {
  claims: Claim[];
  marks: readonly Mark[];
  /** Runs of words that no phrase accounts for. */
  unread: Range[];
  /** A negation or a condition among them. No claim stands then, as it might be the very one that is denied. */
  obstacle?: string;
}

const DATA = 'data|dataset|records?|exports?|files?|logs?|reports?|results|readings|invoices|transactions|measurements';
const rest = marked('literal', matching(/.*[^\s.]/y, { verbatim: true }));
const context = (text: string): Claim[] => [{ hint: { kind: 'context', text } }];

const template = map(
  matching(/@[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/uy),
  (found): Claim => ({ hint: { kind: 'template', name: found.slice(1) } }),
);
const templateClause = phrase(
  [maybe('use|apply'), the, maybe('templates?'), list(marked('wording', template), maybe(and)), maybe('templates?')],
  ([, , , claims]) => claims,
);

/** Where two read the same words, the earlier wins. */
const CLAUSES: Phrase<Claim[]>[] = [
  templateClause,
  skipClause,
  valueClause,
  typeClause,
  datesClause,
  missingClause,
  computeClause,
  nameClause,
  constantClause,
  phrase(['(?:for |some )?(?:context|background)(?:\\s*[:,]| is)', rest], ([, text]) => context(text)),
  phrase(
    [
      `(?:this|the|these) (?:${DATA}) (?:is|are) (?:about|from)|(?:this|the|these) (?:${DATA}) (?:comes? from|describes?)`,
      marked('literal', matching(/[^,.]*[^\s,.]/y)),
    ],
    (_, { text }, { from, to }) => context(text.slice(from, to)),
  ),
  phrase(
    [
      'this is|these are',
      marked(
        'literal',
        matching(new RegExp(`(?:[\\w'-]+ ){1,6}(?:${DATA})\\b(?: (?:from|of|for|about) [^,.]*[^\\s,.])?`, 'iy')),
      ),
    ],
    ([, text]) => context(text),
  ),
];

const joint = words('[,.!?:()—–•*-]|and|then|so|&|plus|as well|too|whereas|ok(?:ay)?|now|next|finally|lastly|oh');
const anyWord = matching(/"[^"]*"|\S*[^\s,.!:)]|\S/y);
const HEDGE = new RegExp(`\\b(?:${HEDGES}|might|may|could be|seems?|appears?|looks? like|not sure)\\b|\\?$`, 'i');

export function isSpeculative(text: string): boolean {
  return HEDGE.test(text);
}

export function isWhole({ claims, unread }: Sentence): boolean {
  return claims.length > 0 && unread.length === 0 && !claims.some(({ isDoubtful }) => isDoubtful);
}

interface Progress extends Sentence {
  at: number;
  /** Each unread word costs far more than a clause. */
  cost: number;
  /** What "it" would mean next. */
  subjects: Reference[];
  /** No comma or "and" has ended the last clause, so a new one here may be a misreading of its end. */
  isInClause: boolean;
}

const DOUBTFUL_CLAUSE = 1.5;
const UNREAD_WORD = 100;
/** After this many, a text is prose, and the rest of it is left unread in one piece. */
const MOST_UNREAD = 50;
const allTheRest = matching(/.+/sy);

/** The reading that accounts for every word and leaves no doubt, if there is one. */
export function readWhole(scene: Scene, more: readonly Phrase<Claim[]>[] = []): Sentence | undefined {
  const sentence = cheapestWay(scene, more, ({ unread }) => unread.length === 0);
  return sentence && isWhole(sentence) ? sentence : undefined;
}

/** As much as can be read, with the rest left unread. */
export function readSentence(scene: Scene): Sentence {
  const { text } = scene;
  const { claims = [], marks = [], unread = [] } = cheapestWay(scene, [], () => true) ?? {};
  const [obstacle] = OBSTACLE.exec(unread.map(({ from, to }) => text.slice(from, to)).join(' ')) ?? [];
  return obstacle ? { claims: [], marks, unread: [{ from: 0, to: text.length }], obstacle } : { claims, marks, unread };
}

/** Finds the clauses that account for most of the words, and of those ways the one with the fewest. */
function cheapestWay(
  scene: Scene,
  more: readonly Phrase<Claim[]>[],
  isAllowed: (way: Progress) => boolean,
): Sentence | undefined {
  const { text } = scene;
  // A clause of `more` is loose enough to misread the end of the one before, so it needs a joint in between.
  const all = [...CLAUSES, ...more];
  // The cheapest way is always taken further first, so words are passed over only when nothing else is left.
  const reached = new Set<number>();
  const ways: Progress[] = [];
  let here: Progress | undefined = {
    at: 0,
    cost: 0,
    claims: [],
    marks: [],
    unread: [],
    subjects: [],
    isInClause: false,
  };
  for (; here && here.at < text.length; here = ways.pop()) {
    if (reached.has(here.at)) continue;
    reached.add(here.at);
    for (const way of waysOn(here, scene, here.isInClause ? CLAUSES : all))
      if (isAllowed(way)) ways.splice(ways.findLastIndex(({ cost }) => cost > way.cost) + 1, 0, way);
  }
  return here;
}

/** Each clause or reason that starts here; then a comma or an "and", or else a word that is left unread. */
function* waysOn(here: Progress, scene: Scene, clauses: readonly Phrase<Claim[]>[]): Generator<Progress> {
  const { at, cost, claims, marks, unread, subjects, isInClause } = here;
  const leans = (claim: Claim) => 'about' in claim && claim.about === IT;
  for (const clause of clauses) {
    for (const match of clause.match(scene, at)) {
      if (subjects.length === 0 && match.value.some(leans)) continue;
      const own = match.value.flatMap((claim): Claim[] => {
        if (leans(claim)) return subjects.map((about) => ({ ...claim, about }));
        return [isInClause ? { ...claim, isDoubtful: true } : claim];
      });
      yield {
        at: scene.afterSpace(match.end),
        cost: cost + (own.some(({ isDoubtful }) => isDoubtful) ? DOUBTFUL_CLAUSE : 1),
        claims: claims.concat(own),
        marks: marks.concat(match.marks),
        unread,
        subjects: [...new Set(own.flatMap((claim) => ('about' in claim ? claim.about : [])))],
        isInClause: own.length > 0,
      };
    }
  }

  for (const { value, end } of reason.match(scene, at)) {
    const about = value.includes(IT) || value.length === 0 ? subjects : value;
    yield { ...here, at: scene.afterSpace(end), cost: cost + 1, subjects: about, isInClause: false };
  }

  const [passed] = joint.match(scene, at);
  const [word] = passed ? [] : (cost < MOST_UNREAD * UNREAD_WORD ? anyWord : allTheRest).match(scene, at);
  yield {
    at: scene.afterSpace((passed ?? word)?.end ?? scene.text.length),
    cost: word ? cost + UNREAD_WORD : cost,
    claims,
    marks,
    unread: word ? withWord(unread, { from: scene.next(at), to: word.end }, marks) : unread,
    subjects,
    isInClause: isInClause && !passed,
  };
}

/** A word joins the run before it, unless something was understood in between. */
function withWord(unread: readonly Range[], word: Range, marks: readonly Mark[]): Range[] {
  const last = unread.at(-1);
  if (!last || marks.some(({ from }) => from >= last.to)) return [...unread, word];
  return [...unread.slice(0, -1), { from: last.from, to: word.to }];
}
