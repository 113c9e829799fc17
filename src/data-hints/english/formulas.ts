import { formatSource, quoted, type Source } from '../hint.js';
import { sourcesHolding } from '../sample/sample.js';
import { isName } from '../syntax.js';
import { builtInTemplates } from '../templates.js';
import { type Claim, hintsIn, type Reference, sole } from './claim.js';
import { hasMatch, hasWord } from './lexicon.js';
import { looseClause, wholeName } from './loose-clause.js';
import { type Input, oneOf, Phrase, phrase, words } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { reference, sampleColumn, unlessCut } from './references.js';
import { indexed } from './terms.js';
import { cardinal, type Name, name, quotation, word } from './words.js';

// Clauses that compute a field.

const inFormula = ({ kind, at }: Source) =>
  kind === 'column' && typeof at === 'string' && isName(at) ? at : formatSource({ kind, at });

const field = oneOf(
  oneOf(indexed, sampleColumn).map(inFormula),
  phrase(['column', cardinal], ([, at]) => inFormula({ kind: 'column', at })),
  quotation.map((text, input) => (input.isColumn(text) ? inFormula({ kind: 'column', at: text }) : quoted(text))),
  unlessCut(word),
).marked('wording');
const MOST_BRACKETS = 16;
const inner = new Phrase<string>((input, at) =>
  input.text.slice(0, at).split('(', MOST_BRACKETS + 1).length > MOST_BRACKETS ? [] : chain.match(input, at),
);
const chain: Phrase<string> = translation('chain', { field, inner });
const operands = translation('operands');
const parts = { operands, quoted: quotation.map(quoted) };
const joined = (found: { operands: string; separator?: string | undefined }) =>
  found.operands.split('\n').join(found.separator ? ` || ${found.separator} || ` : ' || ');

const formula = oneOf<string>(
  translation('formula', parts),
  rule('average', parts, ({ operands: all }) => `(${all.replaceAll('\n', ' + ')}) / ${all.split('\n').length}`),
  rule('joined', parts, joined),
  translation('call', { inner }),
  translation('rounded', { count: cardinal }),
  // Only a sample can show that "tmax-tmin" is two names.
  words('\\w+[-/]\\w+').map((text, input) => {
    const [left = '', right = ''] = text.split(/[-/]/);
    const isTwo = !input.isColumn(text) && input.isColumn(left) && (input.isColumn(right) || /^\d+$/.test(right));
    return isTwo ? text.replace(/[-/]/, ' $& ') : undefined;
  }),
  // One operand alone is no formula: "derive the year from the date" asks for more than a copy.
  chain.filter((text) => / (?:[-+*/%]|\|\|) /.test(text.replace(/"[^"]*"/g, ''))),
).marked('computation');

const structured = (text: string) => hintsIn(text)?.map((hint): Claim => ({ hint, hasIdentifier: true }));

const DATE_PARTS = ['YEAR_NAME', 'MONTH_NAME', 'DAY_NAME'] as const;

/** The date that these fields make, if their names say which is which. */
function dateFrom(all: readonly string[]): string | undefined {
  const ordered = DATE_PARTS.slice(0, all.length).map((part) => all.find((one) => hasWord(part, one.toLowerCase())));
  const isDate = all.length > 1 && new Set(ordered.filter(Boolean)).size === all.length;
  return isDate ? `date(${ordered.join(', ')})` : undefined;
}

function computing({ field }: Pick<Name, 'field'>, text: string, input: Input): Claim[] | undefined {
  // A year and a month that are joined or added make no date, so `date(...)` is used. Other joined numbers are asked about.
  const all = text.split(/ (?:\|\||\+) /);
  const isDate = /(?:^|_)(?:date|datetime|timestamp)$/.test(field) && all.length > 1 && !/\|\| "|\+ \d/.test(text);
  const formula = isDate ? dateFrom(all) : text.includes('||') && /^(?:amount|net)$/.test(field) ? undefined : text;
  const isNumeric = (at: string) =>
    /integer|float|year/.test(input.profileOf({ kind: 'column', at: at.replace(/^column\("|"\)$/g, '') })?.type ?? '');
  const isDoubtful = !isDate && text.includes('||') && !input.text.includes('||') && all.every(isNumeric);
  const claims = formula ? structured(`compute ${field.replace(/\s+/g, '_')} from ${formula}`) : undefined;
  return claims?.map((claim) => ({ ...claim, isDoubtful }));
}

export const newField = oneOf(
  indexed.map(({ at }): Name => ({ field: String(at), isExact: true, isLikely: true })),
  rule('new_field', { name }, (found) => found.name),
);

/** The formulas of `@quarter_expansion`, for the quarter that is named or else found in the sample. */
function monthsOf(about: Reference | null, { sample, fields }: Input): Claim[] | undefined {
  const choices = about?.choices ?? (sample && !fields.has('quarter') ? sourcesHolding('quarter', sample) : []);
  const [source] = choices;
  const template = builtInTemplates.quarter_expansion?.hint ?? '';
  if (source?.kind === 'column')
    return sole(choices) && structured(template.replaceAll('quarter', () => inFormula(source)));
  const months = structured(template) ?? [];
  return source ? [{ about: about ?? { choices, isInSample: true }, field: 'quarter' }, ...months] : months;
}

const anyQuarter = words('QUARTER').map(() => null);
const quarter = oneOf<Reference | null>(
  anyQuarter.marked('segment'),
  reference.filter((about) => about.choices.length > 0),
);
const months = words('QUARTER_MONTHS').marked('computation');

const slots = { ...parts, target: newField, formula, field, name };

export const computeClause = oneOf<Claim[]>(
  rule('date_from_parts', slots, ({ target, operands: all }, input) => {
    const date = dateFrom(all.split('\n'));
    if (!date) return undefined;
    const isForDate =
      !target || /date|dob|birth/.test(target.field) || (date.split(',').length === 3 && !target.isRemark);
    return isForDate ? computing(target ?? { field: 'date' }, date, input) : undefined;
  }),
  // Which month is meant is asked later.
  rule('month_of_quarter', { ...slots, quarter }, ({ target, quarter: about }, input) => {
    const [source, other] = about?.choices ?? [];
    const operand = source ? inFormula(source as Source) : 'quarter';
    const isQuarter = !source || input.profileOf(source)?.type === 'quarter';
    return /(?:^|_)month$/.test(target.field) && isQuarter && !other ? computing(target, operand, input) : undefined;
  }),
  rule('compute', slots, (found, input) => computing(found.target, found.formula, input)),
  rule('compute_for', slots, ({ target, formula: text }, input) =>
    /\b(?:row|record|line|file|each|all)/.test(target.field) ? undefined : computing(target, text, input),
  ),
  rule('convert_by', slots, ({ name: target, means }, input) =>
    target.isExact ? computing(target, means, input) : undefined,
  ),
  rule('joined_into', slots, (found, input) => computing(found.target, joined(found), input)),
);

const formulaAndName = looseClause('formula', [formula, wholeName], (text, target, { between, lead }, input) => {
  const isNew = !input.isColumn(target.field) && (target.isExact || /\b(?:called|named|as|column|field)$/.test(lead));
  return between && isNew ? computing(target, text, input) : undefined;
});

const quarterAndMonths = looseClause('months', [quarter, months], (about, _, { between, isReversed }, input) =>
  hasMatch(isReversed ? 'MONTHS_FROM' : 'INTO_MONTHS', between) ? monthsOf(about, input) : undefined,
);

export const looseComputeClause = oneOf(quarterAndMonths, formulaAndName);
