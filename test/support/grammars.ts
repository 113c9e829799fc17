import fc from 'fast-check';
import * as ohm from 'ohm-js';

const SYNTACTIC = ['A', 'B', 'C'];
const LEXICAL = ['x', 'y'];
const TERMINALS = [
  ...['"a"', '"b"', '"ab"', '"ba"', '"("', '")"', '"é"', '"😀"', '" "', '"a".."b"', '"à".."\\u{1F600}"'],
  ...['any', 'end', 'letter', 'lower', 'upper', 'alnum', 'digit', 'caseInsensitive<"Ab">', 'ab', 'ba', 'word'],
];
const SHARED = `
  ab = caseInsensitive<"ab"> ~alnum
  ba = "ba" ~alnum
  word = ~(ab | ba) letter alnum*
  Pair<one, other> = one other one?
  pair<one, other> = one other one?
  Concept<topic, body> = body
  concept<topic, body> = body
  Hinted<mode, body> = body`;

/** Changes to Ohm's own rules. */
export const OVERRIDES = [
  ...['caseInsensitive<s> := s', 'caseInsensitive<s> := s | "1"', 'caseInsensitive<s> := "(" s ")"'],
  ...['applySyntactic<x> := x', 'applySyntactic<x> += "1"', 'any := "a" | "("', 'any += "ab"', 'end := ")"'],
  ...['end += "1"', 'letter += "("', 'letter := "a"', 'lower := "b"', 'upper += "1"', 'unicodeLtmo += "😀"'],
  ...['digit := "b"', 'alnum += ")"', 'alnum := digit', 'spaces := "1"*', 'spaces := (space | "(")*', 'spaces := ""'],
  ...['NonemptyListOf<x, y> := x (y x)?', 'listOf<x, y> := x y', 'emptyListOf<x, y> := ~y'],
];

/** The source of a random grammar `G`, which extends another and may use anything in Ohm. */
function sourceFrom(below) {
  const pick = (...options) => {
    const option = options[below(options.length)];
    return typeof option === 'function' ? option() : option;
  };
  // Rules that may start with any rule nearly always end in a tangle of left recursion.
  const isTangled = pick(true, false);
  const simple = (syntactic) =>
    pick(
      () => pick(...TERMINALS),
      () => pick(...LEXICAL, ...(syntactic ? SYNTACTIC : [])),
    );
  const primary = (syntactic, depth) => {
    const part = () => simple(syntactic);
    const [Pair, ListOf, Concept] = syntactic ? ['Pair', 'NonemptyListOf', 'Concept'] : ['pair', 'listOf', 'concept'];
    return pick(part, part, part, part, () =>
      pick(
        () => `${pick(Pair, ListOf)}<${part()}, ${part()}>`,
        () => `${Concept}<"c", ${part()}>`,
        () => (syntactic ? `Hinted<"h", ${part()}>` : `applySyntactic<${pick(...SYNTACTIC)}>`),
        () => `(${part()} | ${part()})`,
        () => (depth > 0 ? part() : `(${sequence(syntactic, 1)})`),
      ),
    );
  };
  const item = (syntactic, depth) => {
    const plain = () => primary(syntactic, depth);
    const tight = () => (syntactic ? `#${primary(false, depth)}` : plain());
    return pick(
      plain,
      plain,
      plain,
      plain,
      () => plain() + pick('?', '*', '+'),
      () => pick('~', '&') + plain(),
      tight,
    );
  };
  const sequence = (syntactic, depth) => Array.from({ length: 1 + below(3) }, () => item(syntactic, depth)).join(' ');
  const cases = (name, label) => {
    const syntactic = SYNTACTIC.includes(name);
    const count = 1 + below(3);
    const other = () =>
      isTangled ? pick('', ...(syntactic ? SYNTACTIC : LEXICAL)) : pick(...TERMINALS.filter((own) => own !== 'end'));
    const start = (index) => (index < count - 1 ? pick(other, other, name) : other());
    const lead = pick('', '', '', () => pick(...LEXICAL, 'word', ...(syntactic ? SYNTACTIC : [])));
    const labelled = (index) => `${lead || start(index)} ${sequence(syntactic, 0)} -- ${label}${index}\n`;
    return [...Array(count).keys()]
      .map(labelled)
      .concat(lead ? `${lead}\n` : [])
      .join('  | ');
  };

  const rules = [...pick(SYNTACTIC, SYNTACTIC, SYNTACTIC, ['x', ...SYNTACTIC]), ...LEXICAL];
  const base = [...new Set(rules)].map((name) => `  ${name} = ${cases(name, 'own')}`).join('');
  const changed = pick('B', 'C', 'y');
  const change = pick(
    '',
    () => `${changed} += ${cases(changed, 'more')}`,
    () => `${changed} := ... | ${cases(changed, 'last')}`,
  );
  const space = pick('', '', 'space := " "', 'space += "(" ")"  -- empty');
  const builtIn = pick('', () => pick(...OVERRIDES));
  return `F {\n${base}${SHARED}\n}\nG <: F {\n  ${change}\n  ${space}\n  ${builtIn}\n}`;
}

/** Random grammars that Ohm accepts, each with Ohm's own matcher for it. */
export const randomGrammars = fc
  .noBias(fc.noShrink(fc.array(fc.nat(), { minLength: 600, maxLength: 600 })))
  .map((numbers) => {
    const source = sourceFrom((count) => (numbers.pop() ?? 0) % count);
    try {
      return { source, reference: ohm.grammars(source).G, toString: () => source };
    } catch {
      return undefined;
    }
  })
  .filter(Boolean);

export const randomTexts = fc.string({
  unit: fc.constantFrom('a', 'a', 'b', 'b', 'ab', 'ba', 'AB', ' ', ' ', '(', ')', '1', 'é', '😀'),
  maxLength: 6,
  size: 'max',
});
