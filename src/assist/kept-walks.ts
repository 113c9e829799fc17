import type { Walk } from '../driver/walk.js';
import type { Statement } from './statement.js';

/** A document up to this long keeps all its trees. */
const KEEPS_ALL = 256 * 1024;
/** A longer one keeps those of this much text, since trees that die young cost the collector least. */
const KEPT_OF_MORE = 8 * 1024;

/** Keeps a large document's memory close to the size of its text. */
export class KeptWalks {
  /** The statements whose walks will be let go of, and the length of their text. */
  private latest: Statement[] = [];
  private characters = 0;
  private previous: Statement[] = [];

  constructor(private readonly document: { readonly length: number }) {}

  keep(statement: Statement, walk: Walk): Walk {
    statement.keptWalk = walk;
    if (this.document.length <= KEEPS_ALL) return walk;
    if (this.characters > KEPT_OF_MORE / 2) {
      for (const old of this.previous) old.keptWalk = undefined;
      [this.previous, this.latest, this.characters] = [this.latest, [], 0];
    }
    this.latest.push(statement);
    this.characters += statement.text.length;
    return walk;
  }
}
