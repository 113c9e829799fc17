import stringWidth from 'string-width';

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
