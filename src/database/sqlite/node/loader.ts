import type BetterSqlite from 'better-sqlite3';
import type { Cell } from '../../database.js';
import { inQuotes } from '../dialect.js';

/** Each call into SQLite costs as much as a few values do, so one insert takes about this many. */
const VALUES_PER_INSERT = 500;

/** Gives a function that inserts `cells`, which hold whole rows of `width` columns, one after another. */
export function loaderFor(database: BetterSqlite.Database, table: string, width: number): (cells: Cell[]) => void {
  const row = `(${Array(width).fill('?')})`;
  const most = Math.ceil(VALUES_PER_INSERT / width);
  const insertsByRows: Record<number, BetterSqlite.Statement> = {};
  return (cells) => {
    for (let at = 0; at < cells.length; ) {
      const rows = cells.length - at >= most * width ? most : 1;
      insertsByRows[rows] ??= database.prepare(`insert into main.${inQuotes(table)} values ${Array(rows).fill(row)}`);
      insertsByRows[rows].run(cells.slice(at, at + rows * width));
      at += rows * width;
    }
  };
}
