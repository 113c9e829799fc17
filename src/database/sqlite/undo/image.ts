// A database as the bytes of its file, whose layout is in https://www.sqlite.org/fileformat.html.

const PAGE_SIZE_AT = 16;
const FIRST_FREE_TRUNK_AT = 32;
const JOURNAL_KIND = [18, 20] as const;
/** Counters of writes, and the version of the last writer. */
const COUNTERS = [
  [24, 28],
  [40, 44],
  [92, 100],
] as const;

/** Images are compared in blocks of this many 32-bit words. */
const BLOCK = 1024;

/** The blocks in which two images differ, as the exclusive or of the two, by offset. It turns either into the other. */
export type Patch = Map<number, Int32Array>;

/** Marks an image as having no write-ahead log, which a database in memory cannot have. */
export function withoutLog(image: Uint8Array): Uint8Array {
  return image.fill(1, ...JOURNAL_KIND);
}

/** Blanks what can change while the contents stay the same, so that the same contents have the same bytes. */
export function normalised(image: Uint8Array): Uint8Array {
  const view = new DataView(image.buffer, image.byteOffset, image.length);
  withoutLog(image);
  for (const range of COUNTERS) image.fill(0, ...range);
  const size = view.getUint16(PAGE_SIZE_AT) === 1 ? 65_536 : view.getUint16(PAGE_SIZE_AT);
  const isPage = (page: number) => page > 1 && page * size <= image.length;
  // Free pages are never written back, so a cache and the disk may differ on them. A damaged list may loop.
  const seen = new Set<number>();
  for (let trunk = view.getUint32(FIRST_FREE_TRUNK_AT); isPage(trunk) && !seen.has(trunk); ) {
    seen.add(trunk);
    const start = (trunk - 1) * size;
    const count = Math.min(view.getUint32(start + 4), size / 4 - 2);
    for (let index = 0; index < count; index++) {
      const leaf = view.getUint32(start + 8 + 4 * index);
      if (isPage(leaf)) image.fill(0, (leaf - 1) * size, leaf * size);
    }
    trunk = view.getUint32(start);
  }
  return image;
}

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length / 4);
const exclusiveOr = (one: Int32Array, other: Int32Array) => one.map((word, index) => word ^ (other[index] ?? 0));

export function patchBetween(one: Uint8Array, other: Uint8Array): Patch {
  const [short, long] = one.length < other.length ? [wordsOf(one), wordsOf(other)] : [wordsOf(other), wordsOf(one)];
  const patch: Patch = new Map();
  for (let from = 0; from < long.length; from += BLOCK) {
    const to = Math.min(from + BLOCK, long.length);
    let at = from;
    if (to <= short.length) while (at < to && short[at] === long[at]) at++;
    if (at < to) patch.set(from, exclusiveOr(long.subarray(from, to), short.subarray(from)));
  }
  return patch;
}

/** Turns one image of a patch into the other, which has `length` bytes. */
export function patched(image: Uint8Array, patch: Patch, length: number): Uint8Array {
  const result = new Uint8Array(length);
  result.set(image.subarray(0, length));
  const words = wordsOf(result);
  for (const [from, block] of patch) {
    const own = words.subarray(from, from + block.length);
    own.set(exclusiveOr(own, block));
  }
  return result;
}

export function bytesIn(patch: Patch): number {
  return patch.size * BLOCK * 4;
}
