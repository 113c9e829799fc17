import { listed, nearMisses } from '../../toolkit.js';
import { formatSource, quoted, type Source } from '../hint.js';
import { error, type Issue } from '../problem.js';
import { locate, type Sample } from '../sample/sample.js';
import { say } from '../text.js';

const MOST_NAMES_LISTED = 12;

/** Why there is no such segment or column, if there is none. */
export function unknownSource(source: Source, sample: Sample | undefined): Issue | undefined {
  const { kind, at } = source;
  const written = formatSource(source);
  if (at === 0)
    return error(say(`message.data.${kind === 'column' ? 'unknown_column' : 'segment_out_of_bounds'}.zero`));
  if (!sample || locate(source, sample)) return undefined;
  if ((kind === 'column') !== (sample.kind === 'table'))
    return error(say(`message.data.wrong_wizard.${sample.kind}`, { source: written }));

  if (sample.kind === 'paths') {
    const depth = sample.segments.length;
    const about = { source: written, depth, path: sample.rows.find(({ cells }) => cells.length === depth)?.path ?? '' };
    return error(say(`message.data.segment_out_of_bounds${typeof at === 'number' ? '' : '.pattern'}`, about));
  }
  const names = sample.columns.map(({ name }) => name);
  if (typeof at === 'string') return unknownName(at, names, 'column');
  return error(say('message.data.unknown_column.position', { position: at, count: names.length }));
}

export function unknownName(name: string, names: readonly string[], kind: 'column' | 'field'): Issue {
  const words = (text: string) => text.toLowerCase().split(/[\s_-]+/);
  const sharesWord = (other: string) => words(other).some((word) => word.length > 2 && words(name).includes(word));
  const [meant] = nearMisses(name, names);
  const likely = meant === undefined ? names.filter(sharesWord) : [meant];
  const offered = likely.length > 0 ? likely : names;
  const more = offered.length - MOST_NAMES_LISTED;
  const first = offered.slice(0, MOST_NAMES_LISTED).map(quoted);
  const items = more > 0 ? [...first, say('phrase.more_names', { count: more })] : first;
  const repair =
    likely.length > 0
      ? say('phrase.did_you_mean', { names: listed(items, 'or') })
      : say('phrase.there_are', { names: more > 0 ? listed(items, 'and') : items });
  const message = say(`message.data.unknown_column${kind === 'field' ? '.field' : ''}`, { name: quoted(name), repair });
  return { message, ...(meant !== undefined && { respelling: { written: name, meant } }) };
}
