import { type Expression, partsOf, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';
import { hasClass, isBlank, isCharacter, isRepetition, taken, takesText } from './lexical.js';

/** Where no spaces are skipped, makes one token of each run of characters or blanks, such as `letter alnum*`. */
export function joinRuns(table: RuleTable, analysis: Analysis): void {
  for (const owner of table.rules.filter(({ token }) => !token)) {
    // A token has no markers, and its memos are apart from those of its owner.
    const isPlain = (expression: Expression) =>
      taken(expression).every(
        (part) => part.op !== 'mark' && (part.op !== 'apply' || ruleAt(table, part.rule).token),
      ) && analysis.appliedBy(expression).every((rule) => rule !== owner && !analysis.reachedFrom(rule).has(owner));
    const isClass = (part: Expression) => isCharacter(table, part) && hasClass(table, part) && !isBlank(table, part);
    const isCharacters = (part: Expression) =>
      isPlain(part) && isClass('body' in part && isRepetition(part) ? part.body : part);

    const join = (expression: Expression, isLexical: boolean): Expression => {
      if (!takesText(expression)) return expression;
      if ('body' in expression) {
        const isRun = isLexical && isRepetition(expression) && isPlain(expression);
        if (!isRun || !(isCharacters(expression) || isBlank(table, expression)))
          return { ...expression, body: join(expression.body, isLexical || expression.op === 'lexical') };
        const run = addToken(table, { op: 'plus', body: expression.body });
        return expression.op === 'star' ? { op: 'optional', body: run } : run;
      }
      if (!('items' in expression)) return expression;
      const items: Expression[] = [];
      for (let index = 0; index < expression.items.length; index++) {
        const pair = expression.items.slice(index, index + 2);
        const [first, second] = pair as [Expression, Expression?];
        const isName =
          isLexical && expression.op === 'sequence' && second && isRepetition(second) && !isRepetition(first);
        if (isName && pair.every(isCharacters)) {
          items.push(addToken(table, { op: 'sequence', items: pair }));
          index++;
        } else items.push(join(first, isLexical));
      }
      return { ...expression, items };
    };
    owner.body = join(owner.body, !owner.syntactic);
  }
}

/** The token has the name of the rule that it repeats, if there is just one. */
function addToken(table: RuleTable, body: Expression): Expression {
  const [first, other] = taken(body).filter((part) => partsOf(part).length === 0);
  const repeated = first?.op === 'apply' && !other ? ruleAt(table, first.rule) : undefined;
  const rule: Rule = { name: repeated?.name ?? (isBlank(table, body) ? 'blanks' : 'text'), body, token: true };
  if (repeated?.description) rule.description = repeated.description;
  return { op: 'apply', rule: table.rules.push(rule) - 1 };
}
