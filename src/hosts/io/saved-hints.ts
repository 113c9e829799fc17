import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceHint } from '../../data-hints/index.js';
import { dataFolder, STORE_FILE, TEMPLATE_FILE } from '../../store/folder.js';
import type { Context, Result, Store, StoreError } from '../../store/index.js';
import { nearMisses } from '../../toolkit.js';
import {
  type HintSession,
  type HintSuggestion,
  MOST_SUGGESTIONS,
  mayNameTemplate,
  type SessionOptions,
} from '../../workbench/hints/index.js';
import { textWith } from '../../workbench/index.js';
import { isStoreError } from './console.js';
import { strings } from './program-strings.js';

const text = textWith(strings);

/**
 * The hint store, as a host uses it. A wizard works without one, so suggestions are left out with a warning if it cannot
 * be read. What the user asked for by name throws a `StoreError` instead.
 */
export class SavedHints {
  private readonly warnings = new Set<string>();

  /** `onWarning` gets each warning once. */
  constructor(
    private readonly onWarning: (warning: string) => void,
    private readonly shared: { store?: Store } = {},
  ) {}

  /** The same store, for a caller that collects its own warnings. */
  withWarnings(onWarning: (warning: string) => void): SavedHints {
    return new SavedHints(onWarning, this.shared);
  }

  /** What a session inherits. Templates are read if one of the hints may name one, or with `offersAll`. */
  async inheritance(hints: readonly string[], source: string | undefined, offersAll = false): Promise<SessionOptions> {
    const sourceHints = source === undefined ? [] : await this.hintsOf(source);
    const namesOne = [...hints, ...sourceHints.map(({ hint }) => hint)].some(mayNameTemplate);
    const isFatal = ({ code }: StoreError) => namesOne && code === 'bad_templates';
    const templates = (namesOne || offersAll) && (await this.ifSaved((store) => store.templates.own(), isFatal));
    return { sourceHints, templates: templates || {}, strings };
  }

  async suggestions(session: HintSession): Promise<HintSuggestion[]> {
    const approved = await this.ifSaved((store) => store.suggest(session, { limit: 3 * MOST_SUGGESTIONS }));
    return session.suggestionsFrom(approved ?? []);
  }

  /** Saves a verdict on a result. Gives whether it was saved. */
  async record(verdict: 'approve' | 'reject', result: Result, context: Context): Promise<boolean> {
    try {
      (await this.open())[verdict](result, context);
      return true;
    } catch (error) {
      if (!isStoreError(error)) throw error;
      this.warn(text('cli.dialog.unsaved', { reason: error.message }));
      return false;
    }
  }

  close(): void {
    this.shared.store?.close();
  }

  private warn(warning: string): void {
    if (!this.warnings.has(warning)) this.onWarning(warning);
    this.warnings.add(warning);
  }

  private async hintsOf(source: string): Promise<SourceHint[]> {
    const { sourceHints } = await this.open();
    const hints = sourceHints.list(source);
    if (hints.length === 0) this.warn(noHintsFor(source, sourceHints.list()));
    return hints;
  }

  private async open(): Promise<Store> {
    const { openStore } = await import('../../store/index.js');
    this.shared.store ??= openStore({ strings });
    return this.shared.store;
  }

  /** Reads from the store if there is one. Until something has been saved, not even the store's code is loaded. */
  private async ifSaved<Found>(read: (store: Store) => Found, isFatal?: (error: StoreError) => boolean) {
    if (![STORE_FILE, TEMPLATE_FILE].some((name) => existsSync(join(dataFolder(), name)))) return undefined;
    try {
      return read(await this.open());
    } catch (error) {
      if (!isStoreError(error) || isFatal?.(error)) throw error;
      this.warn(text('cli.dialog.unread_store', { reason: error.message }));
      return undefined;
    }
  }
}

export function noHintsFor(source: string, all: readonly SourceHint[]): string {
  const [near] = nearMisses(source, new Set(all.map((saved) => saved.source)));
  return near ? text('cli.source.none.near', { source, near }) : text('cli.source.none.for', { source });
}
