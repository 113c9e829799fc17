import { type Alternative, Dispatch } from './dispatch.js';
import type { Memos } from './memo.js';
import type { Guard, Openings } from './openings.js';
import { type Expression, type MarkKind, type Rule, type RuleTable, ruleAt } from './rule-table.js';
import type { Scanners } from './scanners.js';
import { FAIL, type Matcher, type State } from './state.js';
import { NO_CHILDREN } from './tree.js';
import type { Vocabulary } from './vocabulary.js';

export const DEEPEST_NESTING = 100;
/** Different kinds of nesting each count their own levels. This bounds them together, to keep the stack safe. */
const MOST_OPEN_RULES = 2400;

/** Thrown to abandon a match that nests past a limit. */
export const TOO_DEEP = Symbol('too deep');
/** Thrown when a match has backtracked so much that it should start again with memos. */
export const OUT_OF_FUEL = Symbol('out of fuel');

export interface Parts {
  table: RuleTable;
  state: State;
  openings: Openings;
  scanners: Scanners;
  vocabulary: Vocabulary;
  memos: Memos;
  /** Rules that make a node only when they have more than one child. */
  collapse: ReadonlySet<string>;
}

/** Where an expression stands: whether spaces are skipped there, and what follows it in its rule. */
interface Place {
  skips: boolean;
  rest: readonly Expression[];
}

interface Step {
  match: Matcher;
  /** For a part that is optional or forbidden: what it can start with. An absent one costs no call. */
  onlyIf: Guard | undefined;
}

/** Builds the matchers for everything larger than a token. They make the tree and the spans. */
export class Matchers {
  private readonly byRule = new Map<number, Matcher>();
  private readonly state: State;

  constructor(
    private readonly parts: Parts,
    private readonly remembersAll: boolean,
  ) {
    this.state = parts.state;
  }

  build(expression: Expression, place: Place): Matcher {
    const { skips } = place;
    switch (expression.op) {
      case 'sequence':
        return this.sequence(expression.items, place);
      case 'choice':
        return this.choice(expression.items, place);
      case 'optional':
        return this.repeat(expression.body, 1, place);
      case 'star':
        return this.repeat(expression.body, Infinity, { skips, rest: [] });
      case 'plus':
        return this.sequence([expression.body, { op: 'star', body: expression.body }], place);
      case 'not':
      case 'ahead':
        return this.lookahead(this.build(expression.body, { skips, rest: [] }), expression.op === 'ahead');
      case 'lexical':
        return this.build(expression.body, { ...place, skips: false });
      case 'nested':
        return this.nested(this.build(expression.body, place));
      case 'mark':
        return this.mark(expression.kind, expression.name, this.build(expression.body, place), skips);
      case 'apply':
        return this.parts.vocabulary.isToken(expression)
          ? this.token(expression, place)
          : this.rule(expression.rule, place);
      default:
        return this.token(expression, place);
    }
  }

  private token(expression: Expression, { skips, rest }: Place): Matcher {
    const { state } = this;
    const scan = this.parts.scanners.build(expression);
    const guard = this.guard(expression, skips);
    const token = this.parts.vocabulary.token(expression, scan, rest);
    const { rule } = token;
    return (at) => {
      if (!state.allows(guard, at, skips)) return FAIL;
      const from = state.next;
      if (from === state.text.length) state.probing?.expect(token);
      const to = scan(from);
      if (to > from) state.nodes[state.nodeCount++] = { rule, from, to, children: NO_CHILDREN };
      return to;
    };
  }

  private rule(index: number, place: Place): Matcher {
    const rule = ruleAt(this.parts.table, index);
    const { body, syntactic = false, leftRecursive, recursive } = rule;
    // A rule that only passes on to others needs no matcher of its own, which saves time and stack.
    if (rule.passesOn && place.skips && !leftRecursive) return this.build(body, place);

    const key = place.skips ? index : ~index;
    let match = this.byRule.get(key);
    if (!match) {
      match = this.sequence(
        body.op === 'sequence' ? body.items : [body],
        { skips: syntactic, rest: [] },
        rule,
        place.skips,
      );
      if (leftRecursive || (recursive && this.remembersAll)) match = this.parts.memos.remember(match);
      this.byRule.set(key, match);
    }
    return match;
  }

  /** A sequence, or the whole of a `rule`: one closure serves for both, as stack frames limit how deep text can nest. */
  private sequence(items: Expression[], { skips, rest }: Place, rule?: Rule, skipsFirst = false): Matcher {
    const { state } = this;
    const nodeName = rule && !rule.passesOn && !rule.parameterised ? rule.name : undefined;
    const fewestChildren = nodeName && this.parts.collapse.has(nodeName) ? 2 : 1;
    const weight = rule?.recursive ? 1 : 0;
    let steps: Step[] | undefined;

    return (start) => {
      steps ??= this.steps(items, skips, rest);
      let at = start;
      if (skipsFirst) {
        state.look(at, true);
        at = state.next;
      }
      const known = nodeName && state.shortcuts?.find(nodeName, at);
      if (known) {
        state.nodes[state.nodeCount++] = known;
        return known.to;
      }

      const { nodeCount, spanCount, probing } = state;
      const unfinished = probing?.unfinished;
      state.depth += weight;
      state.fuel -= weight;
      if (state.depth > MOST_OPEN_RULES) throw TOO_DEEP;
      if (state.fuel < 0) throw OUT_OF_FUEL;
      if (nodeName) probing?.enter(fewestChildren > 1 ? 'collapsing rule' : 'rule', nodeName);

      for (let index = 0; index < steps.length && at !== FAIL; index++) {
        const { match, onlyIf } = steps[index] as Step;
        if (onlyIf !== undefined && !state.allows(onlyIf, at, skips)) continue;
        const expected = probing ? probing.expected.length : 0;
        const end = match(at);
        if (probing) {
          if (end !== FAIL) probing.advanced(end, skips, unfinished);
          else if (state.nodeCount > nodeCount) probing.stopped(at, skips, expected);
        }
        at = end;
      }

      state.depth -= weight;
      if (nodeName) probing?.leave();
      if (at === FAIL) {
        state.nodeCount = nodeCount;
        state.spanCount = spanCount;
      } else if (nodeName && state.nodeCount - nodeCount >= fewestChildren) {
        state.closeNode(nodeName, nodeCount);
      }
      return at;
    };
  }

  private steps(items: Expression[], skips: boolean, rest: readonly Expression[]): Step[] {
    return items.map((item, index) => ({
      match: this.build(item, { skips, rest: [...items.slice(index + 1), ...rest] }),
      onlyIf:
        item.op === 'optional' || item.op === 'star' || item.op === 'not' ? this.guard(item.body, skips) : undefined,
    }));
  }

  private choice(items: Expression[], place: Place): Matcher {
    const { state } = this;
    const { skips } = place;
    const dispatch = new Dispatch(items, (item) => this.build(item, place), this.parts.openings, skips);
    return (at) => {
      const allowed = dispatch.allowedBy(state.look(at, skips));
      const secondClass = state.second;
      let end = FAIL;
      for (let index = 0; index < allowed.length && end === FAIL; index++) {
        const { match, second } = allowed[index] as Alternative;
        if (second[secondClass]) end = match(at);
      }
      return end;
    };
  }

  private guard(expression: Expression, skips: boolean): Guard {
    const { openings } = this.parts;
    return { first: openings.possible(expression, skips), second: openings.possibleSecond(expression, skips) };
  }

  private repeat(body: Expression, most: number, place: Place): Matcher {
    const { state } = this;
    const { skips } = place;
    const guard = this.guard(body, skips);
    let match: Matcher | undefined;
    return (start) => {
      let at = start;
      for (let count = 0; count < most && state.allows(guard, at, skips); count++) {
        match ??= this.build(body, place);
        const end = match(at);
        if (end <= at) break;
        at = end;
      }
      return at;
    };
  }

  private lookahead(match: Matcher, wanted: boolean): Matcher {
    const { state } = this;
    return (at) => {
      const { nodeCount, spanCount, furthest, probing } = state;
      // What must not come next is not expected, and how far it got is no progress.
      if (!wanted) state.probing = undefined;
      const matched = match(at) !== FAIL;
      state.nodeCount = nodeCount;
      state.spanCount = spanCount;
      if (!wanted && (probing || state.furthest > furthest)) {
        state.probing = probing;
        state.furthest = furthest;
        state.forgetLook();
        if (matched) state.look(at, true);
      }
      return matched === wanted ? at : FAIL;
    };
  }

  private nested(match: Matcher): Matcher {
    const { state } = this;
    let run = 0;
    let levels = 0;
    return (at) => {
      if (run !== state.run) levels = 0;
      run = state.run;
      if (++levels > DEEPEST_NESTING) throw TOO_DEEP;
      const end = match(at);
      levels--;
      return end;
    };
  }

  private mark(kind: MarkKind, name: string, match: Matcher, skips: boolean): Matcher {
    const { state } = this;
    return (at) => {
      const { nodeCount, probing } = state;
      state.look(at, skips);
      probing?.enter(kind, name);
      const end = match(state.next);
      probing?.leave();
      if (kind !== 'hinted' && state.nodeCount > nodeCount) {
        const { from, to } = state.rangeFrom(nodeCount);
        state.spans[state.spanCount++] = { kind, name, from, to };
      }
      return end;
    };
  }
}
