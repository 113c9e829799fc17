import { described } from '../assist/guard/fields.js';
import { LanguageError } from '../assist/guard/language-error.js';

/** Source text, with the name that messages about it use. */
export interface SourceFile {
  name: string;
  text: string;
}

export type Sources = string | readonly (string | SourceFile)[];

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** A text that has no name of its own is named after its `role`. */
export function named(sources: Sources, role: string): SourceFile[] {
  return [sources].flat().map((own, index, all) => {
    const name = all.length > 1 ? `${role}[${index}]` : role;
    const text = typeof own === 'string' ? own : own?.text;
    if (typeof text !== 'string') {
      const advice = own instanceof Uint8Array ? ". Read its file with the encoding 'utf8'" : '';
      throw new LanguageError(name, `must be source text, not ${described(own)}${advice}`);
    }
    if (/^[\w./-]+\.(ohm|ya?ml)$/.test(text) && typeof own === 'string')
      throw new LanguageError(name, `must be source text, not the name of a file. Read ${text} first`);
    return { name: (typeof own === 'object' && own.name) || name, text };
  });
}

/** Several files as one text, with the way back from an offset in it. */
export function joined(files: readonly SourceFile[]): { text: string; placeOf(offset: number): Place } {
  return {
    text: files.map(({ text }) => text).join('\n'),
    placeOf(offset) {
      let rest = offset;
      const file = files.find(({ text }, index) => {
        const holds = rest <= text.length || index === files.length - 1;
        if (!holds) rest -= text.length + 1;
        return holds;
      });
      const lines = (file?.text ?? '').slice(0, rest).split('\n');
      return { file: file?.name ?? '', line: lines.length, column: [...(lines.at(-1) ?? '')].length + 1 };
    },
  };
}
