/** A run of plain prose, or of code, which the catalogue marks with backticks. */
interface Run {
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

/** Prose without the marks around its code. */
export function plain(text: string): string {
  return runsOf(text)
    .map((run) => run.text)
    .join('');
}
