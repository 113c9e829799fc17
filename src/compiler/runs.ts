import { choicesIn, type Expression, partsOf, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';
import { hasClass, isBlank, isCharacter, isRepetition, isShort, taken, takesText } from './lexical.js';

/** Where no spaces are skipped, makes one token of each run of characters or blanks, such as `letter alnum*`. */
export function joinRuns(table: RuleTable, analysis: Analysis): void {
  for (const owner of table.rules.filter(({ token }) => !token))
    owner.body = new RunJoiner(table, analysis, owner).joined(owner.body, !owner.syntactic);
}

class RunJoiner {
  constructor(
    private readonly table: RuleTable,
    private readonly analysis: Analysis,
    private readonly owner: Rule,
  ) {}

  joined(expression: Expression, isLexical: boolean): Expression {
    if (!takesText(expression)) return expression;
    if ('items' in expression) {
      const items = expression.op === 'sequence' && isLexical ? this.withNames(expression.items) : expression.items;
      return { ...expression, items: items.map((item) => this.joined(item, isLexical)) };
    }
    if (!('body' in expression)) return expression;
    const { body } = expression;
    if (!isLexical || !isRepetition(expression))
      return { ...expression, body: this.joined(body, isLexical || expression.op === 'lexical') };
    if (this.isInRun(body) || (this.fitsInToken(body) && isBlank(this.table, body))) {
      const run = this.token({ op: 'plus', body });
      return expression.op === 'star' ? { op: 'optional', body: run } : run;
    }
    return { ...expression, body: this.joined(body.op === 'choice' ? this.withText(body.items) : body, true) };
  }

  /** Joins a first character to the run after it. */
  private withNames(items: readonly Expression[]): Expression[] {
    const all: Expression[] = [];
    for (const item of items) {
      const first = all.at(-1);
      const goesOn = first && isRepetition(item) && [first, ...partsOf(item)].every((own) => this.isInRun(own));
      if (goesOn) all[all.length - 1] = this.token({ op: 'sequence', items: [first, item] });
      else all.push(item);
    }
    return all;
  }

  /** In `(tag | any)*`, the characters run on up to where a tag could start. */
  private withText(alternatives: readonly Expression[]): Expression {
    const items = alternatives.map((item, index) => {
      const openers = this.openersOf(alternatives.slice(0, index));
      if (!openers || !this.isInRun(item)) return item;
      const guards = openers.map((body): Expression => ({ op: 'not', body }));
      const more: Expression = { op: 'star', body: { op: 'sequence', items: [...guards, item] } };
      return this.token({ op: 'sequence', items: [item, more] }, item);
    });
    return { op: 'choice', items };
  }

  /** The terminals with one of which each of these must start, if that is plain to see. */
  private openersOf(expressions: readonly Expression[]): Expression[] | undefined {
    const reached = new Set(expressions);
    for (const part of reached) {
      const rule = part.op === 'apply' ? ruleAt(this.table, part.rule) : undefined;
      if (rule?.syntactic || this.analysis.canBeEmpty(part)) return undefined;
      const parts = rule ? [rule.body] : partsOf(part);
      for (const inner of part.op === 'sequence' ? parts.filter(takesText).slice(0, 1) : parts) reached.add(inner);
    }
    return [...reached].filter((part) => part.op !== 'apply' && partsOf(part).length === 0);
  }

  /** Whether it is any character of some class, or else an escape for one. */
  private isInRun(expression: Expression): boolean {
    const { table } = this;
    const isClass = (part: Expression) => isCharacter(table, part) && hasClass(table, part);
    return (
      this.fitsInToken(expression) && isShort(table, expression) && [...choicesIn(table, [expression])].some(isClass)
    );
  }

  /** A token has no markers or nodes, and its memos are apart from those of its owner. */
  private fitsInToken(expression: Expression): boolean {
    const { table, analysis, owner } = this;
    return (
      taken(expression).every(
        (part) => part.op !== 'mark' && (part.op !== 'apply' || ruleAt(table, part.rule).token),
      ) && analysis.appliedBy(expression).every((rule) => rule !== owner && !analysis.reachedFrom(rule).has(owner))
    );
  }

  /** It has the name of the rule that it repeats, if there is just one. */
  private token(body: Expression, repeated = body): Expression {
    const { table } = this;
    const [first, other] = taken(repeated).filter((part) => partsOf(part).length === 0);
    const model = first?.op === 'apply' && !other ? ruleAt(table, first.rule) : undefined;
    const rule: Rule = { name: model?.name ?? (isBlank(table, body) ? 'blanks' : 'text'), body, token: true };
    if (model?.description) rule.description = model.description;
    return { op: 'apply', rule: table.rules.push(rule) - 1 };
  }
}
