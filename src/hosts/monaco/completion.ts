import type { Completion } from '../../index.js';
import {
  COMPLETION_TRIGGERS,
  completionKinds,
  MOST_COMPLETIONS,
  mayBeKept,
  plain,
  printable,
} from '../../workbench/index.js';
import { editorOf } from './editors.js';
import type { Mirror } from './mirror.js';
import type { Models } from './models.js';
import type { CancellationToken, IPosition, languages, Model, Monaco } from './types.js';

export function completionProvider(monaco: Monaco, models: Models): languages.CompletionItemProvider {
  const { CompletionItemKind, CompletionItemInsertTextRule } = monaco.languages;
  const kinds = completionKinds<languages.CompletionItemKind>(CompletionItemKind);
  // Items of this kind are hidden, since it is that of the words which Monaco offers when a language offers nothing.
  kinds.delete('text');

  return {
    triggerCharacters: COMPLETION_TRIGGERS,
    async provideCompletionItems(model, position, _context, token) {
      const mirror = models.get(model)?.mirror;
      const version = model.getVersionId();
      const completion = mirror && (await completionAt(mirror, position, token));
      if (!mirror || token.isCancellationRequested) return undefined;
      if (model.getVersionId() !== version) return void askAgain(monaco, model);
      const range = completion && mirror.range(completion);
      // Monaco has no way to replace text on another line.
      if (!range || range.startLineNumber !== range.endLineNumber) return undefined;

      // The engine has filtered and ranked the items, so all must match what is typed equally well.
      const typed = { ...range, endColumn: position.column };
      const filterText = model.getValueInRange(typed);
      const insertRange = mayBeKept(model.getValueInRange({ ...range, startColumn: position.column })) ? typed : range;
      const suggestions = completion.items.slice(0, MOST_COMPLETIONS).map(({ label, insert, kind, detail }, index) => ({
        label: { label: printable(label), ...(detail && { description: plain(detail) }) },
        kind: kinds.get(kind) ?? CompletionItemKind.Value,
        insertText: insert,
        insertTextRules: CompletionItemInsertTextRule.KeepWhitespace,
        range: { insert: insertRange, replace: range },
        filterText,
        sortText: String(index).padStart(3, '0'),
      }));
      return { suggestions, incomplete: true };
    },
  };
}

/** It gives nothing if the request is cancelled or the text is changed first. */
async function completionAt(
  mirror: Mirror,
  position: IPosition,
  token: CancellationToken,
): Promise<Completion | undefined> {
  const document = await mirror.checked(position);
  if (!document || token.isCancellationRequested) return undefined;
  const controller = new AbortController();
  const { now, later } = document.beginCompletion(mirror.offsetAt(position), controller);
  if (!later) return now;
  token.onCancellationRequested(() => controller.abort());
  return later.catch((error: Error) => (error.name === 'AbortError' ? undefined : Promise.reject(error)));
}

/** Monaco asks nothing about the letters that are typed while it waits for a list. */
function askAgain(monaco: Monaco, model: Model): void {
  const editor = editorOf(monaco, model);
  const position = editor?.getPosition();
  if (position && model.getWordUntilPosition(position).word)
    editor?.trigger('clausewise', 'editor.action.triggerSuggest', { auto: true });
}
