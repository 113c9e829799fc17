import type { Wording } from '../../toolkit.js';
import { type Hint, quoted } from '../hint.js';
import { commonest, usedWidth } from '../sample/csv.js';
import { delimiterIn } from '../sample/layout.js';
import { partitionParts, placeholdersIn, templateParts } from '../sample/path-parts.js';
import type { PathSample } from '../sample/paths.js';
import type { Sample } from '../sample/sample.js';
import type { TableSample } from '../sample/table.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';

const FOR_TABLES: Hint['kind'][] = ['header', 'delimiter', 'names', 'decimal', 'years'];
const FOR_PATHS: Hint['kind'][] = ['path', 'partitions'];
/** The limit of `skip last`, which holds that many rows in memory until the file ends. */
const MOST_LAST_ROWS = 100_000;

/** Why a hint on the layout cannot be followed. `sample` has already been laid out by it, as far as possible. */
export function layoutMistake(hint: Hint, sample: Sample | undefined): Wording | undefined {
  if (sample && isForOtherKind(hint, sample))
    return say(`message.data.wrong_wizard.${sample.kind}.hint`, { hint: formatHint(hint) });
  const own = ownMistake(hint);
  return own ?? (sample && (sample.kind === 'table' ? tableMistake(hint, sample) : pathMistake(hint, sample)));
}

export function isForOtherKind({ kind }: Hint, sample: Sample): boolean {
  return (sample.kind === 'table' ? FOR_PATHS : FOR_TABLES).includes(kind);
}

function ownMistake(hint: Hint): Wording | undefined {
  switch (hint.kind) {
    case 'header':
      return hint.line === 0 ? say('message.data.bad_layout.zero') : undefined;
    case 'delimiter':
      return delimiterIn(hint.text) ? undefined : say('message.data.bad_layout.delimiter', { text: quoted(hint.text) });
    case 'decimal':
      return /^[.,]$/.test(hint.mark) ? undefined : say('message.data.bad_layout.decimal', { text: quoted(hint.mark) });
    case 'years':
      return hint.from >= 1000 && hint.from <= 9900 ? undefined : say('message.data.bad_layout.years');
    case 'skip_last':
      return hint.count > MOST_LAST_ROWS ? say('message.data.too_long.last', { limit: MOST_LAST_ROWS }) : undefined;
    case 'names':
    case 'path': {
      const names = hint.kind === 'names' ? hint.names : placeholdersIn(hint.text);
      if (names.length === 0 || names.includes('')) return say(`message.data.bad_layout.unnamed.${hint.kind}`);
      const twice = names.find((name, index) => names.indexOf(name) < index);
      return twice === undefined ? undefined : say('message.data.bad_layout.twice', { name: quoted(twice) });
    }
    default:
      return undefined;
  }
}

function tableMistake(hint: Hint, { first, rows, options, dialect }: TableSample): Wording | undefined {
  const isOnLine = (line: number) => first.line === line && (dialect.preamble ?? 0) === line - 1;
  if (hint.kind === 'header' && hint.line !== null && !isOnLine(hint.line))
    return say('message.data.bad_layout.header', { line: hint.line });
  if (hint.kind === 'delimiter' && dialect.delimiter !== delimiterIn(hint.text))
    return say('message.data.bad_layout.unsplit', { text: quoted(hint.text) });
  if (hint.kind !== 'names') return undefined;
  const all = [first, ...rows];
  const width = commonest(all.map(usedWidth));
  const count = hint.names.length;
  if (count < width || all.every(({ cells }) => cells.length < count))
    return say('message.data.bad_layout.names', { count, width });
  return options.header === undefined ? say('message.data.no_header.names', { line: first.line }) : undefined;
}

function pathMistake(hint: Hint, sample: PathSample): Wording | undefined {
  const path = sample.rows[0]?.path ?? '';
  if (hint.kind === 'partitions' && partitionParts(sample).length === 0)
    return say('message.data.segment_out_of_bounds.partitions', { path });
  if (hint.kind !== 'path') return undefined;
  const [[, valueIn] = []] = templateParts(hint.text);
  if (sample.rows.some(({ cells }) => valueIn?.(cells) !== undefined)) return undefined;
  return say('message.data.segment_out_of_bounds.template', { template: quoted(hint.text), path });
}
