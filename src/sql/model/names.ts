import { lastToken, type Node } from './syntax.js';

/** How a dialect spells names. */
interface Spelling {
  /** The name that a token stands for, as the database keeps it. Quotes may change it by more than their absence. */
  read(token: string): string;
  /** The form in which names compare. It may differ from a name only in case. */
  fold(name: string): string;
  /** A name as SQL, in quotes only if it needs them. */
  quote(name: string): string;
  /** A name in quotes of the kind that `opening` starts. */
  enclose(name: string, opening: string): string;
}

export interface Named {
  name: string;
}

export interface Names extends Spelling {
  /** The name that a node such as a table, a column or an alias ends in. */
  of(node: Node): string;
  same(one: string, other: string): boolean;
  includes(names: readonly string[] | undefined, name: string): boolean;
  /** The first column of that name. */
  columnOf<Column extends Named>(table: { columns: readonly Column[] }, name: string): Column | undefined;
}

/** Up to this many columns, searching is quicker than making an index. */
const FEW_COLUMNS = 16;
/** So it is for this many look-ups, which is all that most versions of a table get. */
const FEW_LOOK_UPS = 8;

export function namesFrom(spelling: Spelling): Names {
  const { read, fold } = spelling;
  const indexes = new WeakMap<readonly Named[], Map<string, Named> | number>();
  const same = (one: string, other: string) =>
    one.length === other.length &&
    (one.charCodeAt(0) | 0x20) === (other.charCodeAt(0) | 0x20) &&
    (one === other || fold(one) === fold(other));
  return {
    ...spelling,
    same,
    of: (node) => read(lastToken(node).text),
    includes: (names, name) => names?.some((other) => same(other, name)) ?? false,
    columnOf({ columns }, name) {
      let index = columns.length > FEW_COLUMNS ? (indexes.get(columns) ?? 0) : undefined;
      if (index === undefined || (typeof index === 'number' && index < FEW_LOOK_UPS)) {
        if (index !== undefined) indexes.set(columns, index + 1);
        for (const column of columns) if (same(column.name, name)) return column;
        return undefined;
      }
      if (typeof index === 'number') {
        index = new Map(columns.toReversed().map((column) => [fold(column.name), column]));
        indexes.set(columns, index);
      }
      return index.get(fold(name)) as (typeof columns)[number] | undefined;
    },
  };
}

/** The text between a token's quotes, in which a doubled quote stands for one. */
export function unquote(token: string): string {
  const [quote, text] = [token.charAt(0), token.slice(1, -1)];
  return text.includes(quote) ? text.replaceAll(quote + quote, quote) : text;
}

export function inQuotes(text: string, quote = '"'): string {
  return quote + text.replaceAll(quote, quote + quote) + quote;
}

const MOST_KEPT = 5000;

/** Makes a dialect's `quote`. It keeps its answers, since completion quotes the same names at each key. */
export function quoter(isSafe: (name: string) => boolean): Spelling['quote'] {
  const quoted = new Map<string, string>();
  return (name) => {
    const known = quoted.get(name);
    if (known) return known;
    if (quoted.size === MOST_KEPT) quoted.clear();
    const written = isSafe(name) ? name : inQuotes(name);
    quoted.set(name, written);
    return written;
  };
}
