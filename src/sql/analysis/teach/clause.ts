import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Names } from '../../../generated/sql-nodes.js';
import { listed, type Wording } from '../../../toolkit.js';
import type { Model } from '../../model/model.js';
import type { Scope, Source } from '../../model/scope.js';
import { coresOf, type Node, type NodeOf } from '../../model/syntax.js';
import { say } from '../say.js';

/** Says what a clause does in the user's own names, or nothing if the statement does not give them. */
export type Describer = (clause: Clause) => Wording | undefined | false | '';
export type Topics = { readonly [Topic in Names['topic']]?: Describer };

const LONGEST_TEXT = 80;

/** The clause at the cursor, and what is around it. */
export class Clause {
  constructor(
    /** Its own node, and then those around it from the innermost on. */
    readonly path: [Node, ...Node[]],
    readonly model: Model,
  ) {}

  get node(): Node {
    return this.path[0];
  }

  /** The clause's own node, or else the nearest around it, that has one of these kinds. */
  find<Rule extends Node['rule']>(...rules: Rule[]): NodeOf<Rule> | undefined {
    return this.path.find((node): node is NodeOf<Rule> => rules.includes(node.rule as Rule));
  }

  /** The scope of the query or statement that the clause belongs to. */
  get scope(): Scope | undefined {
    const owners = this.path.slice(1).map((node) => (node.rule === Kind.Select ? coresOf(node).at(-1) : node));
    return owners.map((node) => this.model.scopeOf(node)).find(Boolean);
  }

  /** The table that the statement defines or changes. */
  get target(): string | undefined {
    return this.scope?.target?.relation.name;
  }

  /** What the rows are rows of: the one table, or all that are joined. */
  get tables(): Wording | undefined {
    const sources = this.scope?.sources ?? [];
    const tables = namesOf(sources);
    return tables && sources.length > 1 ? say('phrase.joined', { tables }) : tables;
  }

  name(node: Node | undefined): string | undefined {
    return node && this.names([node])[0];
  }

  /** None, if any is only guessed at. */
  names(nodes: readonly Node[] = []): string[] {
    return nodes.some(({ from }) => this.model.statement.isGuessed(from)) ? [] : nodes.map(this.model.names.of);
  }
}

/** The user's own text for a node, unless it is too long for a sentence. */
export function textOf(node: Node | undefined): string | undefined {
  const text = node && node.to - node.from < 10 * LONGEST_TEXT ? node.text.replace(/\s+/g, ' ') : '';
  return text && text.length <= LONGEST_TEXT ? text : undefined;
}

export function textsOf(nodes: readonly (Node | undefined)[] = []): Wording | undefined {
  const texts = nodes.flatMap((node) => textOf(node) ?? []);
  return nodes.length > 0 && texts.length === nodes.length ? listed(texts, 'and') : undefined;
}

export function namesOf(sources: readonly Source[], byAlias = false): Wording | undefined {
  const names = sources.map(({ name, relation }) => (byAlias ? name : relation.name || name));
  return names.length > 0 && names.every(Boolean) ? listed([...new Set(names)], 'and') : undefined;
}
