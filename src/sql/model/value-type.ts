/**
 * A `number` is an integer or a real. A column that is declared a `date` may hold text or numbers, while `date text`
 * is surely text. `null` is the kind of the literal, which fits any other.
 */
export type TypeKind =
  'integer' | 'real' | 'number' | 'boolean' | 'text' | 'date text' | 'date' | 'datetime' | 'blob' | 'null';

/** What is known of the values of an expression. A field is missing where nothing is. */
export interface ValueType {
  kind?: TypeKind | undefined;
  /** The type's own name, in a dialect that knows each expression's type before it runs. */
  name?: string | undefined;
  nullable?: boolean | undefined;
  /** A column or a cast declares it, so the database may convert what it is compared with. */
  declared?: boolean | undefined;
}

export const UNKNOWN: ValueType = {};
export const NULL: ValueType = { kind: 'null', nullable: true };

const isWhole = ({ kind }: ValueType) => kind === 'integer' || kind === 'boolean';
export const isNumeric = (type: ValueType) => isWhole(type) || type.kind === 'real' || type.kind === 'number';
export const isDate = ({ kind }: ValueType) => !!kind?.startsWith('date');
export const isText = ({ kind }: ValueType) => !!kind?.endsWith('text');

/** The type of a value that is null just when one of its `parts` is. */
export function madeOf(kind: TypeKind | undefined, parts: readonly ValueType[]): ValueType {
  const isSure = parts.every(({ nullable }) => nullable === false);
  return { kind, nullable: isSure ? false : parts.some(({ nullable }) => nullable) || undefined };
}

/** The type of a value that is any one of several. */
export function oneOf(types: readonly ValueType[]): ValueType {
  const values = types.filter(({ kind }) => kind !== 'null');
  const { kind } = values[0] ?? NULL;
  if (values.every((type) => type.kind === kind)) return madeOf(kind, types);
  if (values.every(isNumeric)) return madeOf(values.every(isWhole) ? 'integer' : 'number', types);
  return madeOf(values.every(isText) ? 'text' : undefined, types);
}

export function withNullable({ kind, name, declared }: ValueType, nullable: boolean | undefined): ValueType {
  return name ? { kind, name, nullable, declared } : { kind, nullable, declared };
}

/** The kind that arithmetic on these gives. */
export function arithmeticKind(operands: readonly ValueType[]): TypeKind {
  return operands.every(isWhole) ? 'integer' : operands.some(({ kind }) => kind === 'real') ? 'real' : 'number';
}
