import {
  type Position,
  type SemanticTokens,
  type SemanticTokensDelta,
  SemanticTokenTypes,
} from 'vscode-languageserver/node';
import type { Range } from '../../index.js';
import type { OpenFile } from './open-file.js';

/** A kind with the name of one of the protocol's types is that type. Punctuation keeps the editor's own colour. */
const TYPES = new Map<string, string>([
  ...Object.values(SemanticTokenTypes).map((type) => [type, type] as const),
  ['table', SemanticTokenTypes.class],
  ['column', SemanticTokenTypes.property],
  ['name', SemanticTokenTypes.variable],
]);

/** The types that both sides know. */
export function legendOf(known: readonly string[]): string[] {
  return [...new Set(TYPES.values())].filter((type) => known.includes(type));
}

/** The tokens of a stretch of text, which do not depend on where it is. */
interface Run {
  /** Five numbers a token. The first two are the step to it from the token before, or from the start of the stretch. */
  data: Uint32Array;
  /** The step from its last token, or else from its start, to its end. */
  rest: Position;
}

const START: Position = { line: 0, character: 0 };

/** One file's semantic tokens. After an edit, only the statements that changed are read again. */
export class Tokens {
  private runs = new Map<string, Run>();
  private last: { resultId: string; data: Uint32Array } | undefined;

  constructor(
    private readonly file: OpenFile,
    private readonly legend: readonly string[],
  ) {}

  within(range: Range): SemanticTokens {
    return { data: Array.from(this.runOf(range, START).data) };
  }

  all(): SemanticTokens {
    const { resultId, data } = this.encode();
    return { resultId, data: Array.from(data) };
  }

  since(previousResultId: string): SemanticTokens | SemanticTokensDelta {
    if (this.last?.resultId !== previousResultId) return this.all();
    const old = this.last.data;
    const { resultId, data } = this.encode();
    const shorter = Math.min(old.length, data.length);
    let [start, kept] = [0, 0];
    while (start < shorter && old[start] === data[start]) start++;
    while (kept < shorter - start && old[old.length - 1 - kept] === data[data.length - 1 - kept]) kept++;
    const edit = {
      start,
      deleteCount: old.length - start - kept,
      data: Array.from(data.slice(start, data.length - kept)),
    };
    return { resultId, edits: edit.deleteCount + edit.data.length > 0 ? [edit] : [] };
  }

  private encode(): { resultId: string; data: Uint32Array } {
    const runs = this.currentRuns();
    const data = new Uint32Array(runs.reduce((length, run) => length + run.data.length, 0));
    let [at, pending] = [0, START];
    for (const run of runs) {
      if (run.data.length > 0) {
        const first = after(pending, { line: run.data[0] ?? 0, character: run.data[1] ?? 0 });
        data.set(run.data, at);
        data[at] = first.line;
        data[at + 1] = first.character;
        [at, pending] = [at + run.data.length, START];
      }
      pending = after(pending, run.rest);
    }
    this.last = { resultId: crypto.randomUUID(), data };
    return this.last;
  }

  /** One run for each statement, up to the start of the next, and one for what comes before the first. */
  private currentRuns(): Run[] {
    const { document, lines } = this.file;
    const { text } = document;
    const known = new Map<string, Run>();
    const runs = [{ from: 0, mode: '' }, ...document.statements()].map(({ from, mode }, index, all) => {
      const range = { from, to: all[index + 1]?.from ?? text.length };
      const key = `${mode} ${text.slice(range.from, range.to)}`;
      const run = this.runs.get(key) ?? this.runOf(range, lines.positionAt(from));
      known.set(key, run);
      return run;
    });
    this.runs = known;
    return runs;
  }

  private runOf(range: Range, origin: Position): Run {
    const { document, lines } = this.file;
    const data: number[] = [];
    let previous = origin;
    for (const { from, to, kind } of document.highlights(range)) {
      const type = kind === 'punctuation' ? -1 : this.legend.indexOf(TYPES.get(kind) ?? SemanticTokenTypes.variable);
      if (type < 0) continue;
      // Few clients take a token that spans lines, and all take one for each line.
      const [first, last] = [lines.positionAt(from), lines.positionAt(to)];
      for (let line = first.line; line <= last.line; line++) {
        const start = line === first.line ? first : { line, character: 0 };
        const length = (line === last.line ? last.character : lines.line(line).length) - start.character;
        if (length <= 0) continue;
        const step = between(previous, start);
        data.push(step.line, step.character, length, type, 0);
        previous = start;
      }
    }
    return { data: Uint32Array.from(data), rest: between(previous, lines.positionAt(range.to)) };
  }
}

function between(from: Position, to: Position): Position {
  return { line: to.line - from.line, character: to.character - (to.line === from.line ? from.character : 0) };
}

function after(one: Position, other: Position): Position {
  return { line: one.line + other.line, character: other.character + (other.line === 0 ? one.character : 0) };
}
