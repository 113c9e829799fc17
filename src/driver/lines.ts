import { applyEdits, type DraftEdit } from './draft.js';
import { type Driver, type Probe, WHOLE } from './driver.js';
import { missingMessage, unexpected } from './guesses.js';
import { isCloser, type Lexeme } from './lexer.js';
import { fixedTexts, placeholderFor, type Repair, repair, type Stop } from './stop.js';
import { inserting, type Range } from './tree.js';

// In a file, most mistakes are a line that is still being typed. A repair of one token would pull the next line into it.

/** How many lines before the stop's own, and after it, may be left out. */
const [MOST_BEFORE, MOST_AFTER] = [1, 2];
/** The most tokens that finish a line, and a whole text. */
const [LONGEST_LINE_ENDING, LONGEST_ENDING] = [6, 200];

/** A repair that finishes the broken line or leaves it out, if that gets further than `found`, or else `found`. */
export function byLines(stop: Stop, token: Lexeme, found: Repair): Repair {
  const { text } = stop;
  const leftAfter = (edits: readonly DraftEdit[]) => {
    const edited = applyEdits(text, edits);
    const reached = stop.trial(edited, Math.min(edits[0]?.from ?? 0, stop.at));
    if (reached === WHOLE) return 0;
    return reached === edited.length ? Number(!stop.isCut) / 2 : edited.length - reached;
  };
  let [best, least] = [found, found.edits ? leftAfter(found.edits) : text.length - stop.at];
  if (least === 0 && found.title) return found;

  const last = stop.before[0];
  const startsLine = last !== undefined && text.slice(last.to, token.from).includes('\n');
  for (const ending of startsLine ? lineEndings(stop, last.to) : []) {
    const edits = [{ guessed: true, ...inserting(last?.to ?? 0, ending) }];
    const left = leftAfter(edits);
    if (left < least || (left === 0 && best === found))
      [best, least] = [repair(token, missingMessage(stop, token), { edits }), left];
    if (left === 0) break;
  }
  for (const { from, to } of least > 0 ? linesAround(text, stop.at) : []) {
    // Leaving out more than the broken line would hide other mistakes, and so would leaving out one that has a fix.
    const isBroken = to > (startsLine ? last.from : stop.at) && !text.slice(from, to).trim().includes('\n');
    if (best.edits && (!isBroken || (best.title && text.length - least < to))) continue;
    const edits = [{ from, to, insert: '', guessed: true }];
    const left = leftAfter(edits);
    const next = stop.lexemeAt(Math.max(to, stop.at));
    if (left >= least || (next && left > text.length - next.to)) continue;
    const { message } = best.title ? unexpected(stop, token) : best;
    [best, least] = [repair(best.title ? token : best, message, { edits }), left];
    if (left === 0) break;
  }
  return best;
}

/** Ever longer texts that could finish what is open at `offset`, each also with a brace that would open a block. */
function* lineEndings(stop: Stop, offset: number): Generator<string> {
  const [start, before] = [stop.probeAt(offset), stop.text.slice(0, offset)];
  let [ending, probe] = ['', stop.driver.probe(`${before} `, start)];
  for (let count = 0; count < LONGEST_LINE_ENDING; count++) {
    if (count > 0 && fixedTexts(probe.expected).includes('{')) yield `${ending} {`;
    const next = nextRequired(probe);
    if (next === undefined) return;
    ending += ` ${next}`;
    yield ending;
    probe = stop.driver.probe(`${before}${ending} `, start);
  }
}

/** Runs of whole lines at `at`, shortest first, but never all the text. The broken line may be the one before. */
function linesAround(text: string, at: number): Range[] {
  const nextLine = (offset: number) => text.indexOf('\n', offset) + 1 || text.length;
  const lineStart = (offset: number) => (offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0);
  const [starts, ends] = [[lineStart(at)], [lineStart(at), nextLine(at)]];
  while (starts.length <= MOST_BEFORE) starts.push(lineStart(text.slice(0, starts.at(-1)).trimEnd().length));
  while (ends.length <= MOST_AFTER + 1) ends.push(nextLine(ends.at(-1) as number));
  return [...new Set(starts)]
    .flatMap((from) => [...new Set(ends)].map((to) => ({ from, to })))
    .filter(({ from, to }) => from < to && /\S/.test(text.slice(0, from) + text.slice(to)))
    .sort((one, other) => one.to - one.from - (other.to - other.from));
}

/** Of the tokens that are required next, the one that soonest brings an end. */
function nextRequired({ required }: Probe): string | undefined {
  const texts = fixedTexts(required);
  return texts.find(isCloser) ?? texts.find((text) => text === ';') ?? placeholderFor(required) ?? texts[0];
}

/** Made-up text with which the start of a statement becomes a whole one. */
export function endingOf(driver: Driver, text: string): string | undefined {
  // A line end closes a comment, and a lexical rule may allow no space at all.
  for (const space of ['\n', ' ', '']) {
    let [ending, probe] = ['', driver.probe(text)];
    for (let count = 0; count < LONGEST_ENDING && !probe.complete; count++) {
      const next = nextRequired(probe);
      if (next === undefined) break;
      ending += (count === 0 ? space : space && ' ') + next;
      probe = driver.probe(text + ending);
    }
    if (probe.complete) return ending;
  }
  return undefined;
}
