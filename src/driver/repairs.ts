import { excerpt, say } from './finding.js';
import { closerOf, closingQuote, isCloser, type Lexeme } from './lexer.js';
import { hasPastedCharacter, pastedCharacters } from './pasted.js';
import { inCaseOf, nearMisses } from './spelling.js';
import type { Repair, Stop } from './stop.js';
import { pathTo, type Range, type TreeNode, tokensBefore } from './tree.js';

/** The slips that people make in any language. Each yields ways to undo one, and recovery keeps what works. */
export function* commonRepairs(stop: Stop): Generator<Repair> {
  yield* unclosedQuote(stop);
  yield* misspeltKeyword(stop);
  yield* trailingComma(stop);
  yield* misplacedClause(stop);
  yield* missingComma(stop);
  yield* unbalancedBracket(stop);
}

export const insertion = (at: number, insert: string) => ({ from: at, to: at, insert });
export const rangeOf = ({ from, to }: Range): Range => ({ from, to });

export function* pastedCharacter(stop: Stop): Generator<Repair> {
  if (!hasPastedCharacter(stop.text)) return;
  const words = [...stop.lexemes(0)].filter(({ kind }) => kind !== 'quoted' && kind !== 'unclosed');
  const finding = pastedCharacters(stop.text, words);
  const fix = finding?.fixes?.[0];
  if (finding && fix && finding.from <= (stop.token?.to ?? stop.at))
    yield { ...rangeOf(finding), message: finding.message, ...fix };
}

function* unclosedQuote({ token }: Stop): Generator<Repair> {
  if (token?.kind !== 'unclosed') return;
  const quote = closingQuote(token.text);
  const text = token.text.trimEnd();
  // The quote was likely meant to close on its own line, before the brackets and commas that follow the value.
  const line = text.split(/\r?\n/, 1).join('');
  const beforePunctuation = [...line.matchAll(/\s*[),]/g)].slice(0, 8).map(({ index }) => index);
  const beforeWords = [...line.matchAll(/\s+/g)].slice(-8).map(({ index }) => index);
  for (const length of new Set([line.length, text.length, ...beforePunctuation, ...beforeWords.reverse()])) {
    yield {
      from: token.from,
      to: token.from + length,
      message: say('message.syntax.unclosed.quote', { quote }),
      title: say('fix.close', { closer: quote }),
      edits: [insertion(token.from + length, quote)],
    };
  }
}

function* misspeltKeyword(stop: Stop): Generator<Repair> {
  for (const word of [stop.token, ...stop.before.slice(0, 2)]) {
    if (word?.kind !== 'word' && !(word === stop.token && word?.kind === 'unknown')) continue;
    const phrases = new Map<string, boolean>();
    for (const { token } of stop.probeAt(word.from).expected) {
      for (const { text, ignoreCase, isKeyword } of token.spellings) {
        if (!isKeyword) continue;
        phrases.set(text, ignoreCase);
        if (token.following[0] && /^\p{L}/u.test(token.following[0]))
          phrases.set(`${text} ${token.following[0]}`, ignoreCase);
      }
    }
    if (phrases.get(word.text.toLowerCase()) || phrases.has(word.text)) continue;

    const near = nearMisses(word.text, phrases.keys());
    for (const phrase of near) {
      const keyword = phrases.get(phrase) ? inCaseOf(word.text, phrase) : phrase;
      yield {
        ...rangeOf(word),
        message: say('message.syntax.misspelt_keyword', { word: word.text, keyword }),
        title: say('fix.replace', { text: keyword }),
        edits: [{ ...rangeOf(word), insert: keyword }],
      };
    }

    const isLast = word === stop.token && word.to === stop.text.length;
    const begun = isLast && [...phrases.keys()].find((phrase) => phrase.startsWith(word.text.toLowerCase()));
    if (begun) {
      const message = say('message.syntax.incomplete.word', { word: word.text });
      yield { ...rangeOf(word), message, edits: [{ ...rangeOf(word), insert: begun }] };
    }
  }
}

function* trailingComma({ before: [comma], token, text }: Stop): Generator<Repair> {
  if (comma?.text !== ',' || !token) return;
  const joinsWords = token.from === comma.to && token.kind === 'word' && /\S/.test(text.charAt(comma.from - 1));
  yield {
    ...rangeOf(comma),
    message: say('message.syntax.trailing_comma', { next: excerpt(token.text) }),
    title: say('fix.remove', { text: ',' }),
    edits: [{ ...rangeOf(comma), insert: joinsWords ? ' ' : '' }],
  };
}

function* missingComma(stop: Stop): Generator<Repair> {
  const [last, lastButOne] = stop.before;
  for (const [left, right] of [
    [last, stop.token],
    [lastButOne, last],
  ]) {
    if (!left || !right || !stop.expects(',', right.from)) continue;
    yield {
      ...rangeOf(right),
      message: say('message.syntax.missing_comma', { left: excerpt(left.text), right: excerpt(right.text) }),
      title: say('fix.insert', { text: ',' }),
      edits: [insertion(left.to, ',')],
    };
  }
}

/** The brackets that are open at the stop, innermost first. */
export function openBrackets({ tree, at, text }: Stop): Range[] {
  const open = [];
  let closed = 0;
  for (const token of tokensBefore(tree, at)) {
    const symbol = token.to - token.from === 1 ? text.charAt(token.from) : '';
    if (isCloser(symbol)) closed++;
    else if (closerOf(symbol) && closed-- === 0) {
      closed = 0;
      open.push(rangeOf(token));
    }
  }
  return open;
}

export function closeBrackets(stop: Stop, brackets: Range[]): Repair | undefined {
  const [innermost] = brackets;
  const [last] = stop.before;
  if (!innermost || !last) return undefined;
  const opener = stop.text.charAt(innermost.from);
  const closer = brackets.map(({ from }) => closerOf(stop.text.charAt(from))).join('');
  return {
    ...innermost,
    message: say('message.syntax.unclosed.bracket', { opener }),
    title: say('fix.close', { closer }),
    edits: [insertion(last.to, closer)],
  };
}

function* unbalancedBracket(stop: Stop): Generator<Repair> {
  const { token } = stop;
  const open = openBrackets(stop);
  if (token && isCloser(token.text) && open.length === 0) {
    yield {
      ...rangeOf(token),
      message: say('message.syntax.unopened', { closer: token.text }),
      title: say('fix.remove', { text: token.text }),
      edits: [{ ...rangeOf(token), insert: '' }],
    };
  }
  for (let count = 1; count <= Math.min(open.length, 3); count++) {
    const repair = closeBrackets(stop, open.slice(0, count));
    if (repair) yield repair;
  }
}

/** A clause that the grammar would take in front of one of the clauses just before it. */
function* misplacedClause(stop: Stop): Generator<Repair> {
  const { token, text, tree, at } = stop;
  const [last] = stop.before;
  if (token?.kind !== 'word' || !last) return;
  const opensWithKeyword = (node: TreeNode) =>
    stop.driver.lexer.fixedKind(pathTo(node, node.from).at(-1)?.rule ?? '') === 'keyword' && node.children.length > 0;
  const clauses = pathTo(tree, last.to)
    .reverse()
    .flatMap((node) => node.children.slice(1).filter(opensWithKeyword).reverse());

  for (const clause of clauses.slice(0, 6)) {
    if (!stop.expects(token.text.toLowerCase(), clause.from)) continue;
    const moved = clauseAt(stop, clause.from, token);
    const [overtaken] = stop.lexemes(clause.from);
    if (!moved || !overtaken || overtaken.text.toLowerCase() === token.text.toLowerCase()) continue;
    const space = text.slice(last.to, at);
    const values = { clause: phraseAt(stop, clause.from, token), other: phraseAt(stop, clause.from, overtaken) };
    yield {
      ...rangeOf(token),
      message: say('message.syntax.clause_order', values),
      title: say('fix.move', values),
      edits: [
        {
          ...insertion(clause.from, text.slice(moved.from, moved.to) + (/^\s+$/.test(space) ? space : ' ')),
          movedFrom: moved,
        },
        { from: space.trim() === '' ? last.to : at, to: moved.to, insert: '' },
      ],
    };
  }
}

/** The range of the clause that `first` starts, found by walking it as if it stood at `place`. */
function clauseAt({ driver, text }: Stop, place: number, first: Lexeme): Range | undefined {
  const trial = text.slice(0, place) + text.slice(first.from);
  const match = driver.match(trial);
  const { tree } = match.parse ?? driver.probe(trial.slice(0, match.stop));
  const clause = pathTo(tree, place).find(({ from }) => from === place);
  return clause && { from: first.from, to: first.from + clause.to - place };
}

/** A keyword as typed, with the keyword that always follows it. */
function phraseAt(stop: Stop, place: number, keyword: Lexeme): string {
  const lower = keyword.text.toLowerCase();
  const expectation = stop
    .probeAt(place)
    .expected.find(({ token }) => token.spellings.some(({ text }) => text === lower));
  return inCaseOf(keyword.text, [lower, ...(expectation?.token.following ?? [])].join(' '));
}
