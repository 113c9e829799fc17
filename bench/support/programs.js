// Short programs, their tokens, and mistakes in them. Only Ohm is asked, so no change to the engine moves the sample.
import fc from 'fast-check';

const LONGEST_PROGRAM = 700;
const MOST_PROGRAMS = 60;
const WORD = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

const numbers = (count, seed) => fc.sample(fc.noBias(fc.nat()), { numRuns: count, seed });

export function shuffled(items, seed) {
  const keys = numbers(items.length, seed);
  return [...items.keys()].sort((one, other) => keys[one] - keys[other]).map((index) => items[index]);
}

/** Of a long sample: from each line or opening bracket, the longest short text in which the brackets pair up. */
function* piecesOf(sample) {
  for (const { index: from } of sample.matchAll(/(?<=^[ \t]*)\S|[[{]$/gm)) {
    const text = sample.slice(from, from + LONGEST_PROGRAM);
    let [depth, to] = [0, 0];
    for (const { 0: mark, index } of text.matchAll(/[()[\]{}\n]/g)) {
      depth += '([{'.includes(mark) - ')]}'.includes(mark);
      if (depth < 0) break;
      if (depth === 0 && mark !== '(' && mark !== ')') to = index + 1;
      if (depth === 0 && to > 0 && '[{'.includes(text[0])) break;
    }
    const [indent] = /^[ \t]*/.exec(sample.slice(sample.lastIndexOf('\n', from) + 1, from));
    if (to > LONGEST_PROGRAM / 10) yield text.slice(0, to).replaceAll(`\n${indent}`, '\n');
  }
}

/**
 * A token is a terminal or a lexical rule in Ohm's tree. A lexical rule with space in it is opened, unless it is quoted
 * or a comment. What that leaves as single letters is joined into words of the kind `text`.
 */
function tokensOf(reference, match) {
  const tokens = [];
  const isLiteral = (node) =>
    node.isTerminal() || node.children.some((child) => child.sourceString === node.sourceString && isLiteral(child));
  const visit = (node) => {
    const { sourceString: text, ctorName: rule, source } = node;
    if (text.trim() === '' || /^spaces?$|comment/i.test(rule)) return;
    const isBlock = /\s/.test(text) && !/^(["'`]).*\1$/s.test(text);
    if (node.isIteration() || (node.isNonterminal() && (node.isSyntactic() || isBlock)))
      return node.children.forEach(visit);
    const from = source.startIdx + text.search(/\S/);
    const token = { from, to: from + text.trim().length, text: text.trim(), kind: 'other' };
    if (/^\p{L}./u.test(token.text) && isLiteral(node)) token.kind = 'keyword';
    else if (WORD.test(token.text)) token.kind = 'name';
    tokens.push(token);
  };
  const operation = {
    _nonterminal() {
      visit(this);
    },
  };
  reference.createSemantics().addOperation('visit', operation)(match).visit();

  // Ohm gives each part of a repeated sequence an iteration of its own, and a lookahead repeats its tokens.
  const joined = [];
  for (const token of tokens.sort((one, other) => one.from - other.from)) {
    const last = joined.at(-1);
    if (last?.to > token.from) continue;
    if (last?.to === token.from && /^\w$/.test(token.text) && /^\w+$/.test(last.text))
      Object.assign(last, { to: token.to, text: last.text + token.text, kind: 'text' });
    else joined.push(token);
  }
  return joined;
}

/** The short samples, and then pieces of the long ones that are programs too. Ohm is too slow on long texts. */
export function programsOf({ reference, samples }) {
  const short = samples.filter(({ length }) => length <= LONGEST_PROGRAM);
  const pieces = samples.filter(({ length }) => length > LONGEST_PROGRAM).flatMap((sample) => [...piecesOf(sample)]);
  const programs = [];
  for (const text of new Set([...shuffled(short, 1), ...shuffled(pieces, 1)])) {
    const match = reference.match(text);
    const tokens = match.succeeded() ? tokensOf(reference, match) : [];
    if (tokens.length > 1 && programs.push({ text, tokens }) === MOST_PROGRAMS) break;
  }
  return programs;
}

/** Drops, doubles, changes or swaps a letter. */
function misspelt(word, choice) {
  const at = 1 + ((choice >> 2) % (word.length - 1));
  const [head, letter, tail] = [word.slice(0, at - 1), word.slice(at - 1, at + 1), word.slice(at + 1)];
  const [first, second] = letter;
  return head + [first, letter + second, first + (second === 'x' ? 'z' : 'x'), second + first][choice % 4] + tail;
}

/** Each gives the edit that makes the mistake at a token, if it can be made there. */
const MISTAKES = {
  delete: (text, { from, to }) => ({ from, to, insert: /^\w\w$/.test(text[from - 1] + text[to]) ? ' ' : '' }),
  swap(text, token, next) {
    if (!next) return undefined;
    const parts = [text.charAt(token.from - 1), next.text, text.slice(token.to, next.from), token.text];
    // Words that come to touch would be one token.
    const spaced = [...parts, text.charAt(next.to)].reduce((all, part) =>
      /\w$/.test(all) && /^\w/.test(part) ? `${all} ${part}` : all + part,
    );
    const insert = spaced.slice(parts[0].length, spaced.length - text.charAt(next.to).length);
    return { from: token.from, to: next.to, insert };
  },
  misspell: (_, { from, to, text }, _next, choice) =>
    /^\p{L}./u.test(text) ? { from, to, insert: misspelt(text, choice) } : undefined,
};

export const edited = (text, edits) =>
  edits.reduceRight((all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to), text);

/** Texts that Ohm rejects, each a program with one mistake. `near` is the mistake with the token on each side. */
export function* mistakesIn(programs, reference, seed) {
  const places = programs.flatMap((program) =>
    program.tokens.flatMap((_, index) => Object.keys(MISTAKES).map((kind) => ({ program, index, kind }))),
  );
  const choices = numbers(places.length, seed + 1);
  for (const { program, index, kind } of shuffled(places, seed)) {
    const { text: original, tokens } = program;
    const edit = MISTAKES[kind](original, tokens[index], tokens[index + 1], choices.pop());
    const text = edit && edited(original, [edit]);
    if (!text || reference.match(text).succeeded()) continue;
    const after = tokens.find(({ from }) => from >= edit.to)?.to ?? original.length;
    const near = { from: tokens[index - 1]?.from ?? 0, to: after + text.length - original.length };
    yield { kind, original, text, edit, near };
  }
}
