import type { Source } from '../hint.js';
import type { Segment } from '../sample/paths.js';
import { cached, locate, sourcesHolding } from '../sample/sample.js';
import type { Reference } from './claim.js';
import { type Input, list, maybe, oneOf, phrase, provided, words } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { anyText, cardinal, ordinal } from './words.js';

type Kind = 'folder' | 'part';
type Direction = 'end' | 'root' | 'file';

const noun = translation<Kind>('noun');
const way = translation<Direction>('way');
const direction = translation<Direction>('direction');

/** "Counting from the end, …" holds for all the segments that the sentence counts. */
export const detachedDirection = way.filter((_, { lowered }, { from, to, text }) => {
  const endsText = /^,\s*$/.test(lowered.slice(lowered.lastIndexOf(','), from)) && to >= lowered.length - 1;
  return (from === 0 ? lowered[to] === ',' : endsText) && text.includes(' ') && !/\b(?:col|field)/.test(lowered);
});
const directionOf = (input: Input) =>
  (detachedDirection.match(input, 0)[0] ?? detachedDirection.match(input, input.text.lastIndexOf(',') + 1)[0])?.value;

const segment = (at: number | string): Source => ({ kind: 'segment', at });
const at = (position: number | string, isExact = false): Reference => ({ choices: [segment(position)], isExact });
/** The file name is the last segment, but not the last folder. */
const fromEnd = (count: number, kind: Kind) => at(kind === 'folder' ? -count - 1 : -count);

function counted(count: number, kind: Kind, stated: Direction | undefined, input: Input): Reference {
  const { sample } = input;
  const from = stated || directionOf(input);
  if (from === 'end' || from === 'file') return fromEnd(count, from === 'file' ? 'folder' : kind);
  if (from === 'root' || sample?.kind !== 'paths') return at(count);
  const readings = [count, -count - 1, -count].filter((position) => kind === 'part' || position !== -1).map(segment);
  const keys = readings.map((source) => locate(source, sample)?.key);
  const choices = readings.filter((_, index) => keys[index] && keys.indexOf(keys[index]) === index);
  return choices.length > 0 ? { choices } : at(count);
}

/** The segments that pass a test. In paths of different depths, they count from the end where their values agree. */
function inSample({ sample }: Input, test: (segment: Segment) => boolean, offset = 0): Reference | undefined {
  if (sample?.kind !== 'paths') return undefined;
  const [ends, roots] = [sample.segments.filter(test), sample.fromRoot.filter(test)];
  const isEven = sample.rows.every(({ cells }) => cells.length === sample.segments.length);
  const alike = [ends, roots].find((some) => some.length === 1 && some[0]?.pattern !== 'variable');
  const found = isEven ? ends : (alike ?? (ends.length > 1 && roots.length === 1 ? roots : [...ends, ...roots]));
  const choices = found.map(({ position }) => segment(position + offset)).filter((source) => locate(source, sample));
  return choices.length > 0 ? { choices, isExact: true, isInSample: true } : undefined;
}

const loweredValues = cached(({ values }: Segment) => new Set(values.map((value) => value.toLowerCase())));

/** Whether a segment has all these values, in any case. It uses a set, as this is asked of nearly every word. */
const holds = (texts: readonly string[]) => (found: Segment) =>
  texts.every((text) => loweredValues(found).has(text.toLowerCase()));

/** The segments that a word describes by their kind, a value or their prefix: "year", "CLIENT-ACME" or "client". */
export function described(text: string, input: Input): Reference | undefined {
  const word = text.toLowerCase();
  const kind = word === 'dated' ? 'date' : word.replace(/^(?:numeric|numbered)$/, 'number');
  const isKind = /^(?:year|quarter|date|number)$/.test(kind);
  const choices = isKind && input.sample?.kind === 'paths' ? sourcesHolding(kind, input.sample) : [];
  if (choices.length > 0) return { choices, isInSample: true };
  const hasPrefix = ({ prefix }: Segment) => prefix?.replace(/[-_= ]$/, '').toLowerCase() === kind;
  return inSample(input, holds([text])) ?? inSample(input, hasPrefix);
}

/** "CLIENT" means `CLIENT-*` where the sample has that prefix. */
function prefixed(text: string, { sample }: Input): Reference {
  const isMeant = ({ prefix = '' }: Segment) =>
    [prefix, prefix.slice(0, -1)].some((form) => form.toLowerCase() === text.toLowerCase());
  const known = sample?.kind === 'paths' ? sample.segments.find(isMeant)?.prefix : undefined;
  return at(`${known ?? text.replace(/\*$/, '')}*`, true);
}

const affix = anyText.filter(Boolean).marked('pattern');
const PLACEHOLDER = /(?<=[-_=])(?:X{2,}|x{3,}|N{3,}|#+)$|<\w+>|\{\w+\}/;
const glob = affix.map((text) => {
  const pattern = text.replace(PLACEHOLDER, '*');
  return /\w/.test(pattern) && pattern.includes('*') && !pattern.includes('/') ? at(pattern, true) : undefined;
});
export const prefix = oneOf(
  translation('prefix', { affix }).map(prefixed),
  affix.map((text, input) => inSample(input, ({ prefix }) => prefix === text) && prefixed(text, input)),
).marked('segment');
const position = oneOf(
  cardinal,
  words('[-−]\\d{1,6}').map((found) => -Number(found.slice(1))),
);
export const stepping = (step: number): Reference => ({ choices: [segment(0)], step });

const values = list(anyText, 'AND_OR');
const slots = { noun, direction, cardinal, ordinal, position, affix, glob, prefix, text: anyText, values };

const byPosition = oneOf<Reference>(
  rule('counted_segment', slots, ({ means }, input) => {
    const [count, kind, from] = means.split(' ') as [string, Kind, Direction];
    return Number(count) > 0 ? counted(Number(count), kind, from, input) : undefined;
  }),
  rule('numbered_segment', slots, ({ noun: kind, position: count, direction: from }, input) => {
    const stated = from ?? (count > 0 ? directionOf(input) : undefined) ?? 'root';
    return from && count < 0 ? undefined : { ...counted(count, kind, stated, input), isExact: true };
  }),
  rule('fixed_segment', slots, ({ means }) => at(Number(means))),
  phrase([ordinal, maybe('one'), direction], ([count, , from], input) =>
    input.sample?.kind === 'paths' && !/folder|dir/i.test(input.text) ? counted(count, 'part', from, input) : undefined,
  ),
  rule('next_segment', slots, ({ means }) => stepping(Number(means))),
);

const byContent = oneOf<Reference>(
  rule('segment_by_affix', slots, ({ means, affix: said }, input) => {
    if (means === 'prefix') return prefixed(said, input);
    return means === 'suffix' || /^[-_]/.test(said) ? at(`*${said}`, true) : undefined;
  }),
  rule('segment_by_glob', slots, (found) => found.glob),
  rule('segment_after', slots, ({ affix: said, means }, input) => {
    // In `run_01.csv`, more than the number comes after `run_`.
    const isFile = ({ values }: Segment) => values.some((one) => one.startsWith(said) && /\.[a-z]/i.test(one));
    if (/^number/i.test(means) && inSample(input, isFile)) return undefined;
    return inSample(input, holds([said]), 1) ?? prefixed(said, input);
  }),
  rule('segment_by_prefix', slots, (found) => found.prefix),
  rule('segment_beside', slots, (found, input) => {
    const neighbour = described(found.text, input);
    const positions = neighbour?.choices.map((source) => Number(source.at) + Number(found.side)).filter(Boolean);
    return positions?.length ? { ...neighbour, choices: positions.map(segment) } : undefined;
  }),
  rule('segment_by_values', slots, ({ values }, input) => inSample(input, holds(values))),
  rule('described_segment', slots, ({ means }, input) => described(means, input)),
  rule('segment_holding', slots, ({ text: first, second, third }, input) => {
    const texts = [first, second, third].filter((one) => one !== undefined);
    return inSample(input, (found) => holds(texts)(found) && texts.every((one) => found.values.includes(one)));
  }),
);

const mayBeOfPaths = provided(
  ({ sample, lowered }) => sample?.kind !== 'table' || /folder|director|segment/.test(lowered),
);

const LONGEST_RUN = 12;

/** "The second and third folders". */
export const severalSegments = oneOf<Reference[]>(
  rule('segments_by_ordinal', slots, ({ means, noun: kind }, input) =>
    means.split('\n').map((count) => counted(Number(count), kind, undefined, input)),
  ),
  phrase([noun, list(position, 'AND')], ([, positions], input) =>
    directionOf(input) ? undefined : positions.map((one) => at(one, true)),
  ),
  rule('segments_at_edge', slots, ({ means, cardinal: count, noun: kind }) =>
    count > LONGEST_RUN
      ? undefined
      : Array.from({ length: count }, (_, index) => (means === 'root' ? at(index + 1) : fromEnd(count - index, kind))),
  ),
).marked('segment');

const whole = { about: byPosition, of_paths: mayBeOfPaths, by_content: byContent };
export const segmentReference = rule('segment_reference', whole, ({ about }) => about).marked('segment');
