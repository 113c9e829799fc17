import { listed, type Wording } from '../toolkit.js';
import { ALL_COLUMNS, formatExpression, perKind, quoted, type Target } from './hint.js';
import { say } from './text.js';

export function describeSource(source: Target): Wording {
  const { kind, at } = source;
  if (kind === 'columns') return at === 'all' ? say('phrase.source.all') : say('phrase.source.columns', { type: at });
  if (kind === 'column') return say('phrase.source.column', { at: typeof at === 'string' ? quoted(at) : at });
  if (typeof at === 'string') return say('phrase.source.wildcard', { pattern: quoted(at) });
  if (at >= 0) return say('phrase.source.from_root', { at });
  if (at < -2) return say('phrase.source.up', { levels: -at - 1 });
  return say(at === -1 ? 'phrase.source.file' : 'phrase.source.parent');
}

/** A hint in plain words. */
export const describeHint = perKind<Wording>({
  name: (hint) => say('here.name', { source: subjectOf(hint), field: hint.field }),
  type: (hint) => say('here.type', { source: subjectOf(hint), type: say(`detail.type.${hint.type}`) }),
  expect: (hint) =>
    say(`here.expect${hint.isPattern ? '.pattern' : ''}`, { source: subjectOf(hint), value: quoted(hint.value) }),
  constant: ({ field, value }) => say('here.constant', { field, value: quoted(String(value)) }),
  compute: ({ field, expression }) => say('here.compute', { field, formula: formatExpression(expression) }),
  drop: ({ sources }) => say('here.drop', { sources: listed(sources.map(describeSource), 'and') }),
  keep: ({ sources }) => say('here.keep', { sources: listed(sources.map(describeSource), 'and') }),
  drop_rows: ({ expression }) => say('here.drop_rows', { condition: formatExpression(expression) }),
  keep_rows: ({ expression }) => say('here.keep_rows', { condition: formatExpression(expression) }),
  skip: ({ text }) => say('here.skip', { text: quoted(text) }),
  skip_from: ({ text }) => say('here.skip_from', { text: quoted(text) }),
  skip_first: ({ count }) => (count === 1 ? say('here.skip_first.one') : say('here.skip_first', { count })),
  skip_last: ({ count }) => (count === 1 ? say('here.skip_last.one') : say('here.skip_last', { count })),
  keep_first: ({ count }) => (count === 1 ? say('here.keep_first.one') : say('here.keep_first', { count })),
  header: ({ line }) => (line === null ? say('here.header.none') : say('here.header', { line })),
  names: ({ names }) => say('here.names', { names: listed(names, 'and') }),
  missing: (hint) =>
    say(`here.missing${hint.source ? '.within' : ''}`, { source: subjectOf(hint), text: quoted(hint.text) }),
  default: (hint) => say('here.default', { source: subjectOf(hint), value: quoted(String(hint.value)) }),
  decimal: (hint) => say('here.decimal', { source: subjectOf(hint), mark: quoted(hint.mark) }),
  years: (hint) => say('here.years', { source: subjectOf(hint), first: hint.from, last: hint.from + 99 }),
  delimiter: ({ text }) => say('here.delimiter', { text: quoted(text) }),
  path: ({ text }) => say('here.path', { text: quoted(text) }),
  context: ({ text }) => say('here.context', { text: quoted(text) }),
  partitions: () => say('here.partitions'),
});

const subjectOf = ({ source = ALL_COLUMNS }: { source?: Target }) => describeSource(source);
