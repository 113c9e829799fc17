import stringWidth from 'string-width';
import type { Edit } from '../../../index.js';
import { characterEnd, characterStart, lineEnd, lineStart, offsetAtColumn } from '../../../workbench/layout/index.js';

type Motion = (text: string, at: number) => number;

const WORD = /[\p{L}\p{M}\p{N}_\p{Cs}]/u;
const NOT_SPACE = /\S/;

function startOfRun(kind: RegExp): Motion {
  return (text, cursor) => {
    let at = cursor;
    while (at > 0 && !kind.test(text.charAt(at - 1))) at--;
    while (at > 0 && kind.test(text.charAt(at - 1))) at--;
    return at;
  };
}

const wordStart = startOfRun(WORD);

function wordEnd(text: string, cursor: number): number {
  let at = cursor;
  while (at < text.length && !WORD.test(text.charAt(at))) at++;
  while (at < text.length && WORD.test(text.charAt(at))) at++;
  return at;
}

const MOVES: Record<string, Motion> = {
  left: characterStart,
  'ctrl+b': characterStart,
  right: characterEnd,
  'ctrl+f': characterEnd,
  home: lineStart,
  'ctrl+a': lineStart,
  end: lineEnd,
  'ctrl+e': lineEnd,
  'ctrl+left': wordStart,
  'alt+left': wordStart,
  'alt+b': wordStart,
  'ctrl+right': wordEnd,
  'alt+right': wordEnd,
  'alt+f': wordEnd,
};

const DELETIONS: Record<string, Motion> = { backspace: characterStart, delete: characterEnd, 'ctrl+d': characterEnd };

/** The keys that cut text, which Ctrl+Y puts back. */
const CUTS: Record<string, Motion> = {
  'ctrl+u': lineStart,
  'ctrl+k': lineEnd,
  'ctrl+w': startOfRun(NOT_SPACE),
  'alt+backspace': wordStart,
  'alt+d': wordEnd,
  'ctrl+delete': wordEnd,
};

/** The text being typed, and its cursor. */
export class Input {
  text = '';
  cursor = 0;
  private cut = '';

  set(text: string, cursor = text.length): void {
    this.text = text;
    this.cursor = cursor;
  }

  apply({ from, to, insert }: Edit): void {
    this.set(this.text.slice(0, from) + insert + this.text.slice(to), from + insert.length);
  }

  insert(text: string): void {
    this.apply({ from: this.cursor, to: this.cursor, insert: text });
  }

  /** Cuts all the text, so that Ctrl+Y can put it back. */
  clear(): void {
    this.cut = this.text || this.cut;
    this.set('');
  }

  /** Acts on a key that moves or removes. Any other key does nothing. */
  press(key: string): void {
    const { text, cursor } = this;
    if (key === 'ctrl+y') this.insert(this.cut);
    const target = (MOVES[key] ?? DELETIONS[key] ?? CUTS[key])?.(text, cursor) ?? cursor;
    if (target === cursor) return;
    const [from, to] = [Math.min(target, cursor), Math.max(target, cursor)];
    if (key in CUTS) this.cut = text.slice(from, to);
    if (key in MOVES) this.cursor = target;
    else this.apply({ from, to, insert: '' });
  }

  /** Moves to the line above or below, and says whether there is one. */
  changeLine(step: -1 | 1): boolean {
    const { text, cursor } = this;
    const start = lineStart(text, cursor);
    const within = step < 0 ? start - 1 : lineEnd(text, cursor) + 1;
    if (within < 0 || within > text.length) return false;
    this.cursor = offsetAtColumn(text, lineStart(text, within), stringWidth(text.slice(start, cursor)));
    return true;
  }
}
