import { type Hint, referencesOf, type Target } from './hint.js';
import { type Segment, sampleFromPaths } from './sample/paths.js';
import { columnIndex, foldName, impliedSource, type Sample } from './sample/sample.js';
import { isDateType } from './values/types.js';

// A trait is a fact about a sample's structure, such as `column:amt` or `segment -2:date`, and a hint's trigger is the
// traits that it needs. Both are saved, so their spelling is part of the store's format.

export function traitsOf(sample: Sample): string[] {
  if (sample.kind === 'table') {
    const traits = sample.columns.flatMap(({ name, type }, index) => [
      `column:${foldName(name)}`,
      `column ${index + 1}:${foldName(name)}`,
      `columns:${type}`,
      ...(isDateType(type) ? ['columns:date'] : []),
    ]);
    return [...new Set(traits)];
  }
  const traits = [...sample.segments, ...sample.fromRoot].flatMap((segment) => {
    const pattern = patternOf(segment);
    return [`segment:${pattern}`, `segment ${segment.position}:${pattern}`];
  });
  return [...new Set(traits)];
}

/** The traits of `sample` that hints need. Some, such as a constant, need none. */
export function triggerOf(hints: readonly Hint[], sample: Sample): string[] {
  const sources = hints
    .flatMap(referencesOf)
    .flatMap((one) => (one.kind === 'field' ? (impliedSource(one.name, sample) ?? []) : one));
  const traits = new Set(traitsOf(sample));
  return [...new Set(sources.map((source) => traitFor(source, sample)))].filter((trait) => traits.has(trait)).sort();
}

function traitFor({ kind, at }: Target, sample: Sample): string {
  const place = typeof at === 'number' ? `${kind} ${at}` : kind;
  if (kind === 'column' && sample.kind === 'table')
    return `${place}:${foldName(sample.columns[columnIndex(at, sample.columns)]?.name ?? '')}`;
  const segments = sample.kind === 'paths' ? [...sample.segments, ...sample.fromRoot] : [];
  const segment = segments.find(({ position }) => position === at);
  return `${place}:${segment ? patternOf(segment) : at}`;
}

/** A fixed folder such as `CLIENT-ACME` counts as its prefix, so that it matches a sample with several clients. */
function patternOf({ pattern, prefix, values: [value] }: Segment): string {
  const start = prefix ?? (pattern === 'fixed' && value ? sampleFromPaths([value]).segments[0]?.prefix : undefined);
  if (start) return `${start}*`;
  return pattern === 'fixed' || pattern === 'variable' ? 'text' : pattern;
}
