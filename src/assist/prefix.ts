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
}

/** The text is repaired by itself, since a repair that saw what follows could swallow the gap. */
export function prefixOf(documentMode: ModeParser, text: string): Prefix {
  for (let offset = 0; ; ) {
    const [mode, statementText] = documentMode.afterEscape(text.slice(offset));
    let length = offset > 0 ? mode.nextStatementSoon(statementText) : undefined;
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
        return { text, offset, mode, statementText, probe, stops: stops.map((at) => offset + at), lastToken };
      }
    }
    offset += length;
  }
}
