import { fill } from './fill.js';
import type { Format } from './format.js';
import { printable, runsOf } from './prose.js';

/** Keeps a code span in one word while lines are filled. `printable` has already replaced any in the text. */
const GLUE = '\u0000';

/** Markdown in which no text, whoever wrote it, can become a link, an image, HTML or a block of its own. */
export function markdown(width: number): Format {
  const lines = (text: string, room: number) => {
    const words = runsOf(text)
      .map((run) => (run.isCode ? `\`${run.text.replaceAll(' ', GLUE)}\`` : escapeInline(run.text)))
      .join('')
      .split(' ');
    const spaced = words.map((word) => word.replaceAll(GLUE, ' '));
    // One column is kept for an escape at the start of a line.
    return fill(spaced, room - 1).map(escapeLineStart);
  };
  return {
    heading: ({ heading }) => `### ${lines(heading, Infinity).join(' ')}\n`,
    prose: (text) => lines(text, width).join('\n'),
    here: (text) =>
      lines(text, width - 2)
        .map((line) => `> ${line}`)
        .join('\n'),
    example: (text) => {
      const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
      return [fence, ...text.split(/\r?\n/).map(printable), fence].join('\n');
    },
  };
}

function escapeInline(text: string): string {
  return text.replace(/[\\`*[\]<>&~|$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

function escapeLineStart(line: string): string {
  return line.replace(/^(?=[-+=#:])/, '\\').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
