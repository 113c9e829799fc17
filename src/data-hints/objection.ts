import { listed, nearMisses } from '../toolkit.js';
import { formatSource, quoted, type Source } from './hint.js';
import type { Issue } from './problem.js';
import { locate, type Sample } from './sample.js';
import { say } from './text.js';

const MOST_NAMES_LISTED = 12;

/** Why there is no such segment or column, if there is none. */
export function absence(source: Source, sample: Sample | undefined): Issue | undefined {
  const { kind, at } = source;
  const written = formatSource(source);
  if (at === 0)
    return {
      message: say(kind === 'column' ? 'message.data.unknown_column.zero' : 'message.data.segment_out_of_bounds.zero'),
    };
  if (!sample || locate(source, sample)) return undefined;
  if ((kind === 'column') !== (sample.kind === 'table'))
    return { message: say(`message.data.wrong_wizard.${sample.kind}`, { source: written }) };

  if (sample.kind === 'paths') {
    const depth = sample.segments.length;
    const path = sample.rows.find(({ cells }) => cells.length === depth)?.path ?? '';
    return typeof at === 'number'
      ? { message: say('message.data.segment_out_of_bounds', { source: written, depth, path }) }
      : { message: say('message.data.segment_out_of_bounds.pattern', { source: written, path }) };
  }
  const names = sample.columns.map(({ name }) => name);
  if (typeof at === 'string') return unknownName(at, names, 'column');
  return { message: say('message.data.unknown_column.position', { position: at, count: names.length }) };
}

export function unknownName(name: string, names: readonly string[], kind: 'column' | 'field'): Issue {
  const words = (text: string) => text.toLowerCase().split(/[\s_-]+/);
  const sharesWord = (other: string) => words(other).some((word) => word.length > 2 && words(name).includes(word));
  const [meant] = nearMisses(name, names);
  const likely = meant === undefined ? names.filter(sharesWord) : [meant];
  const shown = (some: readonly string[]) => [
    ...some.slice(0, MOST_NAMES_LISTED).map(quoted),
    ...(some.length > MOST_NAMES_LISTED ? [say('phrase.more_names', { count: some.length - MOST_NAMES_LISTED })] : []),
  ];
  const repair =
    likely.length > 0
      ? say('phrase.did_you_mean', { names: listed(shown(likely), 'or') })
      : say('phrase.there_are', {
          names: names.length > MOST_NAMES_LISTED ? listed(shown(names), 'and') : shown(names),
        });
  return {
    message: say(kind === 'column' ? 'message.data.unknown_column' : 'message.data.unknown_column.field', {
      name: quoted(name),
      repair,
    }),
    ...(meant !== undefined && { respelling: { written: name, meant } }),
  };
}
