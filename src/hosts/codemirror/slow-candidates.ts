import {
  type CompletionContext,
  completionStatus,
  selectedCompletion,
  startCompletion,
} from '@codemirror/autocomplete';
import { type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Completion } from '../../index.js';
import { documentOf, isReconfigured } from './document.js';

/** How long the keywords wait for asynchronous candidates, so that a quick source makes the list appear only once. */
const PATIENCE_MS = 150;

/** Waits for a language's asynchronous candidates, until the cursor moves or the list is closed. */
class SlowCandidates {
  /** The latest completion had to be waited for. */
  isSlow = false;
  private controller: AbortController | undefined;
  /** The whole list, if it came after its keywords were shown. */
  private late: Completion | undefined;

  constructor(private readonly view: EditorView) {}

  /** `isWanted` says whether a list would be shown at all. A promise gives `null` if it is cancelled. */
  completionFor(
    context: CompletionContext,
    isWanted: (context: CompletionContext, completion: Completion) => boolean,
  ): Completion | Promise<Completion | null> {
    const { late } = this;
    this.cancel();
    if (late) return late;
    const controller = new AbortController();
    const { now, later } = documentOf(context.state).beginCompletion(context.pos, controller);
    this.isSlow = later !== undefined;
    if (!later) return now;
    this.controller = controller;
    if (!isWanted(context, now)) this.cancel();
    context.addEventListener('abort', () => controller.abort(), { onDocChange: true });

    return new Promise((resolve, reject) => {
      let isShown = false;
      const showKeywords = () => {
        isShown = now.items.length > 0;
        if (isShown) resolve(now);
      };
      const timer = setTimeout(showKeywords, PATIENCE_MS);
      later
        .then(
          (whole) => (isShown ? this.replaceList(whole) : resolve(whole)),
          (error) => (error.name === 'AbortError' ? resolve(null) : reject(error)),
        )
        .finally(() => clearTimeout(timer));
    });
  }

  update(update: ViewUpdate): void {
    if (!this.controller) return;
    if (update.docChanged || update.selectionSet || isReconfigured(update) || !completionStatus(update.state))
      this.cancel();
  }

  destroy(): void {
    this.cancel();
  }

  private cancel(): void {
    this.controller?.abort();
    this.controller = this.late = undefined;
  }

  /** CodeMirror takes one answer to each request, so it is made to ask again. That would drop the user's choice. */
  private replaceList(whole: Completion): void {
    if (selectedCompletion(this.view.state)) return;
    this.late = whole;
    startCompletion(this.view);
  }
}

export const slowCandidates = ViewPlugin.fromClass(SlowCandidates);
