import { excerpt, type Wording } from '../../toolkit.js';
import { ARITIES, type Expression, formatExpression, type Hint, partsOf, quoted } from '../hint.js';
import { patternMistake } from '../patterns.js';
import { error, type Issue, warning } from '../problem.js';
import { commonest, usedWidth } from '../sample/csv.js';
import { delimiterIn } from '../sample/layout.js';
import { type PathSample, partitionParts, placeholdersIn, templateParts } from '../sample/paths.js';
import type { Sample } from '../sample/sample.js';
import { cachedTexts, skipTest } from '../sample/skipping.js';
import type { TableSample } from '../sample/table.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';

const FOR_TABLES: Hint['kind'][] = ['header', 'delimiter', 'names', 'decimal', 'years'];
const FOR_PATHS: Hint['kind'][] = ['path', 'partitions'];
/** The limit of `skip last`, which holds that many rows in memory until the file ends. */
const MOST_LAST_ROWS = 100_000;

/**
 * The checks that a hint must pass before it can be used to read rows: those on its patterns, its calls and the layout.
 * `sample` has already been laid out by it, as far as possible.
 */
export function usabilityIssues(hint: Hint, sample: Sample | undefined): Issue[] {
  if ('expression' in hint) return callIssues(hint.expression);
  if (hint.kind === 'expect' && hint.isPattern) return patternIssues(hint.value);
  if (hint.kind === 'skip_from') return patternIssues(hint.text);
  if (hint.kind === 'skip') return skipIssues(hint, sample);
  if (sample && isForOtherKind(hint, sample))
    return [error(say(`message.data.wrong_wizard.${sample.kind}.hint`, { hint: formatHint(hint) }))];
  const mistake =
    ownMistake(hint) ?? (sample?.kind === 'table' ? tableMistake(hint, sample) : sample && pathMistake(hint, sample));
  return mistake ? [error(mistake)] : [];
}

function skipIssues(hint: { text: string }, sample: Sample | undefined): Issue[] {
  const issues = patternIssues(hint.text);
  const skipsAll =
    issues.length === 0 && sample?.rows.length && sample.rows.every(skipTest([hint], sample, cachedTexts));
  return skipsAll ? [warning(say('message.data.skips_all', { pattern: quoted(hint.text) }))] : issues;
}

function patternIssues(pattern: string): Issue[] {
  const reason = patternMistake(pattern);
  return reason ? [error(say('message.data.bad_pattern', { pattern: quoted(pattern), reason }))] : [];
}

/** What is wrong with the calls in an expression, whatever the data. */
function callIssues(expression: Expression): Issue[] {
  return partsOf(expression).flatMap((part) => {
    if (part.kind !== 'call') return [];
    const { name, operands } = part;
    const [fewest, most] = ARITIES[name];
    const [, pattern] = operands;
    const takesPattern = name === 'matches' || name === 'extract';
    const isWrong = operands.length < fewest || operands.length > most || (takesPattern && pattern?.kind !== 'text');
    const usage = say(`detail.function.${name}`);
    if (isWrong) return error(say('message.data.bad_call', { call: excerpt(formatExpression(part)), usage }));
    return takesPattern && pattern?.kind === 'text' ? patternIssues(pattern.text) : [];
  });
}

export function isForOtherKind({ kind }: Hint, sample: Sample): boolean {
  return (sample.kind === 'table' ? FOR_PATHS : FOR_TABLES).includes(kind);
}

function ownMistake(hint: Hint): Wording | undefined {
  const { kind } = hint;
  if (kind === 'header' && hint.line === 0) return say('message.data.bad_layout.zero');
  if (kind === 'delimiter' && !delimiterIn(hint.text))
    return say('message.data.bad_layout.delimiter', { text: quoted(hint.text) });
  if (kind === 'decimal' && !/^[.,]$/.test(hint.mark))
    return say('message.data.bad_layout.decimal', { text: quoted(hint.mark) });
  if (kind === 'years' && !(hint.from >= 1000 && hint.from <= 9900)) return say('message.data.bad_layout.years');
  if (kind === 'skip_last' && hint.count > MOST_LAST_ROWS)
    return say('message.data.too_long.last', { limit: MOST_LAST_ROWS });
  if (kind !== 'names' && kind !== 'path') return undefined;
  const names = kind === 'names' ? hint.names : placeholdersIn(hint.text);
  if (names.length === 0 || names.includes('')) return say(`message.data.bad_layout.unnamed.${kind}`);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  return twice === undefined ? undefined : say('message.data.bad_layout.twice', { name: quoted(twice) });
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
