import stringWidth from 'string-width';
import type { Sample, Template } from '../../../data-hints/index.js';
import { examplesOf } from '../../../data-hints/sample.js';
import type { Paint } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { excerpt } from '../../../toolkit.js';
import { text } from '../../hints/text.js';
import type { Offer } from '../../io/saved-hints.js';

/** A segment or a column, as the dialog shows it. */
export interface Part {
  position: number;
  /** A column's name, or a segment's place from the end. */
  name: string;
  detail: string;
}

export function partsOf(sample: Sample): Part[] {
  const detail = (kind: string, values: string[]) => `${kind}: ${values.map(excerpt).join(', ')}`;
  if (sample.kind === 'table')
    return sample.columns.map((one, index) => {
      return { position: index + 1, name: one.name, detail: detail(one.type, examplesOf(one)) };
    });
  return sample.segments.map((one, index) => {
    return { position: index + 1, name: String(one.position), detail: detail(one.pattern, examplesOf(one)) };
  });
}

/** What stands over the dialog's input, in about `height` rows. The sample gets twice the room of another list. */
export function drawOverview(
  sample: Sample,
  offers: readonly Offer[],
  templates: readonly [string, Template][],
  height: number,
  paint: Paint,
): string[] {
  // Among paths of several depths, a place from the root would not be the same segment.
  const isEven = sample.kind === 'table' || sample.rows.every(({ cells }) => cells.length === sample.segments.length);
  const sections = [
    {
      heading: text('cli.heading.sample'),
      share: 2,
      rows: partsOf(sample).map(({ position, name, detail }) => [
        isEven ? `${position} ${excerpt(name)}` : name,
        detail,
      ]),
    },
    { heading: text('cli.heading.suggestions'), rows: offers.map(({ hint, question }) => [hint, `(${question})`]) },
    { heading: text('cli.heading.templates'), rows: templates.map(([name, one]) => [`@${name}`, one.description]) },
  ].filter(({ rows }) => rows.length > 0);

  const heightAt = (room: number) =>
    sections.reduce((sum, { rows, share = 1 }) => sum + 1 + Math.min(rows.length, share * room), 0);
  let room = height;
  while (room > 2 && heightAt(room) > height) room--;
  return sections.flatMap(({ heading, rows, share = 1 }) => {
    const most = share * room;
    const shown = (rows.length > most ? rows.slice(0, most - 1) : rows).map((row) => row.map(printable));
    const width = Math.max(...shown.map(([label = '']) => stringWidth(label)));
    const lines = shown.map(
      ([label = '', detail = '']) => `${paint('cyan', label)}${' '.repeat(width - stringWidth(label))}  ${detail}`,
    );
    if (rows.length > most) lines.push(text('cli.more', { count: rows.length - shown.length }));
    return [paint('bold', heading), ...lines.map((line) => `  ${line}`)];
  });
}
