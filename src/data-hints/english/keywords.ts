import type { Mark } from './phrase.js';

/** The words that make a run `PYTHON_REQUIRED`, each with a pattern for its forms. */
const KEYWORDS = {
  compute: 'comput(?:e[sd]?|ing|ations?)',
  calculate: 'calculat(?:e[sd]?|ing|ions?)',
  derive: 'deriv(?:e[sd]?|ing)',
  formula: 'formula[se]?',
  generate: 'generat(?:e[sd]?|ing)',
  start: 'start(?:s|ed|ing)?(?! +with)',
  end: 'end(?:s|ed|ing)?(?! +(?:with|in) )',
  range: 'rang(?:e[sd]?|ing)',
  expand: 'expand(?:s|ed|ing)?',
  'convert to': 'convert(?:s|ed|ing)?(?: +[^ ]+){0,4} +(?:in)?to',
  lookup: 'look(?:s|ed|ing)?(?: (?:it|them))?[ -]?ups?',
  'map to': 'map(?:s|ped|ping)?(?: +[^ ]+){0,4} +(?:on)?to',
  translate: 'translat(?:e[sd]?|ing)',
  'cross-reference': 'cross[ -]?referenc(?:e[sd]?|ing)',
  reference: '(?<!cross )referenc(?:e[sd]?|ing)',
  if: 'if',
  when: 'when(?:ever)?',
  otherwise: 'otherwise',
  conditional: 'conditional(?:s|ly)?',
  'depends on': 'depend(?:s|ed|ing|ent)? +(?:up)?on',
  combine: 'combin(?:e[sd]?|ing)',
  merge: 'merg(?:e[sd]?|ing)',
  join: 'join(?:s|ed|ing)?',
  aggregate: 'aggregat(?:e[sd]?|ing)',
  concatenate: 'concatenat(?:e[sd]?|ing)',
};

const NAMES = Object.keys(KEYWORDS);
const GROUPS = Object.values(KEYWORDS).map((forms) => `(${forms})`);
const [START, END] = ['(?<![\\p{L}\\p{N}_@./-])', '(?![\\p{L}\\p{N}_]|[.-][\\p{L}\\p{N}])'];
// The match itself is empty, so that "convert the range to" gives both of its keywords.
const ANY_KEYWORD = new RegExp(`${START}(?=(?:${GROUPS.join('|')})${END})`, 'giu');

const QUOTATION = /"[^"]*"|(?<!\w)'[^']*'(?!\w)|“[^”]*”|‘[^’]*’|`[^`]*`/g;

/**
 * The keywords in English text. None counts within a name, a quoted value or a pattern phrase. In a text that was not
 * wholly understood, any words may have been taken for a name, so those count.
 */
export function keywordsIn(text: string, marks: readonly Mark[], isUnderstood: boolean): string[] {
  const exempt = [
    ...marks.filter(({ kind }) => kind !== 'computation' && (isUnderstood || kind === 'segment' || kind === 'pattern')),
    ...[...text.matchAll(QUOTATION)].map(({ 0: quotation, index }) => ({ from: index, to: index + quotation.length })),
  ];
  return [...text.matchAll(ANY_KEYWORD)].flatMap((found) => {
    const index = found.findIndex(Boolean);
    // "Convert amt to float" was understood as a type, and "map amt to amount" as a name.
    const isSplit = isUnderstood && /^(?:convert|map)\S* (?!(?:in|on)?to$)/i.test(found[index] ?? '');
    const isExempt = exempt.some(({ from, to }) => from <= found.index && found.index < to);
    return isSplit || isExempt ? [] : (NAMES[index - 1] ?? []);
  });
}
