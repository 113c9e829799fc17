import { memoize } from '../memoize.js';
import { type Expression, type RuleTable, ruleAt } from '../rule-table.js';
import { CHARACTER_LOOKAHEADS, END, type Lookahead, NON_ASCII } from './classes.js';
import { FAIL, type Terminal, testOf } from './terminals.js';

/** The offset in a lookahead at which an expression is certain to end, or one of these two. */
export type Outcome = number;
export const NEVER = -1;
const MAYBE = -2;

/** Works out from a class alone whether an expression matches, so that the machine need not try it on the text. */
export class Outcomes {
  private readonly ofRules = memoize((_: Lookahead) => new Map<number, Outcome>());
  private readonly commonOutcomes = new Map<readonly number[], Map<Expression | number, Outcome>>();

  constructor(private readonly table: RuleTable) {}

  ofCharacter(expression: Expression, code: number, skips = false): Outcome {
    return this.of(expression, CHARACTER_LOOKAHEADS[code] as Lookahead, skips);
  }

  /** `skips` is whether spaces are skipped where the expression stands. */
  of(expression: Expression, lookahead: Lookahead, skips: boolean, at = 0): Outcome {
    if (skips && at > 0) return MAYBE;
    switch (expression.op) {
      case 'sequence':
        return this.ofSequence(expression.items, lookahead, skips, at);
      case 'choice':
        return this.ofChoice(expression, lookahead, skips, at);
      case 'star':
        return this.ofStar(expression.body, lookahead, skips, at);
      case 'plus':
        return this.ofSequence([expression.body, { op: 'star', body: expression.body }], lookahead, skips, at);
      case 'optional':
      case 'not':
      case 'ahead': {
        const body = this.of(expression.body, lookahead, skips, at);
        if (body === MAYBE) return MAYBE;
        if (expression.op === 'optional') return body === NEVER ? at : body;
        return (body === NEVER) === (expression.op === 'not') ? at : NEVER;
      }
      case 'nested':
      case 'mark':
        return this.of(expression.body, lookahead, skips, at);
      // Where the skipping of spaces changes, the next character is no longer the same one.
      case 'lexical':
        return skips ? MAYBE : this.of(expression.body, lookahead, false, at);
      case 'apply':
        return this.ofRule(expression.rule, lookahead, skips, at);
      default:
        return ofTerminal(expression, lookahead, at);
    }
  }

  private ofRule(index: number, lookahead: Lookahead, skips: boolean, at: number): Outcome {
    const { body, syntactic = false, leftRecursive } = ruleAt(this.table, index);
    if (leftRecursive || (syntactic && !skips)) return MAYBE;
    if (at > 0) return this.of(body, lookahead, syntactic, at);
    const known = this.ofRules(lookahead);
    let outcome = known.get(index);
    if (outcome === undefined) {
      outcome = this.of(body, lookahead, syntactic);
      known.set(index, outcome);
    }
    return outcome;
  }

  private ofSequence(items: readonly Expression[], lookahead: Lookahead, skips: boolean, start: number): Outcome {
    if (lookahead.word && start === 0 && this.isKeyword(items, lookahead.word, skips)) return NEVER;
    let at = start;
    for (let index = 0; index < items.length && at >= 0; index++)
      at = this.of(items[index] as Expression, lookahead, skips, at);
    return at;
  }

  /** Whether a sequence is a keyword's text and then a guard against more letters, as in `"if" ~letter`. */
  private isKeyword([first, second]: readonly Expression[], word: NonNullable<Lookahead['word']>, skips: boolean) {
    if (skips || first?.op !== 'text' || second?.op !== 'not') return false;
    return word.keywords.has(first.text.toLowerCase()) && this.common(second.body, word.characters) >= 0;
  }

  private ofChoice(
    choice: Expression & { items: Expression[] },
    lookahead: Lookahead,
    skips: boolean,
    at: number,
  ): Outcome {
    let outcome = NEVER;
    for (let index = 0; index < choice.items.length && outcome === NEVER; index++)
      outcome = this.of(choice.items[index] as Expression, lookahead, skips, at);
    // Each alternative may take only one of the two cases of a letter.
    const cases = lookahead.places[at];
    const isLetterOfKeyword = cases?.length === 2 && at < lookahead.places.length - 1;
    return outcome === MAYBE && isLetterOfKeyword && !skips && this.common(choice, cases) === 1 ? at + 1 : outcome;
  }

  private ofStar(body: Expression, lookahead: Lookahead, skips: boolean, start: number): Outcome {
    for (let at = start; ; ) {
      if (lookahead.word && at === 1 && !skips)
        return this.common(body, lookahead.word.characters) === 1 && this.of(body, lookahead, false, 2) === NEVER
          ? 2
          : MAYBE;
      const end = this.of(body, lookahead, skips, at);
      if (end === MAYBE) return MAYBE;
      if (end <= at) return at;
      at = end;
    }
  }

  /** The outcome that a lexical expression has on each of these characters, if they all have the same. */
  private common(expression: Expression, codes: readonly number[]): Outcome {
    const known = this.commonOutcomes.get(codes) ?? new Map<Expression | number, Outcome>();
    const key = expression.op === 'apply' ? expression.rule : expression;
    if (!known.has(key)) {
      const [only = MAYBE, other] = new Set(codes.map((code) => this.ofCharacter(expression, code)));
      this.commonOutcomes.set(codes, known.set(key, other === undefined ? only : MAYBE));
    }
    return known.get(key) ?? MAYBE;
  }
}

function ofTerminal(terminal: Terminal, { places, word }: Lookahead, start: number): Outcome {
  const length = terminal.op === 'text' ? terminal.text.length : 1;
  let isCertain = true;
  for (let index = 0; index < length; index++) {
    const codes = places[start + index];
    if (!codes || (word && start + index === 1)) return MAYBE;
    const first = takes(terminal, index, codes[0] ?? END);
    let isCommon = true;
    for (let other = 1; isCommon && other < codes.length; other++)
      isCommon = takes(terminal, index, codes[other] ?? END) === first;
    if (isCommon && first === false) return NEVER;
    isCertain &&= isCommon && first === true;
  }
  if (!isCertain) return MAYBE;
  return terminal.op === 'end' ? start : start + length;
}

/** Whether a terminal's character at `index` can be of this class. `undefined` if only some of the class will do. */
function takes(terminal: Terminal, index: number, code: number): boolean | undefined {
  if (terminal.op === 'end' || code === END) return terminal.op === 'end' && code === END;
  if (terminal.op === 'any') return true;
  if (terminal.op === 'text') {
    const wanted = terminal.text.charAt(index);
    // Some letters outside ASCII have an ASCII capital.
    if (code === NON_ASCII) return terminal.ignoreCase || wanted > '\x7f' ? undefined : false;
    if (!terminal.ignoreCase || wanted <= '\x7f') {
      const own = wanted.charCodeAt(0);
      return own === code || (terminal.ignoreCase === true && (own ^ code) === 0x20 && /[a-z]/i.test(wanted));
    }
    return String.fromCharCode(code).toUpperCase() === wanted.toUpperCase();
  }
  if (terminal.op === 'range' && code !== NON_ASCII) return terminal.from <= code && code <= terminal.to;
  if (code !== NON_ASCII) return testOf(terminal)(String.fromCharCode(code), 0) !== FAIL;
  if (terminal.op === 'range' && terminal.to < NON_ASCII) return false;
  return terminal.op === 'range' && terminal.from <= NON_ASCII && terminal.to === 0x10ffff ? true : undefined;
}
