import { readFileSync } from 'node:fs';
import { interpret, sampleFromCsv, sampleFromPaths } from 'clausewise/data-hints';
import { parse } from 'yaml';

/** A file of fixtures, with its samples read. */
export function fixture(name) {
  const data = parse(readFileSync(`test/data-hints/fixtures/${name}.yaml`, 'utf8'));
  const read = ([id, { paths, csv }]) => [id, paths ? sampleFromPaths(paths) : sampleFromCsv(csv)];
  return { ...data, samples: Object.fromEntries(Object.entries(data.samples ?? {}).map(read)) };
}

export const { samples } = fixture('english');

/** `wrong` is a reading that is applied and is not the right one. `missed` is one that was refused or asked about. */
export function verdictOn([sample, hint, reading]) {
  const { structured, questions } = interpret(hint, { sample: samples[sample] });
  const expected = reading && reading !== 'asks' ? reading.split(/; (?=[a-z_]+[ (])/) : [];
  const isRight =
    String(structured.toSorted()) === String(expected.toSorted()) && (reading !== 'asks' || questions.length > 0);
  return { hint, structured, verdict: isRight ? 'right' : structured.length > 0 ? 'wrong' : 'missed' };
}
