import { Lexer } from './lexer.js';
import { Matchers, OUT_OF_FUEL, type Parts, TOO_DEEP } from './matchers.js';
import { Memos } from './memo.js';
import { Openings } from './openings.js';
import { type Expectation, Probing } from './probing.js';
import { indexOfRule, type RuleTable, ruleAt } from './rule-table.js';
import { Scanners } from './scanners.js';
import type { Shortcuts } from './shortcuts.js';
import { FAIL, type Matcher, State } from './state.js';
import type { Range, Span, TreeNode } from './tree.js';
import { Vocabulary } from './vocabulary.js';

/** A grammar, and the names of the rules that have a set part to play. */
export interface Syntax {
  grammar: RuleTable;
  /** The rule for one statement. Default: the grammar's first rule. */
  start?: string;
  /** A lexical rule that takes the text of one statement, right or wrong. Default: all text is one statement. */
  statementText?: string;
  /** A lexical rule for what ends a statement. Its first spelling is the one that fixes insert. */
  terminator?: string;
  /** A lexical rule that takes any one token. Default: the longest match of all the grammar's tokens. */
  token?: string;
  /** Rules that make a tree node only when they have more than one child, such as levels of precedence. */
  collapse?: readonly string[];
}

export interface Parse {
  tree: TreeNode;
  spans: Span[];
}

/** Either the whole text matched, or the match stopped at a token that it could not take. */
export type Match = { parse: Parse } | { parse?: undefined; stop: number; tooDeep?: Range };

/** What the grammar makes of the start of a statement. */
export interface Probe extends Parse {
  /** The text is a whole statement as it stands. */
  complete: boolean;
  expected: Expectation[];
  /** Those of the expected tokens that start a part which the statement cannot do without. */
  required: Expectation[];
}

/** Rules entered per character before a match counts as backtracking badly. */
const FUEL_PER_CHARACTER = 24;

/** Matches text against a rule table. It knows no particular language. */
export class Driver {
  readonly lexer: Lexer;
  private readonly parts: Parts;
  private readonly startRule: string;
  private readonly plain: Matcher;
  private readonly remembering: Matcher;
  private readonly skips: boolean;

  constructor(syntax: Syntax) {
    const table = syntax.grammar;
    const state = new State();
    const openings = new Openings(table);
    const memos = new Memos(state);
    const scanners = new Scanners(table, state, openings, memos);
    this.parts = {
      table,
      state,
      openings,
      memos,
      scanners,
      vocabulary: new Vocabulary(table),
      collapse: new Set(syntax.collapse),
    };
    const spaces = indexOfRule(table, 'spaces');
    const { body } = ruleAt(table, spaces);
    state.skipSpaces = scanners.rule(spaces);
    state.plainSpace = openings.single(body.op === 'star' ? body.body : { op: 'end' });
    state.otherSpace = openings.possible(body.op === 'star' ? body.body : body, false);

    this.startRule = syntax.start ?? table.start;
    const rule = indexOfRule(table, this.startRule);
    this.skips = table.rules[rule]?.syntactic === true;
    const start = (remembersAll: boolean) =>
      new Matchers(this.parts, remembersAll).build({ op: 'apply', rule }, { skips: this.skips, rest: [] });
    this.plain = start(false);
    this.remembering = start(true);
    this.lexer = new Lexer(syntax, this.parts, rule);
  }

  /** With `shortcuts`, the result has no spans for the parts that were jumped. */
  match(text: string, shortcuts?: Shortcuts): Match {
    const { state } = this.parts;
    const outcome = this.run(text, false, shortcuts);
    if (typeof outcome === 'object') return { stop: outcome.from, tooDeep: outcome };
    return outcome ? { parse: this.matched() } : { stop: state.furthest };
  }

  /** What stands for text with no tokens. */
  nothing(): Parse {
    return { tree: this.rootOf([]), spans: [] };
  }

  /** Walks to the end of `text`, and reports what could follow it. */
  probe(text: string, shortcuts?: Shortcuts): Probe {
    const complete = this.run(text, true, shortcuts) === true;
    const { expected = [], unfinished } = this.parts.state.probing ?? {};
    if (complete || !unfinished) return { ...this.matched(), complete, expected, required: complete ? [] : expected };
    return {
      tree: this.rootOf(unfinished.nodes),
      spans: unfinished.spans,
      complete,
      expected,
      required: unfinished.required,
    };
  }

  /**
   * Gives whether all of `text` matched, or else the token at which it nested too deep.
   * Most text needs no memos and is quicker without, so they are turned on only when a match runs out of fuel.
   */
  private run(text: string, probes: boolean, shortcuts: Shortcuts | undefined, remembers = false): boolean | Range {
    const { state } = this.parts;
    state.reset(text, probes ? new Probing(state) : undefined, shortcuts);
    state.fuel = remembers ? Infinity : FUEL_PER_CHARACTER * (text.length + 32);
    try {
      const end = (remembers ? this.remembering : this.plain)(0);
      if (end === FAIL) return false;
      state.look(end, this.skips);
      return state.next === text.length;
    } catch (thrown) {
      if (thrown === OUT_OF_FUEL) return this.run(text, probes, shortcuts, true);
      // A caller that is already deep in its own stack can run out before the depth guard does.
      if (thrown !== TOO_DEEP && !(thrown instanceof RangeError)) throw thrown;
      const lastToken = state.rangeFrom(state.nodeCount - 1);
      state.reset(text);
      return lastToken;
    }
  }

  private matched(): Parse {
    const { nodes, nodeCount, spans, spanCount } = this.parts.state;
    return { tree: this.rootOf(nodes.slice(0, nodeCount)), spans: spans.slice(0, spanCount) };
  }

  private rootOf(children: TreeNode[]): TreeNode {
    const [first] = children;
    if (first?.rule === this.startRule && children.length === 1) return first;
    return { rule: this.startRule, from: first?.from ?? 0, to: children.at(-1)?.to ?? 0, children };
  }
}
