import type { Expectation } from '../expected.js';
import { Node, type NodeSource } from '../node.js';
import type { Span, TreeNode } from '../tree.js';
import type { Checkpoint, Frame } from './steps.js';

/** The tree and spans of text that stops short. Whatever is unfinished runs to the end of the text. */
export interface Unfinished {
  nodes: TreeNode[];
  spans: Span[];
}

/** Watches a match run into the end of the text, and records what it wanted there. */
export class Probing {
  readonly expected: Expectation[] = [];
  /** For each branch that stopped short and has not lost to another: the tokens that could start what it needs. */
  readonly needs: (readonly Expectation[])[] = [];
  /** The tree of the first such branch. */
  unfinished: Unfinished | undefined = undefined;
  /** The present branch has matched `end`. */
  hasEnded = false;
  /** The machine as it was when it first came to the end. */
  checkpoint: Checkpoint | undefined = undefined;
  /** How many scopes would be around the first use of a name that is expected. */
  scopeDepth: number | undefined = undefined;

  constructor(readonly source: NodeSource) {}

  /** The part in `frame` has matched up to the end, so the branches in it that stopped short have lost. */
  reached(frame: Frame | undefined, expected: readonly Expectation[]): void {
    const kept = frame?.needCount ?? 0;
    while (this.needs.length > kept) this.needs.pop();
    if (!this.hasEnded) for (const expectation of expected) this.expected.push(expectation);
  }

  noteUse({ scopes }: Expectation, frames: readonly Frame[]): void {
    this.scopeDepth ??= scopes + frames.filter(({ step }) => step.closes === 'scope').length;
  }
}

/** Closes the open `frames` at the end of the text. It changes the lists that it is given. */
export function closedAt(source: NodeSource, to: number, frames: readonly Frame[], trees: Unfinished): Unfinished {
  const { nodes, spans } = trees;
  for (let index = frames.length - 1; index >= 0; index--) {
    const { step, nodeCount } = frames[index] as Frame;
    const { closes, name } = step;
    const base = nodeCount - step.back;
    const from = nodes[base]?.from;
    if (from === undefined) continue;
    if (closes === 'form' || closes === 'concept' || closes === 'scope') spans.push({ kind: closes, name, from, to });
    else if (closes === 'node') nodes.push(new Node(source, name, step.kindId, from, to, nodes.splice(base)));
  }
  return { nodes, spans };
}
