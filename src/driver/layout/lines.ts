import { applyEdits, type DraftEdit } from '../draft.js';
import { type Driver, type Probe, WHOLE } from '../driver.js';
import { codeOf, excerpt, say } from '../finding.js';
import { unexpected } from '../guesses.js';
import { isCloser, type Lexeme } from '../lexer.js';
import { needed } from '../needed.js';
import { FAR_BACK, fixedTexts, placeholderFor, type Repair, repair, type Stop } from '../stop.js';
import { type Range, replacing } from '../tree.js';

// In a file, most mistakes are a line that is still being typed. A repair of one token would pull the next line into it.

/** The most tokens that finish a line, and a whole text. */
const [LONGEST_LINE_ENDING, LONGEST_ENDING] = [6, 200];

const guess = (range: Range, insert: string): DraftEdit[] => [{ guessed: true, ...replacing(range, insert) }];

/** A repair that finishes the broken line or leaves it out, if that gets further than `found`, or else `found`. */
export function byLines(stop: Stop, token: Lexeme, found: Repair): Repair {
  const { text } = stop;
  let [best, least] = [found, found.edits ? leftAfter(stop, found.edits) : text.length - stop.at];
  if (least === 0 && found.title) return found;

  // The parser stops only in the line after an unfinished one, at its start or once it has taken some of it.
  const own = lineAt(text, stop.at);
  const last = stop.taken(FAR_BACK).find(({ from }) => from < own.from);
  const previous = last && lineAt(text, last.from);
  const runsOn = last && last.to > own.from;
  if (last && previous && !runsOn)
    for (const ending of lineEndings(stop, last.to, own.indent > previous.indent)) {
      const edits = guess({ from: last.to, to: last.to }, ending);
      const left = leftAfter(stop, edits);
      if (left < least || (left === 0 && best === found)) [best, least] = [{ ...unfinished(stop, last), edits }, left];
      if (left === 0) return best;
    }

  const suspectsPrevious = runsOn || last?.to === stop.before[0]?.to;
  for (const line of suspectsPrevious ? [previous, own] : [own, previous]) {
    // A fix stands if the next mistake is only on the same line.
    if (!line || (line === own && best.title && text.length - least < own.to)) continue;
    for (const edits of removals(text, line)) {
      const blamesPrevious = last && line === previous && edits.every(({ to }) => to <= own.from);
      // A guess that mends the text, with no fix to offer, gives way only if it has probably joined two lines.
      const joinsLines = (suspectsPrevious && blamesPrevious) || found.edits?.some(({ to }) => to > own.to);
      const givesWay = best === found && joinsLines && !found.alternatives?.length;
      if (least === 0 && !givesWay) return best;
      const [left, next] = [leftAfter(stop, edits), stop.lexemeAt(Math.max(edits[0]?.to ?? 0, stop.at))];
      if ((left >= least && left > 0) || (next && left > text.length - next.to)) continue;
      [best, least] = [{ ...(blamesPrevious ? unfinished(stop, last) : withoutEdits(stop, token, best)), edits }, left];
    }
  }
  // Where the next lines are broken too, each is left out in its turn.
  return best.edits || own.to === text.length ? best : { ...best, edits: guess({ from: stop.at, to: own.to }, '') };
}

/** How many characters the parser does not reach after the edits. An unfinished end counts as half of one. */
function leftAfter(stop: Stop, edits: readonly DraftEdit[]): number {
  if (!stop.allows(edits)) return Infinity;
  const edited = applyEdits(stop.text, edits);
  const reached = stop.trial(edited, Math.min(edits[0]?.from ?? 0, stop.at));
  if (reached === WHOLE) return 0;
  return reached === edited.length ? Number(!stop.abridgement?.isCut) / 2 : edited.length - reached;
}

/** What to report once a line is left out in place of `found`. Its fix was wrong, unless that closed an open quote. */
function withoutEdits(stop: Stop, token: Lexeme, found: Repair): Repair {
  const { message, title, edits = [] } = found;
  if (!title) return repair(found, message);
  if (token.kind !== 'unclosed') return unexpected(stop, token);
  return { ...repair(found, message), alternatives: [{ title, edits }] };
}

/** The report that the line before the stop's, whose `last` token this is, is not finished. */
function unfinished(stop: Stop, last: Lexeme): Repair {
  const [start = ''] = last.text.split(/\r?\n/, 1);
  const quote = start !== last.text && stop.driver.lexer.quotesAt(stop.text, last.from)?.closer;
  if (quote)
    return repair({ from: last.from, to: last.from + start.length }, say('message.syntax.unclosed.quote', { quote }));
  const values = { last: excerpt(last.text) };
  if (last.to !== stop.before[0]?.to) return repair(last, say('message.syntax.incomplete', values));
  const wanted = needed(stop);
  return wanted
    ? repair(last, say('message.syntax.missing.after', { wanted, ...values }))
    : repair(last, say('message.syntax.missing.something.after', values));
}

/** Where a fix adds to the end of a line, the report goes there, and not on the later line that the parser stopped in. */
export function onUnfinishedLine(stop: Stop, token: Lexeme, found: Repair): Repair {
  const [last] = stop.before;
  const [edit, other] = (found.title ? found.edits : found.alternatives?.[0]?.edits) ?? [];
  const addsToLast = last && !other && edit?.from === last.to && edit.to === last.to;
  if (!addsToLast || found.from !== token.from || !stop.text.slice(last.to, token.from).includes('\n')) return found;
  const { key, values: { text, wanted } = {} } = found.message;
  let { message } = found;
  if (key === 'message.syntax.missing' && text)
    message = say('message.syntax.missing.symbol', { text, last: excerpt(last.text) });
  else if (key === 'message.syntax.missing.before' && wanted)
    message = say('message.syntax.missing.after', { wanted, last: excerpt(last.text) });
  else if (codeOf(found) !== 'syntax.missing_comma') return found;
  return { ...found, from: last.from, to: last.to, message };
}

interface Line extends Range {
  indent: number;
}

/** It takes in its line end. */
function lineAt(text: string, offset: number): Line {
  const from = offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
  const to = text.indexOf('\n', offset) + 1 || text.length;
  return { from, to, indent: text.slice(from, to).search(/\S/) };
}

/** Ways to do without a line. If it heads an indented block, they include a bare brace, and doing without the block too. */
function removals(text: string, line: Line): DraftEdit[][] {
  if (line.to === text.length) return line.from > 0 ? [guess(line, '')] : [];
  let [end, next] = [line.to, lineAt(text, line.to)];
  for (; next.from < next.to && (next.indent < 0 || next.indent > line.indent); next = lineAt(text, next.to)) {
    if (next.indent >= 0) end = next.to;
    if (next.to === text.length) break;
  }
  if (end === line.to) return [guess(line, '')];
  if (isCloser(text.charAt(next.from + next.indent))) end = next.to;
  return [guess(line, ''), guess(line, '{\n'), guess({ from: line.from, to: end }, '')];
}

/** Ever longer texts that could finish what is open at `offset`. Before an indented block, they may open it. */
function* lineEndings(stop: Stop, offset: number, opensBlock: boolean): Generator<string> {
  const [start, before] = [stop.probeAt(offset), stop.text.slice(0, offset)];
  let [ending, probe] = ['', stop.driver.probe(`${before} `, start)];
  for (let count = 0; count < LONGEST_LINE_ENDING; count++) {
    const next = opensBlock && fixedTexts(probe.expected).includes('{') ? '{' : nextRequired(probe);
    if (next === undefined) return;
    ending += ` ${next}`;
    yield ending;
    probe = stop.driver.probe(`${before}${ending} `, start);
  }
}

/** Of the tokens that are required next, the one that soonest brings an end. */
function nextRequired({ required }: Probe): string | undefined {
  const texts = fixedTexts(required);
  return texts.find((text) => text === ';') ?? texts.find(isCloser) ?? placeholderFor(required) ?? texts[0];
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
