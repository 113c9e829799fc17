import type { Wording } from '../../toolkit.js';
import { type Hint, type HintOf, hintsOfKind, shown } from '../hint.js';
import type { TextTest } from '../patterns.js';
import { locate, membersOf, type Place, type Sample } from '../sample/sample.js';
import { say } from '../text.js';
import { numberIn } from '../values/numbers.js';
import { detectedReader, isMissingMarker, type Profile, widened } from '../values/profile.js';
import { isDateType, isNumberType, type Reader, readerOf, type Value, type ValueType } from '../values/types.js';
import type { SourceField } from './fields.js';

/** The hints that apply to a place, with those on the place itself before those on a group of columns. */
function hintsOn<Kind extends HintOf<'missing' | 'default'>>(place: Place, hints: Kind[], sample: Sample): Kind[] {
  const isAbout = ({ source }: Kind) =>
    !source || membersOf(source, sample).some((one) => locate(one, sample)?.key === place.key);
  const isOnGroup = ({ source }: Kind) => Number(source?.kind === 'columns');
  return hints.filter(isAbout).sort((one, other) => isOnGroup(one) - isOnGroup(other));
}

/** Makes the test for a trimmed text that a `missing` hint names. In a single column, `0` matches `0.00` too. */
export function missingTest(place: Place, hints: readonly Hint[], sample: Sample): TextTest | undefined {
  const own = hintsOn(place, hintsOfKind(hints, 'missing'), sample);
  if (own.length === 0) return undefined;
  const texts = own.map(({ text }) => text);
  const numbers = own.flatMap(({ text, source }) => (source && numberIn(text, undefined)) ?? []);
  if (numbers.length === 0) return (text) => texts.includes(text);
  const mark = place.profile.decimalMark;
  return (text) => texts.includes(text) || (/[.,]/.test(text) && numbers.includes(numberIn(text, mark) ?? NaN));
}

/** A default as a value of a type, or `undefined` if it is none. */
export function defaultAs(type: ValueType, value: string | number): Value | undefined {
  if (isNumberType(type) && typeof value === 'number') return value;
  const notation = { decimalMark: '.', dateOrder: undefined, hasTime: true } as const;
  return readerOf(isDateType(type) ? 'date' : type, notation)(String(value));
}

/** Reads the cells of one field. A type that was only detected widens to take a later value. */
export class CellReader {
  type: ValueType;
  /** Texts such as `NA` that it has taken to mean no value, without a hint. */
  readonly markers = new Set<string>();
  private profile: Profile;
  private readonly isHintedMissing: TextTest | undefined;
  private readonly defaults: (string | number)[];
  private readText: Reader = () => undefined;
  /** What an empty cell gives: its default, or no value. */
  private blank: Value = null;

  constructor(
    readonly field: SourceField,
    /** Where its value goes among those of a row. */
    readonly slot: number,
    hints: readonly Hint[],
    sample: Sample,
  ) {
    const { place, type, isTyped } = field;
    this.isHintedMissing = missingTest(place, hints, sample);
    this.defaults = hintsOn(place, hintsOfKind(hints, 'default'), sample).map(({ value }) => value);
    // A column that is blank all through the sample has only its default to show a type.
    const isNumberByDefault = !isTyped && place.profile.values.length === 0 && typeof this.defaults[0] === 'number';
    this.type = isNumberByDefault ? 'integer' : type;
    this.profile = isNumberByDefault ? { ...place.profile, type: 'integer', values: ['0'] } : place.profile;
    this.prepare();
  }

  /** Whether a later value could yet make it text. */
  get mayWiden(): boolean {
    return !this.field.isTyped && this.type !== 'string';
  }

  /** Gives `undefined` if the cell does not fit the type. A cell that a short row lacks counts as empty. */
  read(written: string | undefined): Value | undefined {
    if (written === undefined || this.isHintedMissing?.(written.trim())) return this.blank;
    if (this.type === 'string') return this.blank !== null && written.trim() === '' ? this.blank : written;
    // Nearly every cell fits as it is.
    const plain = written === '' ? this.blank : this.readText(written);
    if (plain !== undefined) return plain;
    const text = written.trim();
    if (text === '' || (isMissingMarker(text) && this.markers.add(text))) return this.blank;
    return text === written ? undefined : this.readText(text);
  }

  widen(written: string): void {
    this.profile = widened(this.profile, written.trim());
    this.type = this.profile.type;
    if (this.type === 'string') this.markers.clear();
    this.prepare();
  }

  /** Why a cell does not fit the type that a hint gave. */
  misfit(written: string): Wording {
    const { type, field } = this;
    const text = written.trim();
    const isTooLong = isNumberType(type) && /^-?[1-9]\d{15,}$/.test(text);
    const about = { field: field.name, value: shown(text), type };
    return say(isTooLong ? 'message.data.misfit.digits' : 'message.data.misfit', about);
  }

  private prepare(): void {
    this.readText = this.field.isTyped ? readerOf(this.type, this.profile) : detectedReader(this.profile);
    this.blank = this.defaults.map((value) => defaultAs(this.type, value)).find((value) => value !== undefined) ?? null;
  }
}
