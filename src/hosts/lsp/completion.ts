import {
  type CancellationToken,
  type ClientCapabilities,
  CompletionItemKind,
  type CompletionList,
  LSPErrorCodes,
  type CompletionItem as LspItem,
  ResponseError,
} from 'vscode-languageserver/node';
import type { Completion, CompletionItem } from '../../index.js';
import { completionKinds, MOST_COMPLETIONS, mayBeKept, printable } from '../../workbench/index.js';
import type { OpenFile } from './open-file.js';

const KINDS = completionKinds<CompletionItemKind>(CompletionItemKind);

export function completionAt(
  file: OpenFile,
  cursor: number,
  client: ClientCapabilities,
  token: CancellationToken,
): CompletionList | Promise<CompletionList> {
  const controller = new AbortController();
  const { now, later } = file.document.beginCompletion(cursor, controller);
  if (!later) return listOf(now, file, cursor, client);
  token.onCancellationRequested(() => controller.abort());
  return later.then(
    (whole) => listOf(whole, file, cursor, client),
    (error: Error) => {
      if (error.name !== 'AbortError') throw error;
      const code = token.isCancellationRequested ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.ContentModified;
      throw new ResponseError(code, file.source.uri);
    },
  );
}

function listOf(
  { from, to, items }: Completion,
  file: OpenFile,
  cursor: number,
  { textDocument }: ClientCapabilities,
): CompletionList {
  const range = file.lines.range({ from, to });
  // The protocol has no way to replace text on another line.
  if (range.start.line !== range.end.line) return { isIncomplete: false, items: [] };

  const word = file.lines.line(range.start.line).substring(range.start.character, range.end.character);
  const typed = word.slice(0, cursor - from);
  const { completionItem, completionItemKind, completionList } = textDocument?.completion ?? {};
  const isKnown = (kind: CompletionItemKind) =>
    completionItemKind?.valueSet?.includes(kind) ?? kind <= CompletionItemKind.Reference;
  const sharesRange = completionList?.itemDefaults?.includes('editRange') ?? false;
  const hasChoice = completionItem?.insertReplaceSupport && mayBeKept(word.slice(typed.length));
  const ranges = hasChoice ? { insert: file.lines.range({ from, to: cursor }), replace: range } : undefined;

  const converted = (item: CompletionItem, index: number): LspItem => {
    const [label, kind, filterText] = [printable(item.label), KINDS.get(item.kind), filterTextOf(item, typed)];
    const own: LspItem = {
      label,
      kind: kind && isKnown(kind) ? kind : CompletionItemKind.Text,
      sortText: String(index).padStart(3, '0'),
    };
    if (item.detail) own.detail = printable(item.detail);
    // VS Code shows `detail` only for the chosen item, and two columns can have the same name.
    if (own.detail && completionItem?.labelDetailsSupport) own.labelDetails = { description: own.detail };
    if (filterText !== label) own.filterText = filterText;
    if (!sharesRange) own.textEdit = { ...(ranges ?? { range }), newText: item.insert };
    else if (item.insert !== label) own.textEditText = item.insert;
    return own;
  };
  return {
    // What is typed decides the case and the order of the items, as well as which there are.
    isIncomplete: true,
    ...(sharesRange && { itemDefaults: { editRange: ranges ?? range } }),
    items: items.slice(0, MOST_COMPLETIONS).map(converted),
  };
}

/** Clients filter on the text from the start of the range, which may be a quote that the label does not have. */
function filterTextOf({ label, insert }: CompletionItem, typed: string): string {
  const start = typed.toLowerCase();
  return [label, insert].find((own) => own.toLowerCase().startsWith(start)) ?? typed + label;
}
