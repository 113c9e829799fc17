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
  return [sources]
    .flat()
    .map((text, index, all) =>
      typeof text === 'string' ? { name: all.length > 1 ? `${role}[${index}]` : role, text } : text,
    );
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
