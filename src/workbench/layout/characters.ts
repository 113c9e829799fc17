// A character here is what a person sees as one: a letter with its accents, or a whole emoji.

/** No character is longer than this, so the segmenter is never handed more. */
const LONGEST = 64;

let segmenter: Intl.Segmenter | undefined;

function characterAt(text: string, offset: number): string {
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text).containing(offset)?.segment ?? '';
}

const isAscii = (text: string, at: number) => !(text.charCodeAt(at) > 0x7f);

export function characterEnd(text: string, at: number): number {
  if (isAscii(text, at) && isAscii(text, at + 1)) return Math.min(at + 1, text.length);
  return at + characterAt(text.slice(at, at + LONGEST), 0).length;
}

export function characterStart(text: string, at: number): number {
  if (isAscii(text, at - 1)) return Math.max(at - 1, 0);
  const before = text.slice(Math.max(at - LONGEST, 0), at);
  return at - characterAt(before, before.length - 1).length;
}

export function lineStart(text: string, at: number): number {
  return at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0;
}

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}
