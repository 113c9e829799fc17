export const DATABASE_HEADER = 'SQLite format 3\0';

export function startsAsDatabase(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, DATABASE_HEADER.length)) === DATABASE_HEADER;
}
