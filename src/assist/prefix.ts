import type { Probe } from '../driver/driver.js';
import { parseWithRecovery } from '../driver/recovery.js';
import { tokensBefore } from '../driver/tree.js';
import type { ModeParser } from './mode.js';

/** A segment's text up to some place, and what the grammar expects there. Offsets are those of the segment. */
export interface Prefix {
  text: string;
  /** Where the statement that the place is in starts, its mode, and its text so far. */
  offset: number;
  mode: ModeParser;
  statementText: string;
  /** What could come next, once any errors are repaired. */
  probe: Probe;
  /** Where those errors are. */
  stops: number[];
  /** The start of the last token that parsed, from which the lexer can read on. */
  lastToken: number;
  shortcut: Shortcut | undefined;
}

/** In a run of statements with no terminators: the text up to `reach` shows that one at `from` leads to one at `to`. */
interface Shortcut {
  from: number;
  to: number;
  reach: number;
}

/** A shortcut stops this far short of the end, so that it also serves the prefixes that are a little shorter. */
const MARGIN = 1000;

/** The text is repaired by itself, since a repair that saw what follows could swallow the gap. */
export function prefixOf(documentMode: ModeParser, text: string, latest?: Prefix): Prefix {
  const known = latest?.shortcut;
  const holds = known && known.reach < text.length && text.startsWith(latest.text.slice(0, known.reach));
  let shortcut: Shortcut | undefined;
  for (let offset = 0; ; ) {
    if (holds && offset === known.from) [shortcut, offset] = [known, known.to];
    const [mode, statementText] = documentMode.afterEscape(text.slice(offset));
    const next = offset > 0 ? mode.nextStatementSoon(statementText) : undefined;
    if (next && offset === (shortcut?.to ?? offset) && offset + next.reach + MARGIN < text.length) {
      const reach = Math.max(shortcut?.reach ?? 0, offset + next.reach);
      shortcut = { from: shortcut?.from ?? offset, to: offset + next.at, reach };
    }
    let length = next?.at;
    if (length === undefined) {
      const { driver } = mode;
      const direct = driver.probe(statementText);
      const isBroken = !direct.complete && direct.expected.length === 0;
      const repaired = isBroken ? parseWithRecovery(driver, statementText, mode.recovery) : undefined;
      length = repaired?.nextStatement;
      if (length === undefined) {
        const { draft, stops = [], untilStop = direct } = repaired ?? {};
        const probe = draft ? driver.probe(draft.text.slice(0, draft.fromTyped(statementText.length))) : direct;
        const [last] = tokensBefore(untilStop.tree, statementText.length);
        const lastToken = offset + (last?.from ?? (isBroken ? 0 : statementText.search(/\S|$/)));
        return { text, offset, mode, statementText, probe, stops: stops.map((at) => offset + at), lastToken, shortcut };
      }
    }
    offset += length;
  }
}
