import type { Wording } from '../../toolkit.js';
import {
  type FormulaInput,
  formatExpression,
  formatSource,
  type Hint,
  type HintOf,
  hintsOfKind,
  shown,
} from '../hint.js';
import type { Row } from '../sample/csv.js';
import { PATH_FIELD, type PathRow } from '../sample/paths.js';
import { impliedSource, locate, type Sample } from '../sample/sample.js';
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
  /** The columns that it reads, itself or through other formulas, in structured syntax. */
  columns: string[];
  /** It has had a value in some row. */
  hasValue: boolean;
  /** Why it first failed. An input that has no value is not a failure. */
  failure?: Wording;
}

interface Condition {
  hint: HintOf<'drop_rows' | 'keep_rows'>;
  holds: Formula<boolean>;
  /** The slots of its inputs. */
  slots: number[];
  hasHeld: boolean;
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
  readonly readers: CellReader[] = [];
  /** The fields of all segments or columns, even those that are dropped. */
  private readonly all: SourceField[];
  private readonly unfit: CellReader[] = [];
  private readonly failedSlots: number[] = [];
  private readonly hasPath: boolean;

  constructor(
    private readonly hints: readonly Hint[],
    private readonly sample: Sample,
  ) {
    const { fields } = this;
    this.all = sourceFields(hints, sample);
    this.read = shownFields(this.all, hints, sample);
    this.hasPath = sample.kind === 'paths';
    if (this.hasPath) fields.push({ name: PATH_FIELD, type: 'string' });
    for (const field of this.read) {
      const { type } = this.addReader(field, fields.length);
      fields.push({ name: field.name, type, from: formatSource(field.source) });
    }
    this.values = fields.map(() => null);
    for (const { field: name, value } of hintsOfKind(hints, 'constant')) {
      fields.push({ name, type: typeof value === 'string' ? 'string' : Number.isInteger(value) ? 'integer' : 'float' });
      this.values.push(value);
    }

    const computed = hintsOfKind(hints, 'compute');
    this.values.push(...computed.map(() => null));
    for (const hint of computed) this.addComputation(hint);
    this.conditions = hintsOfKind(hints, 'drop_rows', 'keep_rows').map((hint) => {
      const fail: Fail = (why) =>
        this.fail(say('message.data.cannot_compute.condition', { hint: formatHint(hint), why }));
      const { truth, slots } = this.prepare(hint, fail);
      return { hint, slots, holds: truth, hasHeld: false };
    });
  }

  /** Fills `values` and `failures`. Gives whether the row is kept. A row that is dropped widens no type. */
  convert(row: Row): boolean {
    const { values, readers, unfit, failures } = this;
    if (failures.length > 0) failures.length = this.failedSlots.length = 0;
    if (unfit.length > 0) unfit.length = 0;
    if (this.hasPath) values[0] = (row as PathRow).path;
    for (let index = 0; index < readers.length; index++) {
      const reader = readers[index] as CellReader;
      const written = reader.field.place.cell(row.cells);
      const value = reader.read(written);
      if (value === undefined || (written === undefined && this.hasPath)) unfit.push(reader);
      values[reader.slot] = value === undefined ? (written as string) : value;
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
    for (const reader of this.unfit) {
      const { name, source, place } = reader.field;
      const written = place.cell(cells);
      if (written === undefined) this.fail(say('message.data.row_shape.segment', { source: formatSource(source) }));
      else if (!reader.mayWiden) this.fail(reader.misfit(written));
      else {
        const text = written.trim();
        const about = { field: name, source: formatSource(source), value: shown(text), line, type: reader.type };
        reader.widen(written);
        const field = this.fields[reader.slot];
        if (field?.type) field.type = reader.type;
        const message = say('message.data.widened', { ...about, repair: missingRepair(text) });
        if (reader.type === 'string') this.widenings.push({ line, message });
        hasWidened = true;
      }
    }
    return hasWidened;
  }

  private fail(message: Wording): null {
    this.failures.push(message);
    return null;
  }

  private addReader(field: SourceField, slot: number): CellReader {
    const reader = new CellReader(field, slot, this.hints, this.sample);
    this.readers.push(reader);
    return reader;
  }

  /** A formula for a field that exists takes its place. */
  private addComputation(hint: HintOf<'compute'>): void {
    const { field: name, expression } = hint;
    const fail: Fail = (why) => {
      computation.failure ??= why;
      this.failedSlots.push(slot);
      return this.fail(say('message.data.cannot_compute', { field: name, why }));
    };
    const { value: formula, slots } = this.prepare(hint, fail);
    const columns: string[] = [];
    for (const input of this.hasPath ? [] : slots) {
      for (const reader of this.readers) if (reader.slot === input) columns.push(formatSource(reader.field.source));
      for (const earlier of this.computations) if (earlier.slot === input) columns.push(...earlier.columns);
    }
    const existing = this.fields.findIndex((field) => field.name === name);
    const slot = existing >= 0 ? existing : this.fields.length;
    const isDate = expression.kind === 'call' && expression.name === 'date';
    this.fields[slot] = { name, ...(isDate && { type: 'date_iso' }), from: formatExpression(expression) };
    const computation: Computation = { hint, slot, formula, columns, hasValue: false };
    this.computations.push(computation);
  }

  /** Gives an expression as a function of a row's values, with the slots of its inputs. */
  private prepare({ expression }: (Computation | Condition)['hint'], fail: Fail) {
    const slots: number[] = [];
    const find = (input: FormulaInput) => {
      const found = this.find(input);
      slots.push(found.slot);
      return found;
    };
    return { ...operandOf(expression, find, fail), slots };
  }

  /** Finds the slot of a formula's input. One that is not a field of the result gets a new slot at the end. */
  private find(input: FormulaInput): InputSlot {
    const { sample, hints, readers, all } = this;
    const named = input.kind === 'field' ? this.fields.findIndex(({ name }) => name === input.name) : -1;
    const source =
      input.kind === 'field'
        ? (all.find(({ name }) => name === input.name)?.source ?? impliedSource(input.name, sample))
        : input;
    const key = source && locate(source, sample)?.key;
    const reader = readers.find(({ slot, field }) => (named >= 0 ? slot === named : field.place.key === key));
    if (reader) return { slot: reader.slot, decimalMark: reader.field.place.profile.decimalMark };
    if (named >= 0) return { slot: named, decimalMark: '.' };

    const field = source && fieldAt(source, hintedTypes(hints, sample), sample);
    const slot = this.values.push(null) - 1;
    if (field) this.addReader(field, slot);
    return { slot, decimalMark: field?.place.profile.decimalMark };
  }
}
