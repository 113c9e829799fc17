import type { Wording } from '../toolkit.js';
import { type ColumnGroup, formatExpression, type Hint, quoted, type Source } from './hint.js';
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
  switch (hint.kind) {
    case 'name':
      return say('here.name', { source: describeSource(hint.source), field: hint.field });
    case 'type':
      return say('here.type', { source: describeSource(hint.source), type: say(`detail.type.${hint.type}`) });
    case 'expect':
      return say('here.expect', { source: describeSource(hint.source), value: quoted(hint.value) });
    case 'constant':
      return say('here.constant', { field: hint.field, value: quoted(String(hint.value)) });
    case 'compute':
      return say('here.compute', { field: hint.field, formula: formatExpression(hint.expression) });
    default:
      return say(`here.${hint.kind}`, { text: quoted(hint.text) });
  }
}
