import type { Probe } from '../driver/driver.js';
import { tokensBefore } from '../driver/tree.js';
import { walk } from '../driver/walk.js';
import type { LiveMode } from './mode.js';
import { nextStatementSoon } from './reading.js';
import { afterEscape } from './statement.js';

/** What the text before a place says about it. Offsets are those of the segment. */
export interface Lead {
  /** The segment's text up to the place. */
  text: string;
  /** Where the statement that the place is in starts, its mode, and its own text so far. */
  offset: number;
  mode: LiveMode;
  own: string;
  /** What could come next, once any errors are repaired. */
  probe: Probe;
  /** Where those errors are. */
  stops: number[];
  /** A place between tokens, from which the last ones can be read. */
  anchor: number;
}

/** The text is repaired by itself, since a repair that saw what follows could swallow the gap. */
export function leadOf(documentMode: LiveMode, text: string): Lead {
  for (let offset = 0; ; ) {
    const [mode, own] = afterEscape(documentMode, text.slice(offset));
    const length = offset > 0 ? nextStatementSoon(mode, own) : undefined;
    if (length !== undefined) {
      offset += length;
      continue;
    }

    const { driver, help } = mode;
    const probe = driver.probe(own);
    if (probe.complete || probe.expected.length > 0) {
      const [last] = tokensBefore(probe.tree, own.length);
      return { text, offset, mode, own, probe, stops: [], anchor: offset + (last?.from ?? own.search(/\S|$/)) };
    }

    const { draft, stops, untilStop = probe, nextStatement } = walk(driver, own, help);
    if (nextStatement === undefined) {
      const places = stops.map((at) => offset + at);
      const [last] = tokensBefore(untilStop.tree, own.length);
      const repaired = driver.probe(draft.text.slice(0, draft.fromTyped(own.length)));
      return { text, offset, mode, own, probe: repaired, stops: places, anchor: offset + (last?.from ?? 0) };
    }
    offset += nextStatement;
  }
}
