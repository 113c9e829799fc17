import { listed, type ParsedStatement, type TreeNode, type Wording } from '../../toolkit.js';
import { say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import type { Scope, Source } from '../scope/scope.js';
import { descendants, nameOf, textOf } from '../tree.js';

/** Says what a clause does in the user's own names, or nothing if the statement does not give them. */
export type Teller = (clause: Clause) => Wording | undefined | false | '';

const LONGEST_TEXT = 80;

/** The clause at the cursor, and what is around it. */
export class Clause {
  readonly statement: ParsedStatement;

  constructor(
    readonly node: TreeNode,
    /** Innermost first. */
    readonly around: TreeNode[],
    readonly resolution: Resolution,
  ) {
    this.statement = resolution.statement;
  }

  /** The scope of the query or statement that the clause belongs to. */
  get scope(): Scope | undefined {
    const own = this.around.map((node) =>
      node.rule === 'Select' ? node.children.findLast(({ rule }) => rule === 'SelectCore') : node,
    );
    return own.map((node) => this.resolution.scopeOf(node)).find((scope) => scope !== undefined);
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

  /** The first name with this rule under `node`. */
  name(rule: string, node = this.node): string | undefined {
    return this.names(rule, node)[0];
  }

  names(rule: string, node = this.node): string[] {
    const nodes = descendants(node, rule);
    return nodes.some(({ from }) => this.statement.isGuessed(from))
      ? []
      : nodes.map((name) => nameOf(this.statement, name));
  }

  /** The user's own text for a node, unless it is too long for a sentence. */
  text(node: TreeNode | undefined): string | undefined {
    const text =
      node && node.to - node.from < 10 * LONGEST_TEXT ? textOf(this.statement, node).replace(/\s+/g, ' ') : '';
    return text && text.length <= LONGEST_TEXT ? text : undefined;
  }

  texts(nodes: TreeNode[]): Wording | undefined {
    const texts = nodes.flatMap((node) => this.text(node) ?? []);
    return nodes.length > 0 && texts.length === nodes.length ? listed(texts, 'and') : undefined;
  }
}

export function namesOf(sources: readonly Source[], byAlias = false): Wording | undefined {
  const names = sources.map(({ name, relation }) => (byAlias ? name : relation.name || name));
  return names.length > 0 && names.every(Boolean) ? listed([...new Set(names)], 'and') : undefined;
}
