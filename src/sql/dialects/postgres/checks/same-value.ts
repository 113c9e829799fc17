import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Model } from '../../../model/model.js';
import type { Node } from '../../../model/syntax.js';
import { SERVER } from '../catalog.js';

// The server compares expressions once it has resolved them, when brackets, some casts and many spellings are gone. So two
// count as the same here if they are alike without all of those. That misses some mistakes, and reports no right query.

/** A column, or a word or symbol that matters. */
interface Term {
  node: Node;
  text: string;
}

const LEFT_OUT = new Set<string>([
  ...['(', ')', ','],
  ...[
    Kind.cast,
    Kind.as,
    Kind.CastType,
    Kind.TypeCastClause,
    Kind.SchemaName,
    Kind.interval,
    Kind.from,
    Kind.for,
    Kind.both,
  ],
]);
const SPELLINGS = new Map([
  ['!=', '<>'],
  ['btrim', 'trim'],
  ['~~', 'like'],
]);

export function termsOf(node: Node, model: Model, terms: Term[] = []): Term[] {
  const reference = model.columns.get(node);
  if (reference) {
    const { name, meaning } = reference;
    // A column that `using` shares is the same by either table's name.
    const isOwn = meaning.is === 'column' && !meaning.scope.sources.some(({ merged }) => merged?.includes(name));
    terms.push({ node, text: `${isOwn ? meaning.source.name : ''}.${name}` });
  } else if (node.rule === Kind.TypedLiteral_named) {
    if (node.textNode) termsOf(node.textNode, model, terms);
  } else if (!LEFT_OUT.has(node.rule) && !(node.rule === Kind.FunctionName && SERVER.types.get(model.names.of(node)))) {
    const text = node.children[0] ? undefined : node.text.toLowerCase().replace(/['"]/g, '');
    if (text !== undefined) terms.push({ node, text: SPELLINGS.get(text) ?? text });
    else for (const inner of node.children) termsOf(inner, model, terms);
  }
  return terms;
}

/** A text that is equal for two expressions that may be the same. */
export const outlineOf = (node: Node, model: Model) =>
  termsOf(node, model)
    .map(({ text }) => text)
    .join(' ');

/** Some expressions, kept as a tree of their terms, so that all their copies in another are found in one pass. */
export class Expressions {
  private readonly next = new Map<string, Expressions>();
  private isEnd = false;

  add(terms: readonly Term[]): void {
    let place: Expressions = this;
    for (const { text } of terms) {
      const next = place.next.get(text) ?? new Expressions();
      place.next.set(text, next);
      place = next;
    }
    place.isEnd = true;
  }

  /** The nodes of the terms that may be inside a copy of one of these. */
  coveredIn(terms: readonly Term[]): Set<Node> {
    const covered = new Set<Node>();
    let reach = 0;
    for (const [start, { node }] of terms.entries()) {
      let place: Expressions | undefined = this;
      for (let at = start; place && at < terms.length; at++) {
        place = place.next.get((terms[at] as Term).text);
        if (place?.isEnd) reach = Math.max(reach, at + 1);
      }
      if (start < reach) covered.add(node);
    }
    return covered;
  }
}
