import { percentile, rounded } from './timing.js';

const VENDORS = ['Acme', 'Globex', '"Initech, Inc."', 'Umbrella', 'Müller'];
const two = (number) => String(number).padStart(2, '0');

export const series = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** CSV text with an id, a date, an amount and a vendor, and as many further columns as make up `width`. */
export function salesCsv(rows, width = 4) {
  const header = ['id', 'txn_date', 'amt', 'vendor', ...series(width - 4, (column) => `field_${column}`)];
  const row = (n) => [
    n + 1,
    `${two((n % 28) + 1)}/${two((n % 12) + 1)}/${2000 + (n % 25)}`,
    ((n * 7919) % 100_000) / 100,
    VENDORS[n % 5],
    ...series(width - 4, (column) => (column % 2 ? `text ${n % 50}` : n * column)),
  ];
  return `${[header, ...series(rows, row)].join('\n')}\n`;
}

export const missionPaths = (count) =>
  series(count, (n) => `/data/CLIENT-${n % 40}/mission_${n}/2024-${two((n % 12) + 1)}-15/part_${n}.csv`);

/** The median and the 99th percentile of times in milliseconds. */
export function spread(times) {
  const at = (share) => rounded(percentile(times, share));
  return { 'median ms': at(0.5), 'p99 ms': at(0.99) };
}
