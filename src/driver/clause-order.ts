import type { DraftEdit } from './draft.js';
import { say } from './finding.js';
import { statementStarters } from './insertions.js';
import { isCloser, type Lexeme } from './lexer.js';
import { inCaseOf } from './spelling.js';
import { placeholderFor, type Repair, type Stop } from './stop.js';
import { inserting, pathTo, type Range, type TreeNode } from './tree.js';

const MOST_CLAUSES_BACK = 6;
const FURTHEST_CLAUSE = 2000;

/** A clause that the grammar would take in front of one of the clauses just before it. */
export function* misplacedClause(stop: Stop): Generator<Repair> {
  const { token, text, tree, at, driver, probe } = stop;
  const [last] = stop.before;
  const endsClause = probe.required.every(
    ({ token: wanted }) => isCloser(wanted.rule) || wanted.rule === driver.lexer.terminator,
  );
  if (token?.kind !== 'word' || !last || !endsClause || !driver.lexer.isKeyword(token.text)) return;
  const opensWithKeyword = (node: TreeNode) =>
    node.children.length > 0 && driver.lexer.fixedKind(pathTo(node, node.from).at(-1)?.rule ?? '') === 'keyword';
  const clauses = pathTo(tree, last.to)
    .reverse()
    .flatMap((node) => node.children.slice(1).filter(opensWithKeyword).reverse());

  for (const { from: place } of clauses.slice(0, MOST_CLAUSES_BACK)) {
    const overtaken = stop.lexemeAt(place);
    if (!overtaken || overtaken.text.toLowerCase() === token.text.toLowerCase()) continue;
    const moved = stop.expects(token.text.toLowerCase(), place) && clauseAt(stop, place, token);
    // A statement could stand before any other, which is no reason to put it there.
    if (!moved || statementStarters(stop, place).includes(token.text.toLowerCase())) continue;

    const space = text.slice(last.to, at);
    const isPlainSpace = space.trim() === '';
    const phraseOf = (keyword: Lexeme) => inCaseOf(keyword.text, stop.phraseAt(place, keyword));
    const values = { clause: phraseOf(token), other: phraseOf(overtaken) };
    const move = {
      movedFrom: moved,
      ...inserting(place, text.slice(moved.from, moved.to) + ((isPlainSpace && space) || ' ')),
    };
    const ending: DraftEdit[] = moved.lacks ? [{ guessed: true, ...inserting(place, `${moved.lacks} `) }] : [];
    yield {
      message: say('message.syntax.clause_order', values),
      ...token,
      edits: [move, ...ending, { from: isPlainSpace ? last.to : at, to: moved.to, insert: '' }],
      ...(!moved.lacks && { title: say('fix.move', values) }),
    };
  }
}

/** A clause that is required at the stop, and comes only later. */
export function* lateClause(stop: Stop): Generator<Repair> {
  const { token, at, driver, probe } = stop;
  const [wanted] = probe.required;
  const keyword = wanted?.token.spellings[0];
  if (!token || !keyword?.isKeyword || stop.before.length === 0 || !driver.lexer.isKeyword(token.text)) return;
  // Where a name could stand too, as in `where and a is not null`, a value is missing and no clause.
  if (placeholderFor(probe.required)) return;
  let previous = token;
  for (const later of stop.lexemes(token.to)) {
    const moved = later.text.toLowerCase() === keyword.text && clauseAt(stop, at, later);
    if (moved && moved.to > later.to && !moved.lacks) {
      yield { ...later, ...stop.moving(moved, at, previous.to, { clause: later.text, other: token.text }) };
    }
    if (moved || later.from > at + FURTHEST_CLAUSE) return;
    previous = later;
  }
}

/** The clause that `first` starts, found by parsing it as if it stood at `place`, and the placeholder that it lacks, if any. */
function clauseAt(stop: Stop, place: number, first: Lexeme): (Range & { lacks: string | undefined }) | undefined {
  const trial = stop.text.slice(0, place) + stop.text.slice(first.from);
  const { tree, required } = stop.parse(trial, stop.probeAt(place));
  const clause = pathTo(tree, place).find(({ from }) => from === place);
  const lacks = clause?.to === trial.length ? placeholderFor(required) : undefined;
  return clause && { from: first.from, to: first.from + clause.to - place, lacks };
}
