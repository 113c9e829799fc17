import type { Completion } from './answers.js';
import type { AnyDefinition, Candidate, Candidates } from './definition.js';
import type { CursorGap } from './gap.js';

export interface CompletionOptions {
  signal?: AbortSignal | undefined;
}

/** The options of a call that does not wait. */
export const UNAWAITED: CompletionOptions = {
  get signal() {
    return AbortSignal.abort();
  },
};

/** A completion in two stages, from one call of the language's `candidates`. */
export interface BegunCompletion {
  /** What `complete` gives. */
  now: Completion;
  /** The whole list, if `now` is pending. It rejects when it is cancelled, and need not be awaited. */
  later?: Promise<Completion>;
}

/** What a source gets beside the gap. A signal is slow to make, so there is none until it is asked for. */
class Request {
  private made: AbortController | undefined = undefined;

  get controller(): AbortController {
    this.made ??= new AbortController();
    return this.made;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }
}

/** Calls a language's `candidates` for one document, and keeps track of the calls that have yet to answer. */
export class CandidateSource {
  private readonly waiting = new Set<AbortController>();

  constructor(private readonly definition: AnyDefinition) {}

  /** `listOf` puts the language's candidates together with the engine's own. */
  begin(gap: CursorGap, listOf: (supplied: Candidate[]) => Completion, options?: CompletionOptions): BegunCompletion {
    const request = new Request();
    const given = (gap.hintModes.length > 0 && this.definition.candidates?.(gap, request)) || [];
    if (!('then' in given)) return { now: listOf(filtered(given, gap)) };

    gap.isHeld = true;
    const [{ controller }, signal] = [request, options?.signal];
    const abort = () => controller.abort(signal?.reason);
    const later = new Promise<Candidates>((resolve, reject) => {
      // A source may ignore its signal, so cancelling does not wait for it.
      request.signal.addEventListener('abort', () => reject(request.signal.reason));
      given.then(resolve, reject);
    })
      .then((candidates) => {
        request.signal.throwIfAborted();
        return listOf(filtered(candidates, gap));
      })
      .finally(() => {
        this.waiting.delete(controller);
        signal?.removeEventListener('abort', abort);
      });
    later.catch(() => {});
    this.waiting.add(controller);
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
    return { now: { ...listOf([]), pending: true }, later };
  }

  /** An answer about a text that has since changed would replace the wrong range. */
  cancelAll(): void {
    for (const controller of this.waiting) controller.abort();
  }
}

function filtered(given: Candidates, gap: CursorGap): Candidate[] {
  const [items, filter] = Symbol.iterator in given ? [given, true] : [given.items, given.filter ?? true];
  const kept: Candidate[] = [];
  for (const candidate of items) if (!filter || gap.matches(candidate.label)) kept.push(candidate);
  return kept;
}
