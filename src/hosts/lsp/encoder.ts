import type { Message } from 'vscode-languageserver/node';

/** Up to this many numbers, the data of semantic tokens is an ordinary array. */
const LONGEST_PLAIN = 100_000;

/** Numbers outside the heap, in which an array of them would take twice the room, and their JSON as much again. */
class PackedNumbers {
  constructor(readonly numbers: Uint32Array) {}

  /** For a connection that does not have `encoder`. */
  toJSON(): number[] {
    return Array.from(this.numbers);
  }
}

/** What goes in a message for an array of numbers. */
export function packed(numbers: Uint32Array): number[] {
  const own = new PackedNumbers(numbers);
  return numbers.length > LONGEST_PLAIN ? (own as unknown as number[]) : own.toJSON();
}

/** Writes messages as JSON. A result's packed `data` is written a piece at a time. */
export const encoder = {
  name: 'application/json',
  async encode(message: Message): Promise<Uint8Array> {
    const { result } = message as { result?: { data?: unknown } | null };
    if (!(result?.data instanceof PackedNumbers)) return Buffer.from(JSON.stringify(message));
    const { numbers } = result.data;
    const json = JSON.stringify({ ...message, result: { ...result, data: [] } });
    const inside = json.lastIndexOf('[]') + 1;
    const pieces = [Buffer.from(json.slice(0, inside))];
    for (let from = 0; from < numbers.length; from += LONGEST_PLAIN)
      pieces.push(Buffer.from((from > 0 ? ',' : '') + numbers.subarray(from, from + LONGEST_PLAIN).join()));
    return Buffer.concat([...pieces, Buffer.from(json.slice(inside))]);
  },
};
