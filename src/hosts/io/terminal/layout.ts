import stringWidth from 'string-width';
import type { Range } from '../../../index.js';
import { type Paint, printable, type Style } from '../../../workbench/index.js';
import { characterEnd, characterStart, lineStart } from '../../../workbench/layout/index.js';

export interface Styled extends Range {
  styles: readonly Style[];
}

export interface Prompt {
  first: string;
  /** The prompt of each line after the first. */
  further: string;
}

/** Rows that each fit the terminal, and the cursor's place in them. */
export interface Frame {
  rows: string[];
  row: number;
  column: number;
}

export interface LayoutOptions {
  prompt: Prompt;
  /** Each layer is in order. A later layer is painted over an earlier one. */
  layers: readonly (readonly Styled[])[];
  paint: Paint;
  width: number;
}

const TAB = '    ';

/** The part of the text that can be on a screen of `cells` with the cursor, so that a long paste costs no more. */
export function visibleRange(text: string, cursor: number, cells: number): Range {
  const earliest = Math.max(cursor - 2 * cells, 0);
  const from = Math.max(lineStart(text, earliest), characterStart(text, Math.max(earliest - cells, 0)));
  return { from, to: Math.min(cursor + 2 * cells, text.length) };
}

export function layOut(text: string, cursor: number, { from, to }: Range, options: LayoutOptions): Frame {
  const { prompt, paint, width } = options;
  const stylesAt = styleReader(options.layers);
  const frame: Frame = { rows: [], row: 0, column: 0 };
  let [row, used, run, styles] = ['', 0, '', [] as readonly Style[]];

  const endRun = () => {
    row += styles.reduceRight((inner, style) => paint(style, inner), run);
    run = '';
  };
  const startRow = (margin: string) => {
    [row, used] = [margin, stringWidth(margin)];
  };
  const endRow = () => {
    endRun();
    frame.rows.push(row);
  };
  const noteCursor = () => Object.assign(frame, { row: frame.rows.length, column: used });

  startRow(from === 0 ? prompt.first : prompt.further);
  for (let at = from, next = at; at < to; at = next) {
    if (text[at] === '\n') {
      if (at === cursor) noteCursor();
      endRow();
      startRow(prompt.further);
      next = at + 1;
      continue;
    }
    next = characterEnd(text, at);
    const shown = text[at] === '\t' ? TAB : printable(text.slice(at, next));
    const wide = stringWidth(shown);
    if (used + wide > width && used > 0) {
      endRow();
      startRow('');
    }
    if (at <= cursor && cursor < next) noteCursor();
    const own = stylesAt(at);
    if (own.join() !== styles.join()) endRun();
    [run, used, styles] = [run + shown, used + wide, own];
  }
  if (cursor >= to) noteCursor();
  endRow();
  return frame;
}

/** Gives the styles at each of a rising series of offsets. */
function styleReader(layers: LayoutOptions['layers']): (at: number) => readonly Style[] {
  const readers = layers.map((ranges) => ({ ranges, index: 0 }));
  return (at) => {
    let styles: readonly Style[] = [];
    for (const reader of readers) {
      while ((reader.ranges[reader.index]?.to ?? Infinity) <= at) reader.index++;
      const range = reader.ranges[reader.index];
      if (range && range.from <= at) styles = range.styles;
    }
    return styles;
  };
}

/** The `height` rows around the cursor. */
export function cropped({ rows, row, column }: Frame, height: number): Frame {
  const first = Math.max(Math.min(row - Math.floor(height / 2), rows.length - height), 0);
  return { rows: rows.slice(first, first + height), row: row - first, column };
}
