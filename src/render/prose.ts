import stringWidth from 'string-width';

/** A stretch of prose. Backticks in the catalogue mark code. */
export interface Run {
  text: string;
  isCode: boolean;
}

const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Shows control characters as symbols, so that text cannot drive a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}

export function runsOf(prose: string): Run[] {
  return printable(prose.replace(/[\t\n\r ]+/g, ' ').trim())
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, isCode: index % 2 === 1 }));
}

/** Fills lines with words. A word that is too wide gets a line of its own. */
export function fill(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of words) {
    const wide = stringWidth(word);
    const fits = lines.length > 0 && used + 1 + wide <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + wide : wide;
  }
  return lines;
}
