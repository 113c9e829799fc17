import type { Wording } from '../../toolkit.js';
import {
  type FormulaInput,
  formatExpression,
  formatSource,
  type Hint,
  type HintOf,
  hintsOfKind,
  type Source,
  shown,
} from '../hint.js';
import type { Row } from '../sample/csv.js';
import type { PathRow } from '../sample/paths.js';
import { impliedSource, locate, PATH_FIELD, type Sample } from '../sample/sample.js';
import { missingRepair } from '../sample/stray-rows.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';
import { isMissing, type Value, type ValueType } from '../values/types.js';
import { CellReader } from './cells.js';
import { fieldAt, hintedTypes, type SourceField, shownFields, sourceFields } from './fields.js';
import { type Fail, type Formula, type InputSlot, operandOf } from './formulas.js';

export interface Field {
  name: string;
  /** A computed field has none, unless it is a date. */
  type?: ValueType;
  /** Its segment, column or formula, in structured syntax. */
  from?: string;
}

export interface Computation {
  hint: HintOf<'compute'>;
  slot: number;
  formula: Formula;
  /** The segments or columns that it reads, itself or through other formulas. */
  sources: Source[];
  /** It has had a value in some row. */
  hasValue: boolean;
  /** Why it first failed. An input that has no value is not a failure. */
  failure?: Wording;
}

export interface Condition {
  hint: HintOf<'drop_rows' | 'keep_rows'>;
  holds: Formula<boolean>;
  /** The slots of its inputs. */
  slots: number[];
  hasHeld: boolean;
}

interface Cell {
  slot: number;
  reader: CellReader;
  textIn(cells: readonly string[]): string | undefined;
}

/** Turns one row after another into values: its cells, then the formulas, then the conditions. */
export class Converter {
  readonly fields: Field[] = [];
  readonly read: SourceField[];
  readonly computations: Computation[] = [];
  readonly conditions: Condition[];
  /** The current row: the value of each field, and then those of any other inputs of formulas. */
  readonly values: Value[];
  /** What was wrong with the last row. */
  readonly failures: Wording[] = [];
  /** A warning for each field that a late row has turned into text. */
  readonly widenings: { line: number; message: Wording }[] = [];
  private readonly cells: Cell[] = [];
  private readonly unfit: Cell[] = [];
  private readonly failedSlots: number[] = [];
  private readonly hasPath: boolean;

  constructor(
    private readonly hints: readonly Hint[],
    private readonly sample: Sample,
  ) {
    const { fields } = this;
    const all = sourceFields(hints, sample);
    this.read = shownFields(all, hints, sample);
    this.hasPath = sample.kind === 'paths';
    if (this.hasPath) fields.push({ name: PATH_FIELD, type: 'string' });
    for (const field of this.read) {
      const { type } = this.addCell(field, fields.length);
      fields.push({ name: field.name, type, from: formatSource(field.source) });
    }
    this.values = fields.map(() => null);
    for (const { field: name, value } of hintsOfKind(hints, 'constant')) {
      fields.push({ name, type: typeof value === 'string' ? 'string' : Number.isInteger(value) ? 'integer' : 'float' });
      this.values.push(value);
    }

    const computed = hintsOfKind(hints, 'compute');
    this.values.push(...computed.map(() => null));
    for (const hint of computed) this.addComputation(hint, all);
    this.conditions = hintsOfKind(hints, 'drop_rows', 'keep_rows').map((hint) => {
      const slots: number[] = [];
      const find = (input: FormulaInput) => {
        const found = this.find(input, all);
        slots.push(found.slot);
        return found;
      };
      const fail: Fail = (why) =>
        this.fail(say('message.data.cannot_compute.condition', { hint: formatHint(hint), why }));
      return { hint, slots, holds: operandOf(hint.expression, find, fail).truth, hasHeld: false };
    });
  }

  get readers(): CellReader[] {
    return this.cells.map(({ reader }) => reader);
  }

  /** Fills `values` and `failures`. Gives whether the row is kept. A row that is dropped widens no type. */
  convert(row: Row): boolean {
    const { values, cells, unfit, failures } = this;
    if (failures.length > 0) failures.length = this.failedSlots.length = 0;
    if (unfit.length > 0) unfit.length = 0;
    if (this.hasPath) values[0] = (row as PathRow).path;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      const written = cell.textIn(row.cells);
      const value = cell.reader.read(written);
      if (value === undefined || (written === undefined && this.hasPath)) unfit.push(cell);
      values[cell.slot] = value === undefined ? (written as string) : value;
    }
    for (const { slot, formula } of this.computations) values[slot] = formula(values);
    for (const condition of this.conditions) if (this.drops(condition)) return false;
    if (unfit.length > 0 && this.widen(row)) return this.convert(row);

    for (const computation of this.computations) computation.hasValue ||= !isMissing(values[computation.slot] ?? null);
    return true;
  }

  /** A row for which a condition cannot be worked out is kept, and reported. */
  private drops(condition: Condition): boolean {
    const before = this.failures.length;
    const holds = condition.holds(this.values);
    condition.hasHeld ||= holds;
    if (this.failures.length > before || this.failedSlots.some((slot) => condition.slots.includes(slot))) return false;
    return holds === (condition.hint.kind === 'drop_rows');
  }

  /** Widens the detected types that a row does not fit, and gives whether any changed. Other misfits are failures. */
  private widen({ cells, line }: Row): boolean {
    let hasWidened = false;
    for (const { slot, reader, textIn } of this.unfit) {
      const written = textIn(cells);
      const { name, source } = reader.field;
      if (written === undefined) this.fail(say('message.data.row_shape.segment', { source: formatSource(source) }));
      else if (!reader.mayWiden) this.fail(reader.misfit(written));
      else {
        const text = written.trim();
        const about = { field: name, source: formatSource(source), value: shown(text), line, type: reader.type };
        reader.widen(written);
        const field = this.fields[slot];
        if (field?.type) field.type = reader.type;
        if (reader.type === 'string')
          this.widenings.push({
            line,
            message: say('message.data.widened', { ...about, repair: missingRepair(text) }),
          });
        hasWidened = true;
      }
    }
    return hasWidened;
  }

  private fail(message: Wording): null {
    this.failures.push(message);
    return null;
  }

  private addCell(field: SourceField, slot: number): CellReader {
    const reader = new CellReader(field, this.hints, this.sample);
    this.cells.push({ slot, reader, textIn: field.place.cell });
    return reader;
  }

  /** A formula for a field that exists takes its place. */
  private addComputation(hint: HintOf<'compute'>, all: readonly SourceField[]): void {
    const { field: name, expression } = hint;
    const fail: Fail = (why) => {
      computation.failure ??= why;
      this.failedSlots.push(slot);
      return this.fail(say('message.data.cannot_compute', { field: name, why }));
    };
    const sources: Source[] = [];
    const find = (input: FormulaInput) => {
      const found = this.find(input, all);
      for (const cell of this.cells) if (cell.slot === found.slot) sources.push(cell.reader.field.source);
      for (const earlier of this.computations) if (earlier.slot === found.slot) sources.push(...earlier.sources);
      return found;
    };
    const { value: formula } = operandOf(expression, find, fail);
    const existing = this.fields.findIndex((field) => field.name === name);
    const slot = existing >= 0 ? existing : this.fields.length;
    const isDate = expression.kind === 'call' && expression.name === 'date';
    this.fields[slot] = { name, ...(isDate && { type: 'date_iso' }), from: formatExpression(expression) };
    const computation: Computation = { hint, slot, formula, sources, hasValue: false };
    this.computations.push(computation);
  }

  /** Finds the slot of a formula's input. One that is not a field of the result gets a new slot at the end. */
  private find(input: FormulaInput, all: readonly SourceField[]): InputSlot {
    const { sample, hints, cells } = this;
    const named = input.kind === 'field' ? this.fields.findIndex(({ name }) => name === input.name) : -1;
    const source =
      input.kind === 'field'
        ? (all.find(({ name }) => name === input.name)?.source ?? impliedSource(input.name, sample))
        : input;
    const key = source && locate(source, sample)?.key;
    const cell = cells.find(({ slot, reader }) => (named >= 0 ? slot === named : reader.field.place.key === key));
    if (cell) return { slot: cell.slot, decimalMark: cell.reader.field.place.profile.decimalMark };
    if (named >= 0) return { slot: named, decimalMark: '.' };

    const field = source && fieldAt(source, hintedTypes(hints, sample), sample);
    const slot = this.values.push(null) - 1;
    if (field) this.addCell(field, slot);
    return { slot, decimalMark: field?.place.profile.decimalMark };
  }
}
