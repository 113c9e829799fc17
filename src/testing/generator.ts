import { memoize } from '../driver/memoize.js';
import { type Expression, indexOfRule, partsOf, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import { readerOf } from '../toolkit.js';

/** Gives a number below `count`, or nothing once it has run out. The generator then takes the shortest way to the end. */
type Pick = (count: number) => number | undefined;

/** How deep rules may nest before the shortest way is taken. Without a bound, the first expression in a sentence would use up all the choices. */
const DEEP_ENOUGH = 28;
/** Ohm's `any` and Unicode classes are written with these. */
const CHARACTERS = [...'abzAZ019_ +.éÖ中ǅʰ\u0301٣Ⅳ‿\u00a0€😀'];
const CHOICES_PER_TOKEN = 12;
const TRIES_PER_TOKEN = 8;

interface Place {
  pick: Pick;
  depth: number;
  /** Spaces are not skipped here. */
  isLexical: boolean;
}

/** Writes texts by following a grammar. It ignores the order of alternatives and lookaheads between tokens. */
export class SentenceGenerator {
  /** What goes between two tokens. */
  readonly space: string;
  private readonly costs: number[];
  private readonly isToken: (rule: string, text: string) => boolean;
  private readonly samplesOf = memoize((rule: string) => this.samples.filter((text) => this.isToken(rule, text)));

  constructor(
    private readonly table: RuleTable,
    private readonly samples: readonly string[],
  ) {
    this.isToken = readerOf({ grammar: table }).isToken;
    this.costs = table.rules.map(() => Infinity);
    for (let known = ''; known !== this.costs.join(); ) {
      known = this.costs.join();
      for (const [index, { body }] of table.rules.entries()) this.costs[index] = this.costOf(body);
    }
    this.space = this.isToken('space', ' ') ? ' ' : this.tokensOf('space', () => undefined).join('');
  }

  tokensOf(start: string, pick: Pick): string[] {
    const rule = indexOfRule(this.table, start);
    return this.write({ op: 'apply', rule }, { pick, depth: 0, isLexical: false }).filter(Boolean);
  }

  private write(expression: Expression, place: Place): string[] {
    if (this.costOf(expression) === Infinity) return [];
    const pick = (count: number) => (place.depth > DEEP_ENOUGH ? undefined : place.pick(count));
    const all = (parts: Expression[]) => parts.flatMap((part) => this.write(part, place));
    const times = (count: number) => all(Array(count).fill(partsOf(expression)).flat());
    const oneIn = (count: number) => Number(pick(count) === count - 1);
    switch (expression.op) {
      case 'text':
        return [expression.text];
      case 'range':
        return [String.fromCodePoint(expression.from + (pick(expression.to - expression.from + 1) ?? 0))];
      case 'any':
      case 'unicode': {
        const pattern = new RegExp(expression.op === 'unicode' ? expression.pattern : '.', 'u');
        const fitting = CHARACTERS.filter((character) => pattern.test(character));
        return [fitting[pick(fitting.length) ?? 0] ?? ''];
      }
      case 'choice': {
        const items = expression.items.filter((item) => this.costOf(item) < Infinity);
        const chosen = items[pick(items.length) ?? -1];
        return all([chosen ?? items.reduce((one, other) => (this.costOf(other) < this.costOf(one) ? other : one))]);
      }
      case 'optional':
        return times(oneIn(2));
      case 'star':
        // A list in the start rule is often the whole text, which should seldom be empty.
        if (place.isLexical || place.depth === 1) return times(pick(4) ?? 0);
        return times(oneIn(place.depth > DEEP_ENOUGH / 3 ? 12 : 3) * (1 + oneIn(3)));
      case 'plus':
        return times(1 + (place.isLexical ? (pick(4) ?? 0) : oneIn(3)));
      case 'not':
      case 'ahead':
        return [];
      case 'lexical':
        return [GLUE + this.write(expression.body, { ...place, isLexical: true }).join('')];
      case 'apply':
        return this.apply(ruleAt(this.table, expression.rule), place);
      default:
        return all(partsOf(expression));
    }
  }

  private apply(rule: Rule, place: Place): string[] {
    if (rule.token && !rule.parameterised && !place.isLexical) return [this.token(rule, place.pick(2 ** 16) ?? 0)];
    const parts = this.write(rule.body, { ...place, depth: place.depth + 1, isLexical: !rule.syntactic });
    if (!rule.syntactic) return [parts.join('').replaceAll(GLUE, '')];
    return place.isLexical ? [joined(parts, this.space)] : parts;
  }

  /** A token takes one choice, however long it is, so that it changes alone when a sentence shrinks. */
  private token(rule: Rule, choice: number): string {
    const samples = this.samplesOf(rule.name);
    let written = samples[choice % samples.length];
    for (let attempt = 0; attempt < TRIES_PER_TOKEN && !(written && this.isToken(rule.name, written)); attempt++) {
      const pick = picksFrom(choice + attempt * 2 ** 16);
      written = this.write(rule.body, { pick, depth: 0, isLexical: true }).join('');
    }
    return written?.replaceAll(GLUE, '') ?? '';
  }

  /** How many rules an expression must apply at the least. One that has no end costs `Infinity`. */
  private costOf(expression: Expression): number {
    if (expression.op === 'apply') return 1 + (this.costs[expression.rule] ?? Infinity);
    if (['optional', 'star', 'not', 'ahead'].includes(expression.op)) return 0;
    const costs = partsOf(expression).map((part) => this.costOf(part));
    return expression.op === 'choice' ? Math.min(...costs) : costs.reduce((sum, cost) => sum + cost, 0);
  }
}

/** Starts a token that no space may come before. It is a noncharacter, and so in no grammar's own text. */
const GLUE = '\uFDD0';

export function joined(tokens: readonly string[], space: string): string {
  return tokens
    .join(space)
    .replaceAll(space + GLUE, '')
    .replaceAll(GLUE, '');
}

/** A few choices, drawn from one by the Park–Miller generator. Zero gives none. */
function picksFrom(seed: number): Pick {
  let [state, left] = [seed, seed === 0 ? 0 : CHOICES_PER_TOKEN];
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return left-- > 0 ? state % count : undefined;
  };
}
