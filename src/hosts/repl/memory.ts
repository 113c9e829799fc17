import { isDeepStrictEqual } from 'node:util';
import type { Document } from '../../index.js';
import type { ScriptReader } from '../../workbench/script/index.js';

/** Carries what each statement declares, by its markers and by its `effect`, on to the inputs after it. */
export class Memory {
  /** The world that the host's options last gave. */
  private given: unknown;

  constructor(private readonly reader: ScriptReader) {
    reader.earlier = { names: [] };
  }

  keep(document: Document): void {
    document.passOn?.();
  }

  /** A host whose options give a new world is keeping track of it by itself, and knows best. */
  followOptions(): void {
    const { language, options, earlier } = this.reader;
    if (!earlier || !language.definition.effect) return;
    let given: unknown;
    try {
      given = language.definition.world?.(options);
    } catch {
      // The next document that is opened reports it.
    }
    if (!isDeepStrictEqual(given, this.given)) earlier.world = undefined;
    this.given = given;
  }
}
