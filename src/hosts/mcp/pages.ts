import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { text } from './text.js';
import { toolOf } from './tools.js';

type Data = Record<string, unknown>;

/** In bytes of JSON. Agents cut a result at about 25,000 tokens, and a token of a table can be under two bytes. */
const LONGEST_RESULT = 40_000;
/** What the data may take. The rest is for the names of fields and for cursors. */
const ROOM = LONGEST_RESULT - 4000;
const [MOST_KEPT, MOST_WEIGHT] = [20, 50_000_000];

/** Keeps each result within bounds, and gives what it has cut on request. No value is changed, only left for later. */
export class Pages {
  /** The fields that were cut, by the id of their result, oldest first. A field that is no list is one item. */
  private readonly kept = new Map<string, { fields: Map<string, unknown[]>; weight: number }>();

  readonly tool = toolOf(
    'read_more',
    { cursor: z.string().describe(text('detail.input.more')) },
    { readOnlyHint: true, openWorldHint: false },
    ({ cursor }) => ({ data: this.next(cursor) }),
  );

  /** The data itself if it fits. Otherwise its short fields are whole, and the long ones share what room is left. */
  first(data: Data): Data {
    const fields = Object.entries(data)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => {
        const items: unknown[] = Array.isArray(value) ? value : [value];
        const { count, size } = fitting(items, 0, LONGEST_RESULT);
        return { name, items, size: count < items.length ? LONGEST_RESULT + 1 : size };
      });
    if (fields.reduce((sum, { size }) => sum + size, 0) <= LONGEST_RESULT && sizeOf(data) <= LONGEST_RESULT)
      return data;

    const id = randomUUID().slice(0, 13);
    const [page, cut, rest]: [Data, Data, Map<string, unknown[]>] = [{ ...data }, {}, new Map()];
    let room = ROOM;
    for (const [index, { name, items }] of fields.sort((one, other) => one.size - other.size).entries()) {
      const { count, size } = fitting(items, 0, room / (fields.length - index));
      room -= size;
      if (count === items.length) continue;
      if (items === data[name]) page[name] = items.slice(0, count);
      else delete page[name];
      cut[name] = { given: count, total: items.length, cursor: cursorOf(id, name, count) };
      rest.set(name, items);
    }
    this.keep(id, rest);
    return { more: text('detail.more.cut'), cut, ...page };
  }

  private next(cursor: string): Data {
    const [, id = '', field = '', ...numbers] = /^([\w-]+):(\w+):(\d+):(\d+)$/.exec(cursor) ?? [];
    const [from = 0, offset = 0] = numbers.map(Number);
    const all = this.kept.get(id)?.fields.get(field);
    if (!all || from >= all.length) throw new Error(text('message.mcp.no_cursor'));
    const place = { field, from, total: all.length };
    const after = (count: number) =>
      from + count < all.length && { more: text('detail.more.items'), cursor: cursorOf(id, field, from + count) };

    const { count } = fitting(all, from, offset > 0 ? 0 : ROOM);
    if (count > 0) return { ...place, ...after(count), items: all.slice(from, from + count) };
    const whole = JSON.stringify(all[from]);
    const json = pieceOf(whole, offset);
    const end = offset + json.length;
    if (end >= whole.length) return { ...place, ...after(1), ends_item: true, json };
    return { ...place, more: text('detail.more.json'), cursor: cursorOf(id, field, from, end), json };
  }

  /** The oldest results make room. */
  private keep(id: string, fields: Map<string, unknown[]>): void {
    const weight = weightOf([...fields.values()]);
    let [count, total] = [1, weight];
    for (const [older, own] of [...this.kept].reverse()) {
      total += own.weight;
      if (++count > MOST_KEPT || total > MOST_WEIGHT) this.kept.delete(older);
    }
    this.kept.set(id, { fields, weight });
  }
}

const cursorOf = (id: string, field: string, item: number, offset = 0) => `${id}:${field}:${item}:${offset}`;
const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** How many items fit. It reads no further, since all of them together may be too long for a string. */
function fitting(items: readonly unknown[], from: number, room: number): { count: number; size: number } {
  let [count, size] = [0, 0];
  for (; from + count < items.length && size < room; count++) {
    const next = size + sizeOf(items[from + count]) + ','.length;
    if (next > room) break;
    size = next;
  }
  return { count, size };
}

function pieceOf(whole: string, offset: number): string {
  let piece = whole.slice(offset, offset + ROOM);
  while (sizeOf(piece) > ROOM) piece = piece.slice(0, piece.length * 0.9);
  return piece.replace(/[\ud800-\udbff]$/, '');
}

/** Roughly the bytes that a value holds on to. */
function weightOf(value: unknown): number {
  if (typeof value === 'string') return 32 + value.length;
  if (typeof value !== 'object' || !value) return 32;
  return Object.values(value).reduce((sum: number, inner) => sum + weightOf(inner), 32);
}
