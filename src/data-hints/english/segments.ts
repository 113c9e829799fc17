import type { Source } from '../hint.js';
import type { Segment } from '../paths.js';
import { locate, sourcesHolding } from '../sample.js';
import type { Reference } from './claim.js';
import {
  after,
  list,
  map,
  marked,
  matching,
  maybe,
  oneOf,
  phrase,
  provided,
  type Scene,
  vocabulary,
  words,
} from './phrase.js';
import { and, andOr, cardinal, literal, ordinal, the } from './words.js';

export const FOLDER = '(?:sub[\\s-]?)?(?:folders?|director(?:y|ies)|dirs?)';
const PART =
  '(?:path )?(?:segments?|segs?|components?|parts?|levels?|elements?|pieces?|(?:items?|positions?|bits?|sections?|things?|chunks?|tokens?)(?= (?:-?\\d+ )?(?:of|in) (?:the|each) path))';
const FILE = 'file\\s?names?|base\\s?name|name of (?:the|each) file';
const GOING = '(?:(?:counting|counted|going|starting|working|reading) )?';
const END = `${GOING}(?:back(?:wards)? )?from (?:the )?(?:end|right|back|bottom|last)|counting backwards`;
const ROOT = `${GOING}(?:down )?(?:from|below|under|after|at) (?:the )?(?:root|top|start|left|beginning)|down`;
const ABOVE = `${GOING}(?:up )?(?:from|above|before) (?:the |each )?file(?:\\s?name)?|up`;

const noun = phrase(
  [
    vocabulary({ folder: `${FOLDER}(?: levels?)?|levels? ${FOLDER}`, part: PART }),
    maybe('names?'),
    maybe('(?:of|in) (?:the|each|every) (?:file )?path'),
  ],
  ([kind]) => kind,
);
const way = vocabulary({ end: END, root: ROOT, file: ABOVE });
const direction = oneOf(
  way,
  phrase(['[,(]', way, '[,)]'], ([, from]) => from),
);

/** "Counting from the end, …" holds for all the segments that the sentence counts. */
export const detachedDirection = phrase([way], ([from], { lowered }, range) => {
  const isApart =
    range.from === 0
      ? lowered[range.to] === ','
      : /^,\s*$/.test(lowered.slice(lowered.lastIndexOf(','), range.from)) && range.to >= lowered.length - 1;
  return isApart && lowered.slice(range.from, range.to).includes(' ') && !/\b(?:col|field)/.test(lowered)
    ? from
    : undefined;
});
const directionOf = (scene: Scene) =>
  (detachedDirection.match(scene, 0)[0] ?? detachedDirection.match(scene, scene.text.lastIndexOf(',') + 1)[0])?.value;

const segment = (at: number | string): Source => ({ kind: 'segment', at });
const at = (position: number | string, isExact = false): Reference => ({ choices: [segment(position)], isExact });
/** The file name is the last segment, but not the last folder. */
const fromEnd = (count: number, kind: 'folder' | 'part') => at(kind === 'folder' ? -count - 1 : -count);

function counted(
  count: number,
  kind: 'folder' | 'part',
  stated: 'end' | 'root' | 'file' | null,
  scene: Scene,
): Reference {
  const { sample } = scene;
  const from = stated ?? directionOf(scene);
  if (from === 'end' || from === 'file') return fromEnd(count, from === 'file' ? 'folder' : kind);
  if (from === 'root' || sample?.kind !== 'paths') return at(count);
  const readings = [count, -count - 1, -count].filter((position) => kind === 'part' || position !== -1).map(segment);
  const keys = readings.map((source) => locate(source, sample)?.key);
  const choices = readings.filter((_, index) => keys[index] && keys.indexOf(keys[index]) === index);
  return choices.length > 0 ? { choices } : at(count);
}

/** Counted from the end if that holds in all paths. */
function inSample({ sample }: Scene, test: (segment: Segment) => boolean, offset = 0): Reference | undefined {
  if (sample?.kind !== 'paths') return undefined;
  const [ends, roots] = [sample.segments.filter(test), sample.fromRoot.filter(test)];
  const found = ends.length > 1 && roots.length === 1 ? roots : ends;
  const choices = found.map(({ position }) => segment(position + offset)).filter((source) => locate(source, sample));
  return choices.length > 0 ? { choices, isExact: true, isInSample: true } : undefined;
}

const loweredValues = new WeakMap<Segment, Set<string>>();

/** Whether a segment has all these values, in any case. Nearly every word of a hint is looked for. */
const holds = (texts: readonly string[]) => (found: Segment) => {
  const values = loweredValues.get(found) ?? new Set(found.values.map((value) => value.toLowerCase()));
  if (!loweredValues.has(found)) loweredValues.set(found, values);
  return texts.every((text) => values.has(text.toLowerCase()));
};

/** "the year folder", "the CLIENT-ACME folder", "the client folder". */
export function described(text: string, scene: Scene): Reference | undefined {
  const kind = text
    .toLowerCase()
    .replace(/^numeric$|^numbered$/, 'number')
    .replace(/^dated$/, 'date');
  const choices =
    scene.sample?.kind === 'paths' && /^(?:year|quarter|date|number)$/.test(kind)
      ? sourcesHolding(kind, scene.sample)
      : [];
  if (choices.length > 0) return { choices, isInSample: true };
  return (
    inSample(scene, holds([text])) ??
    inSample(scene, ({ prefix }) => prefix?.replace(/[-_= ]$/, '').toLowerCase() === kind)
  );
}

/** "CLIENT" means `CLIENT-*` where the sample has that prefix. */
function prefixed(text: string, { sample }: Scene): Reference {
  const isMeant = ({ prefix = '' }: Segment) =>
    [prefix, prefix.slice(0, -1)].some((form) => form.toLowerCase() === text.toLowerCase());
  const known = sample?.kind === 'paths' ? sample.segments.find(isMeant)?.prefix : undefined;
  return at(`${known ?? text.replace(/\*$/, '')}*`, true);
}

const affix = marked(
  'pattern',
  map(literal, ({ text }) => text || undefined),
);
const PLACEHOLDER = /(?<=[-_=])(?:X{2,}|x{3,}|N{3,}|#+)$|<\w+>|\{\w+\}/;
const glob = map(affix, (text) => {
  const pattern = text.replace(PLACEHOLDER, '*');
  return /\w/.test(pattern) && pattern.includes('*') ? at(pattern, true) : undefined;
});
export const prefix = marked(
  'segment',
  oneOf(
    phrase([the, affix, 'prefix'], ([, text], scene) => prefixed(text, scene)),
    phrase(['(?:the )?prefix', affix], ([, text], scene) => prefixed(text, scene)),
    map(affix, (text, scene) => inSample(scene, ({ prefix }) => prefix === text) && prefixed(text, scene)),
  ),
);
const which = maybe('that|which|whose names?');
const lastButOne = oneOf(
  map(words('last but one|next to last|penultimate'), () => 2),
  map(words('(?:very )?last|final|deepest|innermost|lowest|bottom|leaf'), () => 1),
  phrase([ordinal, '(?:to |from )?(?:the )?last'], ([count]) => count),
);
const position = oneOf(
  cardinal,
  map(words('[-−]\\d{1,6}'), (found) => -Number(found.slice(1))),
);
const one = maybe('one');
const side = vocabulary({ 1: 'after|under(?:neath)?|below|beneath|inside|following', '-1': 'before|above' });
export const stepping = (step: number): Reference => ({ choices: [segment(0)], step });

const byPosition = oneOf<Reference>(
  phrase([lastButOne, noun, maybe('(?:before|above) the file(?:\\s?name)?')], ([count, kind, above]) =>
    fromEnd(count, above ? 'folder' : kind),
  ),
  phrase([ordinal, noun, maybe(direction)], ([count, kind, from], scene) => counted(count, kind, from, scene)),
  phrase([ordinal, direction, noun], ([count, from, kind], scene) => counted(count, kind, from, scene)),
  phrase(
    [noun, maybe('(?:at )?(?:number|no\\.|position|level|depth)|#'), position, maybe(direction)],
    ([kind, , count, from], scene) =>
      from && count < 0
        ? undefined
        : {
            ...counted(count, kind, from ?? (count > 0 ? directionOf(scene) : undefined) ?? 'root', scene),
            isExact: true,
          },
  ),
  phrase([maybe(noun), cardinal, `(?:${FOLDER}|levels?) (?:${ABOVE})`], ([, count]) =>
    count > 0 ? fromEnd(count, 'folder') : undefined,
  ),
  phrase(['top(?: level|most)?|outermost|root(?: level)?', noun], () => at(1)),
  phrase(
    ["(?:file's )?(?:immediate |direct )?(?:parent|containing|enclosing)", noun, maybe('of (?:the|each) file')],
    () => at(-2),
  ),
  map(words(`file's (?:(?:own )?${FOLDER}|parent)`), () => at(-2)),
  phrase(['grand\\s?parent', maybe(noun)], () => at(-3)),
  phrase(
    [
      noun,
      which,
      maybe('directly|right|immediately'),
      '(?:contain(?:s|ing)|hold(?:s|ing)|above|before|(?:closest|nearest|next) to) (?:the|each) files?(?:\\s?name)?|(?:the|each) file (?:is|sits|lives) in|(?:where|in which) (?:the|each) file (?:is|sits|lives)(?: stored| saved)?',
    ],
    () => at(-2),
  ),
  phrase(['files? (?:sits?|lives?|is|are)(?: stored| kept| saved)? in an?', FOLDER], () => at(-2)),
  map(words(`${FILE}|file itself`), () => at(-1)),
  map(matching(/file(?= (?:is|must be|will be) (?:always )?(?:called|named) ["'“‘])/iy, { opening: 'file' }), () =>
    at(-1),
  ),
  phrase([ordinal, one, direction], ([count, , from], scene) =>
    scene.sample?.kind === 'paths' && !/folder|dir/i.test(scene.text) ? counted(count, 'part', from, scene) : undefined,
  ),
  phrase(['next', oneOf<unknown>(noun, words('one')), maybe('down')], () => stepping(1)),
  phrase(
    [oneOf<unknown>(noun, words('one')), maybe('right|directly|immediately'), side, 'it|that(?: one)?'],
    ([, , step]) => stepping(Number(step)),
  ),
  // "The first folder is the country, and the second is the city."
  phrase([after(/folder|director/i), ordinal, one], ([, count], scene) => counted(count, 'folder', null, scene)),
  phrase([after(/folder|director/i), lastButOne, one], ([, count]) => fromEnd(count, 'folder')),
  phrase([after(/segment/i), ordinal, one], ([, count], scene) => counted(count, 'part', null, scene)),
  phrase([after(/segment/i), lastButOne, one], ([, count]) => fromEnd(count, 'part')),
);

/** "Wheat and maize" or "Q1, Q2 and Q3" are one segment, if it holds them all. */
const otherValue = phrase([andOr, literal], ([, { text }]) => text);
const otherValues = oneOf(
  map(otherValue, (second) => [second]),
  phrase([otherValue, otherValue], (both) => [...both]),
);

const byContent = oneOf<Reference>(
  phrase(
    [noun, which, '(?:start|begin)(?:s|n?ing)? with|prefixed (?:with|by)|with (?:the |a )?prefix', affix],
    ([, , , text], scene) => prefixed(text, scene),
  ),
  phrase([noun, which, 'end(?:s|ing)? (?:with|in)|with (?:the |a )?suffix', affix], ([, , , text]) =>
    at(`*${text}`, true),
  ),
  phrase([noun, 'with the', affix, 'suffix'], ([, , text]) => at(`*${text}`, true)),
  phrase(['(?:part|text|bit|whatever comes|what comes|(?:every|any)thing) before', affix], ([, text]) =>
    /^[-_]/.test(text) ? at(`*${text}`, true) : undefined,
  ),
  phrase(
    [
      maybe(noun),
      which,
      maybe('match(?:es|ing)?(?: the pattern)?|(?:looks? |named )?like|named|of the form'),
      glob,
      maybe(noun),
    ],
    ([, , , found]) => found,
  ),
  phrase(
    [
      '(?:part|text|bit|value|name|number|portion|whatever comes|what comes|(?:every|any)thing) (?:after|following)|whatever follows|what follows',
      the,
      affix,
      maybe('prefix'),
    ],
    ([, , text], scene) => inSample(scene, holds([text]), 1) ?? prefixed(text, scene),
  ),
  phrase([maybe(phrase([noun, 'with'], () => true)), prefix, maybe(noun)], ([, found]) => found),
  phrase(
    [noun, maybe('right|directly|immediately'), side, the, literal, maybe(noun)],
    ([, , offset, , { text }], scene) => {
      const neighbour = described(text, scene);
      const choices = neighbour?.choices.flatMap((source) =>
        Number(source.at) + Number(offset) ? segment(Number(source.at) + Number(offset)) : [],
      );
      return choices?.length ? { ...neighbour, choices } : undefined;
    },
  ),
  phrase(
    [noun, which, 'with|(?:looks? )?like|named|called|says?|containing|such as', list(literal, andOr), maybe('in it')],
    ([, , , values], scene) => inSample(scene, holds(values.map(({ text }) => text))),
  ),
  phrase([noun, 'with the|containing the', 'year|quarter|date|number'], ([, , kind], scene) => described(kind, scene)),
  phrase([literal, noun], ([{ text }], scene) => described(text, scene)),
  phrase([maybe(noun), literal, maybe(otherValues)], ([, { text }, others], scene) => {
    const texts = [text, ...(others ?? [])];
    return inSample(scene, (found) => holds(texts)(found) && texts.every((one) => found.values.includes(one)));
  }),
);

const mayBeOfPaths = provided(
  ({ sample, lowered }) => sample?.kind !== 'table' || /folder|director|segment/.test(lowered),
);

const LONGEST_RUN = 12;

/** "The second and third folders". */
export const severalSegments = marked(
  'segment',
  oneOf<Reference[]>(
    phrase(
      [
        list(
          phrase([the, ordinal], ([, count]) => count),
          and,
        ),
        noun,
      ],
      ([counts, kind], scene) => counts.map((count) => counted(count, kind, null, scene)),
    ),
    phrase([noun, list(position, and)], ([, positions], scene) =>
      directionOf(scene) ? undefined : positions.map((one) => at(one, true)),
    ),
    phrase([the, vocabulary({ first: 'first|top', last: 'last' }), cardinal, noun], ([, end, count, kind]) =>
      count > LONGEST_RUN
        ? undefined
        : Array.from({ length: count }, (_, index) => (end === 'first' ? at(index + 1) : fromEnd(count - index, kind))),
    ),
  ),
);

export const segmentReference = marked(
  'segment',
  phrase(
    [
      maybe('the (?:names?|values?) of (?:the|each)|the|each|every|any|all(?: the)?'),
      oneOf(
        byPosition,
        phrase([mayBeOfPaths, byContent], ([, found]) => found),
      ),
    ],
    ([, found]) => found,
  ),
);
