import { type Edit, type Range, replacing } from './tree.js';

/** An edit that recovery makes. */
export interface DraftEdit extends Edit {
  /** The inserted text is the user's own, moved here from this range. */
  movedFrom?: Range;
  /** The inserted text is only a placeholder for something missing. */
  guessed?: boolean;
}

/** `length` characters from `at` in a draft. Its range is where they came from in the previous draft. */
interface Piece extends Range {
  at: number;
  length: number;
  kind: 'kept' | 'written' | 'guessed';
}

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let kept = 0;
  for (const { from, to, insert } of edits) {
    result += text.slice(kept, from) + insert;
    kept = to;
  }
  return result + text.slice(kept);
}

/** A statement as recovery has rewritten it so far, with the way back to the text as typed. */
export class Draft {
  constructor(
    readonly text: string,
    private readonly previous?: Draft,
    private readonly pieces: readonly Piece[] = [],
  ) {}

  get isAsTyped(): boolean {
    return this.previous === undefined;
  }

  /** `edits` are in order and do not overlap. Give their `result` if it is at hand, as a long text is slow to copy. */
  edited(edits: readonly DraftEdit[], result = applyEdits(this.text, edits)): Draft {
    const pieces: Piece[] = [];
    let at = 0;
    let kept = 0;
    const add = (kind: Piece['kind'], { from, to }: Range, length: number) => {
      pieces.push({ kind, from, to, at, length });
      at += length;
    };
    for (const edit of edits) {
      add('kept', { from: kept, to: edit.from }, edit.from - kept);
      add(edit.movedFrom ? 'kept' : edit.guessed ? 'guessed' : 'written', edit.movedFrom ?? edit, edit.insert.length);
      kept = edit.to;
    }
    add('kept', { from: kept, to: this.text.length }, this.text.length - kept);
    return new Draft(result, this, pieces);
  }

  /** The range of the text as typed that `range` stands for. */
  toTyped(range: Range): Range {
    if (!this.previous) return { from: range.from, to: range.to };
    const covers = ({ at, length }: Piece) => at < range.to && range.from < at + length;
    const only = this.pieces.some(covers) ? undefined : this.pieces.findLast(({ at }) => at <= range.from);
    const within = (piece: Piece, offset: number) => Math.min(piece.from + Math.max(offset - piece.at, 0), piece.to);
    let [from, to] = [Infinity, -Infinity];
    for (const piece of this.pieces) {
      if (piece !== only && !covers(piece)) continue;
      from = Math.min(from, piece.kind === 'kept' ? within(piece, range.from) : piece.from);
      to = Math.max(to, piece.kind === 'kept' ? within(piece, range.to) : piece.to);
    }
    return this.previous.toTyped({ from, to });
  }

  editsToTyped(edits: readonly Edit[]): Edit[] {
    return edits.map((edit) => replacing(this.toTyped(edit), edit.insert));
  }

  /** The offset in this draft of an offset in the text as typed, on the given `side` of anything put in there. */
  fromTyped(typed: number, side: 'before' | 'after' = 'before'): number {
    if (!this.previous) return typed;
    const offset = this.previous.fromTyped(typed, side);
    const holding = this.pieces.filter(({ from, to }) => from <= offset && offset <= to);
    const kept = holding.filter(({ kind }) => kind === 'kept');
    const piece = side === 'after' ? (kept.find(({ to }) => offset < to) ?? kept[0]) : kept[0];
    return piece ? piece.at + offset - piece.from : (holding[0]?.at ?? this.text.length);
  }

  /** Whether the character at `offset` is only a placeholder for something missing. */
  isGuessed(offset: number): boolean {
    const piece = this.pieces.find(({ at, length }) => at <= offset && offset < at + length);
    if (!piece || !this.previous) return false;
    return piece.kind === 'kept' ? this.previous.isGuessed(piece.from + offset - piece.at) : piece.kind === 'guessed';
  }
}
