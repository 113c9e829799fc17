import { type Document, isMap, isScalar, parseDocument, visit, type YAMLError } from 'yaml';
import type { Fault } from './yaml-file.js';

// Prose is full of characters that mean something to YAML. The parser says where it stopped, and this says what to write.

type Advice = Pick<Fault, 'problem' | 'write'>;

/** A place in the source: its line's number and text, and the offset in that line. */
interface Spot {
  line: number;
  text: string;
  column: number;
}

const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F\u3000]/g;
const LAYOUT =
  'Start all the keys of one map in the same column. For a text of several lines, write `key: >-` and indent them under it';

/** The first mistake in a file's YAML. Those after it mostly follow from it. */
export function firstSlip(document: Document, source: string): Fault | undefined {
  const [error] = document.errors;
  if (!error) return misread(document, source);
  const spot = spotAt(source, error.code === 'MISSING_CHAR' ? startOfQuote(document, error) : error.pos[0]);
  return { line: spot.line, key: '', ...adviceOn(error, spot) };
}

/** Such a space becomes part of a key or a text, so the fault that it leads to is no guide to it. */
export function oddSpaceIn(source: string): Fault | undefined {
  const found = new RegExp(`^ *(?:[\\w.-]+:${ODD_SPACE.source}|${ODD_SPACE.source}\\s*[\\w.-]+:)`, 'm').exec(source);
  if (!found) return undefined;
  const { line, text } = spotAt(source, found.index);
  const write = text.replace(/^\s*[\w.-]+:\s*/, (start) => start.replace(ODD_SPACE, ' '));
  return { line, key: '', problem: 'This line has a no-break space, where YAML wants a plain one', write };
}

/** Text of which YAML drops a part without a word. It is legal, so it may be meant. */
export function droppedText(document: Document, source: string): Fault[] {
  const aliases = new Set<string>();
  visit(document, { Alias: (_, { source: name }) => void aliases.add(name) });
  const faults: Fault[] = [];
  visit(document, {
    Scalar(role, { type, range, anchor, tag }) {
      if (role !== 'value' || type !== 'PLAIN' || !range) return;
      const spot = spotAt(source, range[0]);
      const dropped =
        /^[ \t]+(#\S+)/.exec(source.slice(range[1], range[2]))?.[1] ??
        (anchor && !aliases.has(anchor) ? `&${anchor}` : tag?.startsWith('!') && tag);
      if (!dropped) return;
      const problem = `YAML drops \`${dropped}\` from this text${dropped.startsWith('#') ? ', and all after it' : ''}`;
      faults.push({ line: spot.line, key: '', ...quoted(spot), problem });
    },
  });
  return faults;
}

/** A line `key: text`, with its text in quotes. */
export function withQuotes(line: string): string | undefined {
  return quoted({ line: 0, text: line, column: line.length })?.write;
}

export function missingSpace(line: string): Advice | undefined {
  const write = line.trim().replace(/^[\w.-]+:(?=[^\s:])/, '$& ');
  return write === line.trim() ? undefined : { problem: 'A key needs a space after its colon', write };
}

function adviceOn({ code, message }: YAMLError, spot: Spot): Advice {
  const { text } = spot;
  if (code === 'TAB_AS_INDENT') {
    const write = text.replace(/^\s+/, (indent) => indent.replaceAll('\t', '  '));
    return { problem: 'This line is indented with a tab, and YAML takes only spaces', write };
  }
  if (code === 'DUPLICATE_KEY') {
    const [key] = text.slice(spot.column).split(':');
    return { problem: `${message}, and \`${key}\` is here twice. Write it once, with all that belongs under it` };
  }
  if (text.startsWith('```')) return { problem: 'This line is a fence of Markdown. Remove it, and the closing one' };
  if (code === 'MULTIPLE_DOCS') return { problem: 'This line starts a second document. Remove it' };
  const problem = message.startsWith('Flow') ? message : `${message}. ${LAYOUT}`;
  return missingSpace(text) ?? ((!parses(text) && quoted(spot)) || { problem });
}

/** What parses, but not as its author meant. */
function misread(document: Document, source: string): Fault | undefined {
  let slip: Fault | undefined;
  const found = (offset = 0, advise: (spot: Spot) => Advice | undefined) => {
    const spot = spotAt(source, offset);
    const advice = advise(spot);
    slip = advice && { line: spot.line, key: '', ...advice };
    return slip && visit.BREAK;
  };
  visit(document, {
    Pair(_, { key, value }, path) {
      if (!isScalar(key)) return undefined;
      if (key.value === '<<' && key.type === 'PLAIN') return found(key.range?.[0], () => MERGE);
      // Between braces, a key with no colon is a `{placeholder}`, or what follows a comma in a text.
      const parent = path.at(-1);
      return isMap(parent) && parent.flow && value === null ? found(key.range?.[0], quoted) : undefined;
    },
    Alias(_, alias) {
      const problem = `No text is marked \`&${alias.source}\`. If the star is part of this one, it must be in quotes`;
      return alias.resolve(document) ? undefined : found(alias.range?.[0], (spot) => ({ ...quoted(spot), problem }));
    },
  });
  return slip;
}

const MERGE: Advice = {
  problem:
    '`<<` merges nothing in YAML 1.2, so give each key its own line. To share a text, first mark it with `what: &name …`',
  write: 'what: *name',
};

/** The key and the text around a spot, with the text in quotes. */
function quoted({ text: line, column }: Spot): Advice | undefined {
  const [, key, rest] = /^\s*([\w.-]+):[ \t]+(\S.*?)(?:\s+# .*)?\s*$/.exec(line) ?? [];
  const entry = [...line.matchAll(/[{,]\s*([\w.-]+): +/g)].findLast(
    ({ index, 0: all }) => index + all.length <= column,
  );
  const isInBraces = entry && /^\s*(?:[\w.-]+:\s+)?\{\s*[\w.-]+: /.test(line);
  const [name, text] = isInBraces ? [entry[1], untilNextKey(line.slice(entry.index + entry[0].length))] : [key, rest];
  if (!text) return undefined;

  // Quotes that were meant to enclose it, but for an apostrophe or a backslash.
  const [, inSingle, inDouble] = /^'((?:[^']|\w'\w)*)'$|^"([^"]*)"?$/.exec(text) ?? [];
  const plain = inSingle ?? inDouble ?? text;
  const write = `${name}: ${/["\\]/.test(plain) ? `'${plain.replaceAll("'", "''")}'` : `"${plain}"`}`;
  if (plain !== text)
    return {
      problem: /['"]$/.test(text) ? 'This text needs the other kind of quotes' : 'This quote is never closed',
      write,
    };
  const inside = (isInBraces ? /:(?= |$)|[,[\]{}]/ : /:(?= |$)/).exec(text)?.[0];
  const starts = /^[^\p{L}\p{N}]/u.test(text) || !inside;
  const cause = starts ? `starts with ${nameOf(text.charAt(0))}` : `has ${nameOf(inside)} in it`;
  return { problem: `This text must be in quotes, since it ${cause}`, write };
}

const NAMES: Readonly<Record<string, string>> = {
  ':': 'a colon',
  ',': 'a comma',
  '`': 'a backtick',
  '{': 'a brace',
  '"': 'a quote',
  "'": 'a quote',
};

const nameOf = (character: string) => NAMES[character] ?? `\`${character}\``;

/** One value of a map in braces. A `{placeholder}` in it does not close the map. */
function untilNextKey(text: string): string {
  return /^(?:\{[^{}]*\}|(?!,\s*[\w.-]+: )[^}])*/.exec(text)?.[0].trim() ?? '';
}

function parses(line: string): boolean {
  return parseDocument(line.trim()).errors.length === 0;
}

/** A quote that is never closed is reported where the parser gave up. */
function startOfQuote(document: Document, { pos: [at] }: YAMLError): number {
  let start = at;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith('QUOTE') && range && range[0] < at && at <= range[1]) start = range[0];
    },
  });
  return start;
}

function spotAt(source: string, offset: number): Spot {
  const before = source.slice(0, offset).split('\n');
  const start = before.at(-1) ?? '';
  return { line: before.length, text: start + (/^.*/.exec(source.slice(offset))?.[0] ?? ''), column: start.length };
}
