import { formatSource, quoted, type Source } from '../hint.js';
import { sourcesHolding } from '../sample.js';
import { HintTree, isName, parseHint } from '../syntax.js';
import { builtInTemplates } from '../templates.js';
import type { Claim, Reference } from './claim.js';
import { clauseOf, HOLDING, leadOf, verbs, wholeName } from './light.js';
import { list, map, marked, matching, maybe, oneOf, Phrase, phrase, type Scene, vocabulary, words } from './phrase.js';
import { reference, sampleColumn } from './references.js';
import { be, cardinal, isColumn, type Name, name, passive, quotation, the, word } from './words.js';

// Clauses that compute a field. A formula is put into structured syntax, so that the grammar alone decides precedence.

function inFormula(source: Source): string {
  return source.kind === 'column' && typeof source.at === 'string' && isName(source.at)
    ? source.at
    : formatSource(source);
}

const field = marked(
  'wording',
  oneOf(
    map(sampleColumn, inFormula),
    phrase(['column', cardinal], ([, at]) => inFormula({ kind: 'column', at })),
    map(quotation, (text, scene) => (isColumn(text, scene) ? inFormula({ kind: 'column', at: text }) : quoted(text))),
    word,
  ),
);
const operand: Phrase<string> = oneOf(
  words('-?\\d+(?:\\.\\d+)?'),
  phrase([the, field, maybe('column|field')], ([, text]) => text),
  phrase(
    [
      '\\(',
      new Phrase((scene, at) =>
        scene.text.slice(0, at).split('(', MOST_BRACKETS + 1).length > MOST_BRACKETS ? [] : chain.match(scene, at),
      ),
      '\\)',
    ],
    ([, inner]) => `(${inner})`,
  ),
);
const MOST_BRACKETS = 16;
const operator = vocabulary({
  '*': '[*×]|times|multiplied by|x',
  '/': '[/÷]|divided by|over',
  '+': '\\+|plus',
  '-': '[-−]|minus|less',
  '%': '%|mod(?:ulo)?',
  '||': '\\|\\|',
});
const chain: Phrase<string> = phrase(
  [operand, maybe(list(phrase([operator, operand], (parts) => parts.join(' '))))],
  ([first, rest]) => [first, ...(rest ?? [])].join(' '),
);

const operands = map(list(operand, words(',?\\s*(?:and|with)|,')), (all) => (all.length > 1 ? all : undefined));
const separator = phrase(
  [
    '(?:separated|joined) (?:by|with)|with|using',
    maybe('an?'),
    oneOf(quotation, vocabulary({ ' ': 'space', '-': 'dash|hyphen', _: 'underscore', ',': 'comma', '/': 'slash' })),
    maybe('(?:in )?between(?: them)?'),
  ],
  ([, , text]) => text,
);
const joined = (all: readonly string[], between: string | null) =>
  all.join(between === null ? ' || ' : ` || ${quoted(between)} || `);
const JOIN = `${verbs('combine concatenate concat join merge')}|(?:the )?concatenation of`;
const operation = (verb: string, link: string, write: (one: string, other: string) => string) =>
  phrase([verb, operand, link, operand], ([, one, , other]) => write(one, other));

const formula = marked(
  'computation',
  oneOf<string>(
    phrase([`(?:the )?(?:sum|total) of|${verbs('add sum')}(?: up)?`, operands, maybe('together|up')], ([, all]) =>
      all.join(' + '),
    ),
    phrase([`(?:the )?product of|${verbs('multiply')}`, operands], ([, all]) => all.join(' * ')),
    phrase(
      [`(?:the )?(?:average|mean) of|${verbs('average')}`, operands],
      ([, all]) => `(${all.join(' + ')}) / ${all.length}`,
    ),
    operation(verbs('multiply'), 'by', (one, other) => `${one} * ${other}`),
    operation(`${verbs('divide')}|(?:the )?ratio of`, 'by|to', (one, other) => `${one} / ${other}`),
    operation(verbs('add'), 'to', (one, other) => `${other} + ${one}`),
    operation(`${verbs('subtract deduct take')}(?: away)?`, '(?:away )?from|off', (one, other) => `${other} - ${one}`),
    operation('(?:the )?difference (?:between|of)', 'and', (one, other) => `${one} - ${other}`),
    phrase([operand, 'squared'], ([one]) => `${one} * ${one}`),
    phrase([operands, 'joined|concatenated|combined', separator], ([all, , between]) => joined(all, between)),
    phrase([vocabulary({ '* 2': 'twice|double', '/ 2': 'half(?: of)?' }), operand], ([step, one]) => `${one} ${step}`),
    phrase(
      [matching(/\d+(?:\.\d+)?/y, { opening: '\\d.' }), '%|percent', 'of', operand],
      ([share, , , one]) => `${one} * ${share} / 100`,
    ),
    phrase([JOIN, operands, maybe(separator)], ([, all, between]) => joined(all, between)),
    // Only a sample can show that "tmax-tmin" is two names.
    map(words('\\w+[-/]\\w+'), (text, scene) =>
      !isColumn(text, scene) &&
      text.split(/[-/]/).every((part, index) => isColumn(part, scene) || (index > 0 && /^\d+$/.test(part)))
        ? text.replace(/[-/]/, ' $& ')
        : undefined,
    ),
    // One operand alone is no formula: "derive the year from the date" asks for more than a copy.
    map(chain, (text) => (/ (?:[-+*/%]|\|\|) /.test(text.replace(/"[^"]*"/g, '')) ? text : undefined)),
  ),
);

function structured(text: string): Claim[] | undefined {
  const tree = parseHint(text);
  return tree && new HintTree(tree, text).hints.map((hint) => ({ hint, hasIdentifier: true }));
}

const computing = (target: Name, text: string) =>
  structured(`compute ${target.field.replace(/\s+/g, '_')} from ${text}`);

const NEW_FIELD =
  '(?:an? )?(?:(?:new|constant|fixed|static|computed|calculated|derived|extra|additional),? ){0,2}(?:column|field|tag)(?: called| named)?';
export const newField = oneOf(
  phrase([NEW_FIELD, maybe(':'), name], ([, , given]) => given),
  phrase([maybe('an?(?: new| constant| fixed)?|the'), name, 'column|field|tag'], ([, given]) => given),
  phrase([maybe('an?|the'), name], ([, given]) => given),
);
const COMPUTE = 'give (?:me|us)|compute|calculate|derive|generate|create|add|make|define|set|work out|build|get';
const AS =
  '(?:(?:that|which) )?(?:is|equals)(?: equal to)?|as|from|by|using|that|which|equal to|to be|to|with(?: the formula)?|[=:]';
const INTO =
  'into|as|gives(?: you| us)?|to (?:get|give|make|form|create|produce|compute|calculate)|and call (?:it|the result)|giving';

/** The built-in template says how; the sample says where the quarter is. */
function monthsOf(about: Reference | null, { sample, fields }: Scene): Claim[] | undefined {
  const choices = about?.choices ?? (sample && !fields.has('quarter') ? sourcesHolding('quarter', sample) : []);
  const [source] = choices;
  const template = builtInTemplates.quarter_expansion?.hint ?? '';
  if (source?.kind === 'column')
    return choices.length > 1
      ? undefined
      : structured(template.replaceAll('quarter', () => inFormula(source as Source)));
  const months = structured(template) ?? [];
  return source ? [{ about: about ?? { choices, isInSample: true }, field: 'quarter' }, ...months] : months;
}

const quarter = oneOf<Reference | null>(
  marked(
    'segment',
    map(
      words('(?:the |each |every )?quarters?(?: folders?| director(?:y|ies)| segments?| columns?| values?)?'),
      () => null,
    ),
  ),
  map(reference, (about) => (about.choices.length > 0 ? about : undefined)),
);
const months = marked(
  'computation',
  words(
    '(?:the |an? |its |their )?(?:(?:start(?:ing)?|first)(?:[\\s_]month)?(?: and |\\s?[/&]\\s?)(?:the |an )?(?:end(?:ing)?|last)[\\s_]months?|month ranges?|range of months|months)',
  ),
);

export const computeClause = oneOf<Claim[]>(
  phrase([COMPUTE, newField, maybe(','), AS, formula], ([, target, , , text]) => computing(target, text)),
  phrase(
    [
      newField,
      oneOf(
        passive('(?:computed|calculated|derived) (?:as|from|by)|equal to'),
        be,
        words('(?:should )?equals?|(?:,\\s*)?(?:which|that)(?: is| equals)?|equal to|comes? from'),
      ),
      formula,
    ],
    ([target, , text]) => computing(target, text),
  ),
  phrase([maybe('compute|calculate|use'), formula, INTO, newField], ([, text, , target]) => computing(target, text)),
  phrase(['to (?:get|find|compute|calculate|work out)|for', newField, maybe(','), formula], ([, target, , text]) =>
    /\b(?:row|record|line|file|each|all)/.test(target.field) ? undefined : computing(target, text),
  ),
  phrase(
    [
      'convert|turn',
      field,
      'to|into',
      name,
      'by',
      vocabulary({ '/': 'dividing(?: it)? by', '*': 'multiplying(?: it)? by' }),
      operand,
    ],
    ([, from, , target, , operator, by]) =>
      target.isExact ? computing(target, `${from} ${operator} ${by}`) : undefined,
  ),
  phrase([JOIN, operands, INTO, newField, separator], ([, all, , target, between]) =>
    computing(target, joined(all, between)),
  ),
);

const COMPUTING = `${verbs('compute calculate derive generate create add define produce build equal call name')}|work(?:ed)? out|figure out|result|new|extra|columns?|fields?|values?|formula`;

const formulaAndName = clauseOf(formula, wholeName, [COMPUTING, HOLDING, 'and'], (text, target, where, scene) =>
  where.between && !isColumn(target.field, scene) && isNewField(target, leadOf(where))
    ? computing(target, text)
    : undefined,
);

const isNewField = ({ isExact }: Name, lead: string) => isExact || /\b(?:called|named|as|column|field)$/.test(lead);

const quarterAndMonths = clauseOf(
  quarter,
  months,
  [COMPUTING, verbs('use expand convert turn split map translate give break'), 'based|out|down'],
  (about, _, { between, isReversed }, scene) =>
    (isReversed
      ? /\b(?:from|for|of|on|using)\b/
      : /\b(?:to|into|as|(?:give|comput|calculat|deriv|generat|produc|get|expand)\w*)\b/
    ).test(between)
      ? monthsOf(about, scene)
      : undefined,
);

export const looseComputeClause = oneOf(quarterAndMonths, formulaAndName);
