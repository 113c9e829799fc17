import stringWidth from 'string-width';
import type { Sample, Template } from '../../../data-hints/index.js';
import { excerpt } from '../../../toolkit.js';
import { type HintSuggestion, sampleParts } from '../../../workbench/hints/index.js';
import { type Paint, printable } from '../../../workbench/index.js';
import { padded } from '../../../workbench/layout/index.js';
import { text } from '../text.js';

/** Lists the sample, suggestions and templates in about `height` rows. The sample gets twice the room of the others. */
export function drawOverview(
  sample: Sample,
  offers: readonly HintSuggestion[],
  templates: readonly [string, Template][],
  height: number,
  paint: Paint,
): string[] {
  // Among paths of several depths, a place from the root would not be the same segment.
  const isEven = sample.kind === 'table' || sample.rows.every(({ cells }) => cells.length === sample.segments.length);
  const sections = [
    {
      heading: text('cli.dialog.heading.sample'),
      share: 2,
      rows: sampleParts(sample).map(({ position, name, detail }) => [
        isEven ? `${position} ${excerpt(name)}` : name,
        detail,
      ]),
    },
    {
      heading: text('cli.dialog.heading.suggestions'),
      rows: offers.map(({ hint, question }) => [hint, `(${question})`]),
    },
    {
      heading: text('cli.dialog.heading.templates'),
      rows: templates.map(([name, one]) => [`@${name}`, one.description]),
    },
  ].filter(({ rows }) => rows.length > 0);

  const heightAt = (room: number) =>
    sections.reduce((sum, { rows, share = 1 }) => sum + 1 + Math.min(rows.length, share * room), 0);
  let room = height;
  while (room > 2 && heightAt(room) > height) room--;
  return sections.flatMap(({ heading, rows, share = 1 }) => {
    const most = share * room;
    const shown = (rows.length > most ? rows.slice(0, most - 1) : rows).map((row) => row.map(printable));
    const width = Math.max(...shown.map(([label = '']) => stringWidth(label)));
    const lines = shown.map(([label = '', detail = '']) => `${padded(paint('cyan', label), width)}  ${detail}`);
    if (rows.length > most) lines.push(text('cli.dialog.more', { count: rows.length - shown.length }));
    return [paint('bold', heading), ...lines.map((line) => `  ${line}`)];
  });
}
