import { END, NON_ASCII } from './machine/classes.js';
import { NEVER, type Outcomes } from './machine/outcomes.js';
import { type Expression, type RuleTable, ruleAt } from './rule-table.js';
import type { Token, Vocabulary } from './vocabulary.js';

/** A token that could come next. */
export interface Expectation {
  token: Token;
  /** The hint modes that are pending for it, outermost first. */
  hintModes: readonly string[];
  /** The description of the outermost rule that would start with it, if any has one. */
  description: string | undefined;
  /** The `Declares` or `Refers` marker that would start with it, and how many scopes would. */
  marker: { kind: string; name: string } | undefined;
  scopes: number;
}

/** What holds at the place where an expression stands. */
interface Around extends Omit<Expectation, 'token'> {
  /** Spaces are skipped here, as in a syntactic rule. */
  skips: boolean;
  /** Spaces may lie between the last token and the end of the text. */
  isAfterSpaces: boolean;
  /** What follows in the same rule. */
  rest: readonly Expression[];
}

const SPACE = 0x20;

/**
 * The tokens that an expression tries when it starts at the end of the text, and whether it `matches` there with none.
 * `ends` means that it matches only because the text stops, so nothing can be written after it.
 */
export function expectedOf(
  { table, outcomes, vocabulary }: { table: RuleTable; outcomes: Outcomes; vocabulary: Vocabulary },
  start: Expression,
  skips: boolean,
  rest: readonly Expression[],
): { expected: Expectation[]; matches: boolean; ends: boolean } {
  const expected: Expectation[] = [];
  let ends = false;
  const applied = new Map<string, boolean>();

  const visit = (expression: Expression, around: Around): boolean => {
    const { hintModes, skips, marker, scopes } = around;
    const rule = expression.op === 'apply' ? ruleAt(table, expression.rule) : undefined;
    const description = around.description ?? rule?.description;
    if (vocabulary.isToken(expression)) {
      const token = vocabulary.token(expression, around.rest, skips);
      if (!ends) expected.push({ token, hintModes, description, marker, scopes });
      const matches = outcomes.ofCharacter(expression, END) === 0;
      ends ||= matches && outcomes.ofCharacter(expression, NON_ASCII) === NEVER;
      return matches;
    }
    switch (expression.op) {
      case 'sequence':
        return expression.items.every((item, index, all) =>
          visit(item, { ...around, rest: [...all.slice(index + 1), ...around.rest] }),
        );
      case 'choice':
        return expression.items.some((item) => visit(item, around));
      case 'optional':
        return visit(expression.body, around) || true;
      case 'star':
        return visit(expression.body, { ...around, rest: [] }) || true;
      case 'not':
        if (outcomes.ofCharacter(expression.body, END, skips) !== 0) return true;
        // As in `~end Row`: it fails only until more is typed.
        if (outcomes.ofCharacter(expression.body, NON_ASCII, skips) === NEVER)
          visit({ op: 'sequence', items: [...around.rest] }, { ...around, rest: [] });
        return false;
      case 'ahead':
        return visit(expression.body, { ...around, rest: [] });
      case 'lexical':
        if (around.isAfterSpaces) return outcomes.ofCharacter(expression.body, SPACE) !== NEVER;
        return visit(expression.body, { ...around, skips: false });
      case 'mark': {
        const isNew = expression.kind === 'hinted' && !hintModes.includes(expression.name);
        const pending = isNew ? [...hintModes, expression.name] : hintModes;
        return visit(expression.body, {
          ...around,
          hintModes: pending,
          marker: expression.kind === 'declares' || expression.kind === 'refers' ? expression : marker,
          scopes: scopes + Number(expression.kind === 'scope'),
          isAfterSpaces: around.isAfterSpaces && !!expression.continues,
        });
      }
      case 'apply': {
        // A rule that is reached again, by left recursion or as the start of another alternative, adds nothing.
        const key = `${expression.rule} ${hintModes} ${marker ? marker.kind + marker.name : ''}`;
        if (rule && !applied.has(key)) {
          applied.set(key, false);
          const isAfterSpaces = around.isAfterSpaces && !!rule.continues;
          const inner = {
            hintModes,
            description,
            marker,
            scopes,
            skips: rule.syntactic === true,
            isAfterSpaces,
            rest: [],
          };
          applied.set(key, visit(rule.body, inner));
        }
        return applied.get(key) === true;
      }
      default:
        return 'body' in expression && visit(expression.body, around);
    }
  };

  const matches = visit(start, {
    hintModes: [],
    description: undefined,
    marker: undefined,
    scopes: 0,
    skips,
    isAfterSpaces: skips,
    rest,
  });
  return { expected, matches, ends };
}
