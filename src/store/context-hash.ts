import { blake3 } from '@noble/hashes/blake3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { PathSample, Sample, Wizard } from '../data-hints/index.js';

const BYTES = 8;

/** A hash that is the same for samples of the same structure, whatever their values. */
export function contextHash(wizard: Wizard, sample: Sample): string {
  return bytesToHex(blake3(utf8ToBytes(JSON.stringify(structureOf(wizard, sample))), { dkLen: BYTES }));
}

/** The hash is saved, so the keys must keep their order, which is alphabetical. */
function structureOf(wizard: Wizard, sample: Sample): object {
  if (sample.kind === 'table') {
    const { columns } = sample;
    if (wizard === 'labeling') return { signature: columns.map(({ name, type }) => `${name}:${type}`) };
    return { headers: columns.map(({ name }) => name), types: columns.map(({ type }) => type) };
  }
  const patterns = sample.segments.map(({ pattern }) => pattern);
  if (wizard === 'semantic_path') return { primitives: patterns };
  return { depth: patterns.length, extension: usualExtension(sample), patterns };
}

function usualExtension({ rows }: PathSample): string {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    const extension = /(?<=.\.)\d?[a-z][a-z\d]*$/i.exec(cells.at(-1) ?? '')?.[0].toLowerCase() ?? '';
    counts.set(extension, (counts.get(extension) ?? 0) + 1);
  }
  return [...counts].sort(([one, count], [other, more]) => more - count || (one < other ? -1 : 1))[0]?.[0] ?? '';
}
