import * as Kind from '../../generated/core-sql-kinds.js';
import { type Placeholders, strings } from '../../generated/project-strings.js';
import type { Diagnostic, Language, Strings } from '../../index.js';
import {
  Catalogue,
  codeOf,
  type Finding,
  type Message,
  overlap,
  pathTo,
  type Range,
  type Say,
  say as sayAnything,
  type TreeNode,
  tokensBefore,
} from '../../toolkit.js';
import type { Statement } from '../model/syntax.js';

export const say: Say<Placeholders> = sayAnything;

/** The names of the styles in `placeholders`, by a mark that tells a token of each from the others. */
const STYLES = [
  ['${', 'dollar'],
  ['{{', 'braces'],
  ['{%', 'braces'],
  ['%s', 'percent'],
  ['%d', 'percent'],
  ['%(', 'percent'],
] as const;
const CODE = 'syntax.placeholder';
const MARK = /\{|%[sd(]/;
/** How a token starts whose inside is not SQL: a name in quotes, a string of any kind, psql's command, or the rows of a `copy`. */
const QUOTE = /^(?:[`[\\;]|(?::|[a-z]&?)?['"]|\$[^\s${]*\$)/i;
const QUOTED_NAME = /^["`[]/;

/** Goes over a statement's findings, given the styles of placeholder that are `allowed`. */
export type PlaceholderFilter = (
  findings: Iterable<Finding<Message>>,
  statement: Statement,
  allowed: readonly string[],
) => Iterable<Finding<Message>>;

type Token = Range & { text: string };

const styleOf = (text: string) => STYLES.find(([mark]) => text.includes(mark))?.[1];

/** The placeholders among tokens. In quotes, one is valid SQL, and so counts only if its style is `allowed`. */
function placeholdersIn(tokens: Iterable<Token>, allowed: readonly string[]) {
  const found = [];
  for (const { from, to, text } of tokens) {
    const style = styleOf(text);
    const isAllowed = style !== undefined && allowed.includes(style);
    // A pattern for `like` and a format for dates have a `%s` of their own.
    const isString = QUOTE.test(text) && !QUOTED_NAME.test(text);
    const isText = QUOTE.test(text) && (!isAllowed || (style === 'percent' && isString));
    if (style && !isText)
      found.push({ from, to, style, isAllowed, isString, message: say('message.syntax.placeholder', { text, style }) });
  }
  return found;
}

/**
 * A placeholder whose style is not `allowed` is an error. Nothing is known of what the others stand for, so `findings`
 * about them are left out.
 */
export const withPlaceholders: PlaceholderFilter = (findings, { text, tree }, allowed) => {
  const placeholders = MARK.test(text) ? placeholdersIn(tokensBefore<TreeNode>(tree, Infinity), allowed) : [];
  if (placeholders.length === 0) return findings;
  const isAboutOne = isAbout(tree, placeholders);
  // A template may stand for a list, or for a whole clause, which would change what is counted or grouped.
  const hasTemplate = placeholders.some(({ style, isString }) => style !== 'percent' && !isString);
  const holds = (finding: Finding<Message>) =>
    !isAboutOne(finding) && !(hasTemplate && codeOf(finding).startsWith('query.'));
  const refused = placeholders.filter(({ isAllowed }) => !isAllowed);
  return [...refused.map(({ from, to, message }) => ({ from, to, message })), ...[...findings].filter(holds)];
};

/** Makes the test for whether a finding is about one of some placeholders. */
export function isAbout(tree: TreeNode, placeholders: readonly Range[]): (finding: Range) => boolean {
  const names = placeholders.map((own) => wholeName(tree, own));
  return (finding) => names.some((name) => overlap(name, finding) || finding.to === name.from);
}

/** A placeholder with the name that it qualifies, as in `${schema}.book`. */
function wholeName(tree: TreeNode, placeholder: Range): Range {
  const around = pathTo(tree, placeholder.from);
  return around.findLast(({ rule }) => rule === Kind.Table || rule === Kind.Column) ?? placeholder;
}

/**
 * A template can stand where the grammar has no place for one, and then the rest of its statement cannot be read. That
 * is no mistake if its style is `allowed`, and otherwise the mistake is the template. It takes one statement's
 * `diagnostics` and `source`, and a `language` that reads templates of all kinds.
 */
export function excusingTemplates(
  diagnostics: Diagnostic[],
  statement: Range,
  source: string,
  { allowed, language, strings: own }: { allowed: readonly string[]; language: Language; strings: Strings | undefined },
): Diagnostic[] {
  const errors = diagnostics.filter(({ code }) => code.startsWith('syntax.') && code !== CODE);
  if (errors.length === 0 || !MARK.test(source)) return diagnostics;
  const tokens = language
    .open(source)
    .highlights()
    .filter(({ kind }) => kind !== 'comment')
    .map(({ from, to }) => ({ from: statement.from + from, to: statement.from + to, text: source.slice(from, to) }));
  const placeholders = placeholdersIn(
    tokens.filter(({ text }) => !QUOTE.test(text)),
    allowed,
  );
  // The parser may stop only at the token after a template.
  const nextEnds = new Map(tokens.map(({ to }, index) => [to, tokens[index + 1]?.to ?? to]));
  const first = errors.findIndex((error) =>
    placeholders.some(({ from, to }) => overlap({ from, to: nextEnds.get(to) ?? to }, error)),
  );
  if (first < 0) return diagnostics;
  const catalogue = new Catalogue([strings]).under(own);
  const refused = placeholders
    .filter(({ isAllowed }) => !isAllowed)
    .map(({ from, to, message }): Diagnostic => {
      return { code: CODE, severity: 'error', from, to, message: catalogue.phrase(message), fixes: [] };
    });
  return [...errors.slice(0, first), ...refused].sort((one, other) => one.from - other.from);
}
