import type { ParseResult } from '../driver/recovery.js';

/** A document up to this long keeps all its trees. */
const KEEPS_ALL = 256 * 1024;
/** A longer one keeps those of this much text, since trees that die young cost the collector least. */
const KEPT_OF_MORE = 8 * 1024;
/** A document past this length does not keep its statements either, if they are short. */
const KEEPS_STATEMENTS = 4 * 1024 * 1024;

/** The segment whose statements a parse belongs to. */
interface Holder {
  readonly text: string;
  forgetStatements(): void;
}

/** Lets go of a large document's older trees, so that its memory stays close to the size of its text. */
export class ParseCache {
  /** Two generations of entries. When the newer is full, the older is emptied. */
  private newer: { result: ParseResult | undefined; holder: Holder }[] = [];
  private older: typeof this.newer = [];
  private newerLength = 0;

  constructor(private readonly document: { readonly length: number }) {}

  /** Gives an entry that has the result until the cache evicts it. */
  add(result: ParseResult, holder: Holder): { readonly result: ParseResult | undefined } {
    const entry = { result, holder };
    if (this.document.length <= KEEPS_ALL) return entry;
    if (this.newerLength > KEPT_OF_MORE / 2) {
      for (const old of this.older) {
        old.result = undefined;
        if (this.document.length > KEEPS_STATEMENTS && old.holder.text.length < KEPT_OF_MORE)
          old.holder.forgetStatements();
      }
      [this.older, this.newer, this.newerLength] = [this.newer, [], 0];
    }
    this.newer.push(entry);
    this.newerLength += result.draft.text.length;
    return entry;
  }
}
