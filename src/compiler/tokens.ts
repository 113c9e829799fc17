import { type Expression, partsOf, type Rule, type RuleTable, ruleAt, tokenKind } from '../driver/rule-table.js';
import { type Analysis, within } from './analysis.js';
import { isBlank, isCharacter, isRepetition, isWord, KEYWORD, taken, takesOnly, takesText } from './lexical.js';

// Ohm has no tokens, only rules that skip no spaces. Most of those are one word. A phrase is one that holds several.

/** Blanks after a quote or a backslash are part of a string. */
const QUOTE = /^['"`“‘\\]/;
/** These stand between words. Others, such as `-`, `.` and `:`, are just as often part of a name or a number. */
const SEPARATOR = /^[,;=|()[\]{}<>]+$/;

/** Marks the rules that are matched as one token. */
export function markTokens(table: RuleTable, analysis: Analysis): void {
  const start = table.rules.find(({ name }) => name === table.start);
  const startsLexical = start !== undefined && !start.syntactic;
  const rulesIn = (parts: Expression[]) =>
    parts.flatMap((part) => (part.op === 'apply' ? ruleAt(table, part.rule) : []));
  const inSpace = new Set(
    table.rules.filter(({ name }) => name === 'spaces').flatMap((rule) => [rule, ...analysis.reachedFrom(rule)]),
  );

  /** The parts that can make a rule a phrase. */
  const tellingParts = (rule: Rule) => {
    if (rule.syntactic || rule.description || inSpace.has(rule) || isTerminator(table, rule.body)) return [];
    return startsLexical ? taken(rule.body) : outsideQuotes(table, rule.body);
  };
  const holdsWords = (part: Expression) =>
    separatesWords(table, part) || (startsLexical && joinsLongRules(table, part));
  const phrases = new Set(table.rules.filter((rule) => tellingParts(rule).some(holdsWords)));
  const uses = table.rules.map((rule) => [rule, rulesIn(tellingParts(rule))] as const);
  for (const phrase of phrases) for (const [rule, used] of uses) if (used.includes(phrase)) phrases.add(rule);

  const larger = new Set(
    table.rules.filter((rule) => rule.syntactic || within(rule.body).some(({ op }) => op === 'mark')),
  );
  const holdsLarger = (rule: Rule) =>
    larger.has(rule) || [...analysis.reachedFrom(rule)].some((own) => larger.has(own));
  const open = new Set(
    table.rules.filter((rule) => rule === start || holdsLarger(rule) || (startsLexical && phrases.has(rule))),
  );
  // Only what can be in a tree is opened, and so not the rules that find where a statement ends.
  for (const rule of open) {
    for (const inner of rulesIn(taken(rule.body))) if (phrases.has(inner)) open.add(inner);
    // Rules that apply each other must share their memos, and those inside tokens are kept apart.
    for (const inner of analysis.appliedBy(rule.body))
      if (!open.has(inner) && analysis.reachedFrom(inner).has(rule)) open.add(inner);
  }
  for (const rule of table.rules) if (!open.has(rule)) rule.token = true;
}

/** As in `space* (";" | end)`. As a phrase it would take the end of the text, and nothing would be expected after it. */
function isTerminator(table: RuleTable, body: Expression): boolean {
  const alternatives = body.op === 'choice' ? body.items : [body];
  const mayEnd = (item: Expression) => taken(item).some((part) => tokenKind(table, part) === 'end');
  return alternatives.some((item) => item.op === 'sequence' && mayEnd(item) && !isWord(table, item));
}

function outsideQuotes(table: RuleTable, expression: Expression): Expression[] {
  const first =
    expression.op === 'sequence' && expression.items.find((item) => takesText(item) && item.op !== 'optional');
  if (!takesText(expression) || (first && takesOnly(table, first, QUOTE))) return [];
  return [expression, ...partsOf(expression).flatMap((part) => outsideQuotes(table, part))];
}

/** Whether it puts blanks beside other text, or a separator between two words. */
function separatesWords(table: RuleTable, expression: Expression): boolean {
  const blank = (part: Expression) => isBlank(table, part);
  const word = (part: Expression) => isWord(table, part);
  const [repeated] = isRepetition(expression) ? partsOf(expression) : [];
  // As in `(line | "\n")*`.
  if (repeated?.op === 'choice')
    return repeated.items.some((item) => takesOnly(table, item, /^(\r?\n|\r| )$/)) && repeated.items.some(word);
  if (expression.op !== 'sequence') return false;

  const parts = inOrder(expression);
  // Keywords with only blanks between them, as in `"not" space+ "in"`, are one keyword.
  if (parts.every((part) => blank(part) || (part.op === 'text' && KEYWORD.test(part.text)))) return false;
  if (parts.length > 1 && parts.some((part) => takesOnly(table, part, /^\s|\s$/))) return true;
  return parts.filter(word).length > 1 && parts.some((part) => takesOnly(table, part, SEPARATOR));
}

/** The parts of a sequence, with those of the optional and repeated sequences in it. */
function inOrder(expression: Expression): Expression[] {
  const isGroup = expression.op === 'sequence' || ('body' in expression && expression.body.op === 'sequence');
  const parts = partsOf(expression).filter(takesText);
  const isRun = 'body' in expression && partsOf(expression.body).filter(takesText).length === 1;
  return isGroup && !isRun ? parts.flatMap(inOrder) : [expression];
}

/** A grammar that starts with a lexical rule may have no blanks at all, so there it is enough to string rules together. */
function joinsLongRules(table: RuleTable, expression: Expression): boolean {
  const parts = partsOf(expression).filter(takesText);
  const isJoin = isRepetition(expression) || (expression.op === 'sequence' && parts.length > 1);
  const isLongRule = (part: Expression) => part.op === 'apply' && !isCharacter(table, part);
  return isJoin && !isBlank(table, expression) && parts.flatMap(taken).some(isLongRule);
}
