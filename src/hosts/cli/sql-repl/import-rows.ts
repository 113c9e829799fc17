import type { Row } from '../../../data-hints/csv.js';
import type { Hint, Misfit, TableSample, Value, ValueType } from '../../../data-hints/index.js';
import { Plan } from '../../../data-hints/plan.js';
import { type Cell, columnSql, createTableSql, type TypeName } from '../../../database/index.js';
import { quoteName } from '../../../sql/names.js';

const MISFITS_KEPT = 10;
const DATE_LENGTH = 'YYYY-MM-DD'.length;

const SQL_TYPES: Record<ValueType, TypeName> = {
  string: 'text',
  integer: 'int',
  float: 'real',
  money: 'real',
  percent: 'real',
  boolean: 'bool',
  date: 'date',
  date_iso: 'date',
  date_dmy: 'date',
  date_mdy: 'date',
  datetime: 'datetime',
  year: 'int',
  quarter: 'text',
};

/** Rows that have been given cannot be used. */
export class Spoilt extends Error {}

/** Turns the rows of a file into those of a table, whose types it starts from the sample and widens as it must. */
export class TableRows {
  count = 0;
  misfitCount = 0;
  /** The first few. */
  readonly misfits: Misfit[] = [];
  readonly plan: Plan<TableSample>;
  /** None for a computed field that has had no value yet. */
  private readonly types: (TypeName | undefined)[];
  private hasWidened = false;
  private lastMisfit = 0;

  constructor(hints: readonly Hint[], sample: TableSample) {
    this.plan = new Plan(hints, sample, (misfit) => {
      if (misfit.line !== this.lastMisfit) this.misfitCount++;
      this.lastMisfit = misfit.line;
      if (this.misfits.length < MISFITS_KEPT) this.misfits.push(misfit);
    });
    this.types = this.plan.fields.map(({ type }) => type && SQL_TYPES[type]);
    this.cellsOf(this.plan.sample.rows);
  }

  get names(): string[] {
    return this.plan.fields.map(({ name }) => name);
  }

  /** Its types have the checks that they have in simple mode. */
  createSql(table: string): string {
    const columns = this.names.map((name, index) => columnSql(quoteName(name), this.types[index] ?? 'text'));
    return createTableSql(quoteName(table), columns);
  }

  /**
   * Throws `Spoilt` at the end if a row does not fit, or has widened a type. In the second case, another go with a new
   * `createSql` will do.
   */
  async *batches(source: AsyncIterable<Row[]>, signal: AbortSignal): AsyncGenerator<Cell[]> {
    [this.count, this.misfitCount, this.misfits.length, this.lastMisfit, this.hasWidened] = [0, 0, 0, 0, false];
    const isSpoilt = () => this.hasWidened || this.plan.isStale || this.misfitCount > 0;
    this.plan.restart();
    for await (const rows of source) {
      signal.throwIfAborted();
      const cells = this.cellsOf(rows);
      if (!isSpoilt()) yield cells;
    }
    if (isSpoilt()) throw new Spoilt();
  }

  private cellsOf(rows: readonly Row[]): Cell[] {
    const { types, plan } = this;
    const cells: Cell[] = [];
    for (const row of rows) {
      const values = plan.convert(row);
      if (!values) continue;
      this.count++;
      for (let index = 0; index < types.length; index++) {
        const value = values[index] ?? null;
        const type = value === null ? types[index] : typeFor(value, types[index]);
        this.hasWidened ||= type !== types[index];
        types[index] = type;
        cells.push(
          value === null ? null : type === 'text' ? String(value) : typeof value === 'string' ? value : +value,
        );
      }
    }
    return cells;
  }
}

/** The narrowest type that holds `value`, and all that `type` holds. */
function typeFor(value: NonNullable<Value>, type: TypeName | undefined): TypeName {
  if (typeof value === 'boolean') return (type ?? 'bool') === 'bool' ? 'bool' : 'text';
  if (typeof value === 'number') {
    if (type === undefined || type === 'int') return Number.isSafeInteger(value) ? 'int' : 'real';
    return type === 'real' ? type : 'text';
  }
  if (type !== 'date' && type !== 'datetime') return 'text';
  if (value.length === DATE_LENGTH) return type;
  // The check of a `datetime` refuses a zone offset that moves it to another day.
  const movesDay =
    /[+-]\d\d(?::?\d\d)?$/.test(value) &&
    new Date(value).toJSON()?.slice(0, DATE_LENGTH) !== value.slice(0, DATE_LENGTH);
  return movesDay ? 'text' : 'datetime';
}
