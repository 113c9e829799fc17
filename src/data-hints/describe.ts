import { listed, type Wording } from '../toolkit.js';
import { ALL_COLUMNS, type ColumnGroup, formatExpression, type Hint, quoted, type Source } from './hint.js';
import { say } from './text.js';

export function describeSource(source: Source | ColumnGroup): Wording {
  const { kind, at } = source;
  if (kind === 'columns') return at === 'all' ? say('phrase.source.all') : say('phrase.source.columns', { type: at });
  if (kind === 'column') return say('phrase.source.column', { at: typeof at === 'string' ? quoted(at) : at });
  if (typeof at === 'string') return say('phrase.source.wildcard', { pattern: quoted(at) });
  if (at >= 0) return say('phrase.source.from_root', { at });
  if (at < -2) return say('phrase.source.up', { levels: -at - 1 });
  return say(at === -1 ? 'phrase.source.file' : 'phrase.source.parent');
}

/** A hint in plain words. */
export function describeHint(hint: Hint): Wording {
  const source = describeSource('source' in hint ? hint.source : ALL_COLUMNS);
  switch (hint.kind) {
    case 'name':
      return say('here.name', { source, field: hint.field });
    case 'type':
      return say('here.type', { source, type: say(`detail.type.${hint.type}`) });
    case 'expect':
      return say(hint.isPattern ? 'here.expect.pattern' : 'here.expect', { source, value: quoted(hint.value) });
    case 'constant':
      return say('here.constant', { field: hint.field, value: quoted(String(hint.value)) });
    case 'compute':
      return say('here.compute', { field: hint.field, formula: formatExpression(hint.expression) });
    case 'drop':
    case 'keep':
      return say(`here.${hint.kind}`, { sources: listed(hint.sources.map(describeSource), 'and') });
    case 'drop_rows':
    case 'keep_rows':
      return say(`here.${hint.kind}`, { condition: formatExpression(hint.expression) });
    case 'skip_first':
    case 'skip_last':
    case 'keep_first':
      return hint.count === 1 ? say(`here.${hint.kind}.one`) : say(`here.${hint.kind}`, { count: hint.count });
    case 'header':
      return hint.line === null ? say('here.header.none') : say('here.header', { line: hint.line });
    case 'names':
      return say('here.names', { names: listed(hint.names, 'and') });
    case 'missing':
      return say('source' in hint ? 'here.missing.within' : 'here.missing', { text: quoted(hint.text), source });
    case 'default':
      return say('here.default', { source, value: quoted(String(hint.value)) });
    case 'decimal':
      return say('here.decimal', { source, mark: quoted(hint.mark) });
    case 'years':
      return say('here.years', { source, first: hint.from, last: hint.from + 99 });
    case 'partitions':
      return say('here.partitions');
    default:
      return say(`here.${hint.kind}`, { text: quoted(hint.text) });
  }
}
