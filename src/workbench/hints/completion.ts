import type { Sample } from '../../data-hints/index.js';
import { examplesOf, hintRanges, isName, quoted } from '../../data-hints/internal.js';
import type { Completion } from '../../index.js';
import { excerpt } from '../../toolkit.js';
import { isStructured } from './progress.js';
import type { HintSession } from './session.js';

/** A segment or a column, as the dialog shows it. */
interface Part {
  position: number;
  /** A column's name, or a segment's place from the end. */
  name: string;
  detail: string;
}

export function sampleParts(sample: Sample): Part[] {
  const detail = (kind: string, values: string[]) => `${kind}: ${values.map(excerpt).join(', ')}`;
  if (sample.kind === 'table')
    return sample.columns.map((one, index) => {
      return { position: index + 1, name: one.name, detail: detail(one.type, examplesOf(one)) };
    });
  return sample.segments.map((one, index) => {
    return { position: index + 1, name: String(one.position), detail: detail(one.pattern, examplesOf(one)) };
  });
}

/** Offers templates after an `@`, even in English, and whatever fits in a structured hint. */
export function completeHint(session: HintSession, hint: string, cursor: number): Completion | undefined {
  const [, name] = /(?<!\w)@([\p{L}\p{N}_-]*)$/u.exec(hint.slice(0, cursor)) ?? [];
  const own = [...hintRanges(hint)].findLast(({ from }) => from < cursor);
  if (name === undefined && !(own && isStructured(hint.slice(own.from, Math.max(own.to, cursor))))) return undefined;
  const start = name === undefined ? 0 : cursor - name.length - 1;
  const { from, to, items } = session.open(name === undefined ? hint : `@${name}`).complete(cursor - start);
  return items.length > 0 ? { from: start + from, to: start + to, items } : undefined;
}

/** Offers the sample's segments or columns, written to suit the text around the cursor. */
export function completePart(session: HintSession, hint: string, cursor: number): Completion {
  const inGap = completeHint(session, hint, cursor);
  const own = inGap?.items.filter(({ kind }) => kind === 'segment' || kind === 'column') ?? [];
  if (inGap && own.length > 0) return { ...inGap, items: own };

  const { laidOut: sample } = session;
  const before = hint.slice(0, cursor);
  const [word = ''] = /[\p{L}\p{N}_]*$/u.exec(before) ?? [];
  const isNamed = /\b(?:segment|column) +$/i.test(before);
  const all = sampleParts(sample).map(({ name, detail }) => {
    if (sample.kind === 'table')
      return { label: name, insert: isName(name) ? name : quoted(name), kind: 'column', detail };
    const label = `segment(${name})`;
    const startsHint = /(?:^|;)\s*$/.test(before.slice(0, cursor - word.length));
    return { label, insert: isNamed ? name : startsHint ? label : `segment ${name}`, kind: 'segment', detail };
  });
  const fitting = all.filter(({ label }) => label.toLowerCase().startsWith(word.toLowerCase()));
  if (fitting.length > 0) return { from: cursor - word.length, to: cursor, items: fitting };
  return { from: cursor, to: cursor, items: all.map((item) => ({ ...item, insert: ` ${item.insert}` })) };
}
