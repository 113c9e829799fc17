import { RE2JS } from 're2js';

export type TextTest = (text: string) => boolean;

export function escaped(text: string): string {
  return text.replace(/[\\.^$|?*+()[\]{}]/g, '\\$&');
}

/** A pattern that is plain text, perhaps with `^` or `$`. It is matched without RE2, which is slower. */
const LITERAL = /^(\^?)((?:[^\\.^$|?*+()[\]{}]|\\[\\.^$|?*+()[\]{}])*)(\$?)$/;

/** Makes the test for a pattern anywhere in a text. Throws if it is not RE2, whose matching takes linear time. */
export function searcher(pattern: string): TextTest {
  const [, start, written, end] = LITERAL.exec(pattern) ?? [];
  if (written === undefined) {
    const compiled = RE2JS.compile(pattern);
    return (text) => compiled.test(text);
  }
  const literal = written.replace(/\\(.)/g, '$1');
  if (start) return end ? (text) => text === literal : (text) => text.startsWith(literal);
  return end ? (text) => text.endsWith(literal) : (text) => text.includes(literal);
}

/** Why a pattern is not RE2, if it is not. */
export function patternMistake(pattern: string): string | undefined {
  try {
    searcher(pattern);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Makes the test of a whole text against a value, or against an RE2 pattern. */
export function expectation({ value, isPattern }: { value: string; isPattern?: boolean }): TextTest {
  const compiled = isPattern && RE2JS.compile(value);
  return (text) => (compiled ? compiled.matches(text) : text === value);
}

/** Makes the function that gives what the first group of an RE2 pattern matches, or else all that the pattern does. */
export function extractor(pattern: string): (text: string) => string | null {
  const compiled = RE2JS.compile(pattern);
  return (text) => {
    const matcher = compiled.matcher(text);
    return matcher.find() ? matcher.group(Math.min(compiled.groupCount(), 1)) : null;
  };
}

/** Makes the function that gives what the first `*` matches in a segment, or all of it if there is no `*`. */
export function wildcard(pattern: string): (segment: string) => string | undefined {
  const [start = '', ...rest] = pattern.split('*');
  const end = rest.pop();
  return (segment) => {
    if (end === undefined) return segment === start ? segment : undefined;
    if (segment.length < start.length + end.length || !segment.startsWith(start) || !segment.endsWith(end))
      return undefined;
    const middle = segment.slice(start.length, segment.length - end.length);
    let at = 0;
    for (const part of rest) {
      const found = middle.indexOf(part, at);
      if (found < 0) return undefined;
      at = found + part.length;
    }
    return rest[0] === undefined ? middle : middle.slice(0, middle.indexOf(rest[0]));
  };
}
