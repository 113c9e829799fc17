import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceHint, Templates } from '../../data-hints/index.js';
import { mayNameTemplate } from '../../data-hints/templates.js';
import { StoreError, text as storeText } from '../../store/error.js';
import { dataFolder, STORE_FILE, TEMPLATE_FILE } from '../../store/folder.js';
import type { Context, Store } from '../../store/index.js';
import type { Result } from '../../store/store.js';
import { nearMisses } from '../../toolkit.js';
import type { HintSession } from '../../workbench/hints/session.js';
import { text } from '../hints/text.js';

/** A hint that was approved for a sample like this one. */
export interface Offer {
  hint: string;
  structured: string[];
  used: number;
  /** Such as "used 5 times; use again?" */
  question: string;
}

const MOST_OFFERS = 5;

/**
 * The store, as a host uses it. A wizard works without one, so what is only a help is left out with a warning when it
 * cannot be had. What the user asked for by name throws a `StoreError`.
 */
export class SavedHints {
  private readonly told = new Set<string>();

  /** `tell` gets each warning once. */
  constructor(
    private readonly tell: (warning: string) => void,
    private readonly shared: { store?: Store } = {},
  ) {}

  /** The same store, for a caller with warnings of its own. */
  telling(tell: (warning: string) => void): SavedHints {
    return new SavedHints(tell, this.shared);
  }

  /** `hints` says whether any template is wanted. With `offersAll`, they are, if they can be had. */
  async inheritance(
    hints: readonly string[],
    source: string | undefined,
    offersAll = false,
  ): Promise<{ sourceHints: SourceHint[]; templates: Templates }> {
    const sourceHints = source === undefined ? [] : await this.hintsOf(source);
    const namesOne = [...hints, ...sourceHints.map(({ hint }) => hint)].some(mayNameTemplate);
    const isFatal = ({ code }: StoreError) => namesOne && code === 'bad_templates';
    const templates = (namesOne || offersAll) && (await this.ifSaved((store) => store.templates.own(), isFatal));
    return { sourceHints, templates: templates || {} };
  }

  /** Only those that work on this sample, and that add something to its result. */
  async offers(session: HintSession): Promise<Offer[]> {
    const suggestions = (await this.ifSaved((store) => store.suggest(session, { limit: 3 * MOST_OFFERS }))) ?? [];
    const offers: Offer[] = [];
    for (const { hint: typed, structured, successes: used } of suggestions) {
      if (offers.length === MOST_OFFERS) break;
      if (structured.every((one) => session.result.structured.includes(one))) continue;
      // Words that had to be asked about, or that mean something else here, give way to what they meant.
      const hint = [typed, structured.join('; ')].find((one) => session.wouldMean(one, structured));
      const question = used === 1 ? text('cli.offer.one') : text('cli.offer.many', { count: used });
      if (hint) offers.push({ hint, structured, used, question });
    }
    return offers;
  }

  /** Gives whether it was saved. */
  async record(verdict: 'approve' | 'reject', result: Result, context: Context): Promise<boolean> {
    try {
      (await this.open())[verdict](result, context);
      return true;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.warn(text('cli.unsaved', { reason: error.message }));
      return false;
    }
  }

  close(): void {
    this.shared.store?.close();
  }

  private warn(warning: string): void {
    if (!this.told.has(warning)) this.tell(warning);
    this.told.add(warning);
  }

  private async hintsOf(source: string): Promise<SourceHint[]> {
    const { sourceHints } = await this.open();
    const hints = sourceHints.list(source);
    if (hints.length === 0) this.warn(noHintsFor(source, sourceHints.list()));
    return hints;
  }

  private async open(): Promise<Store> {
    const { openStore } = await import('../../store/index.js');
    this.shared.store ??= openStore();
    return this.shared.store;
  }

  /** Until something has been saved, not even the store's code is loaded. */
  private async ifSaved<Found>(read: (store: Store) => Found, isFatal?: (error: StoreError) => boolean) {
    if (![STORE_FILE, TEMPLATE_FILE].some((name) => existsSync(join(dataFolder(), name)))) return undefined;
    try {
      return read(await this.open());
    } catch (error) {
      if (!(error instanceof StoreError) || isFatal?.(error)) throw error;
      this.warn(text('cli.unread_store', { reason: error.message }));
      return undefined;
    }
  }
}

export function noHintsFor(source: string, all: readonly SourceHint[]): string {
  const [near] = nearMisses(source, new Set(all.map((saved) => saved.source)));
  return near ? storeText('cli.source.none.near', { source, near }) : storeText('cli.source.none.for', { source });
}
