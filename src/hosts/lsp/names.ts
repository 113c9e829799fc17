import {
  type ClientCapabilities,
  type DocumentHighlight,
  DocumentHighlightKind,
  type DocumentSymbol,
  type Location,
  LSPErrorCodes,
  type Range as LspRange,
  type ReferenceParams,
  type RenameParams,
  ResponseError,
  type SymbolInformation,
  SymbolKind,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { OutlineItem, Refusal } from '../../index.js';
import { printable } from '../../workbench/index.js';
import { workspaceEdit } from './diagnostics.js';
import type { OpenFile } from './open-file.js';

/** The protocol's kind for each of ours that has the same name, and for a few usual others. */
const KINDS = new Map<string, SymbolKind>([
  ...Object.entries(SymbolKind).map(([name, kind]) => [name.toLowerCase(), kind] as const),
  ['type', SymbolKind.Class],
  ['procedure', SymbolKind.Function],
]);

export function referencesAt(file: OpenFile, { position, context }: ReferenceParams): Location[] {
  return file.document
    .references(file.lines.offsetAt(position))
    .filter(({ isDefinition }) => !isDefinition || context?.includeDeclaration)
    .map((own) => ({ uri: file.source.uri, range: file.lines.range(own) }));
}

export function usesAt(file: OpenFile, cursor: number): DocumentHighlight[] {
  const { Read, Write } = DocumentHighlightKind;
  return file.document
    .references(cursor)
    .map((own) => ({ range: file.lines.range(own), kind: own.isDefinition ? Write : Read }));
}

export function renameRangeAt(file: OpenFile, cursor: number): LspRange | null {
  const found = file.document.prepareRename(cursor);
  if (!('refusal' in found)) return file.lines.range(found);
  if (found.refusal.code === 'rename.no_name') return null;
  throw refused(found.refusal);
}

export function renameEdit(
  file: OpenFile,
  { position, newName }: RenameParams,
  client: ClientCapabilities,
): WorkspaceEdit {
  const { edits, refusal } = file.document.rename(file.lines.offsetAt(position), newName);
  if (refusal) throw refused(refusal);
  return workspaceEdit(file, edits, client);
}

const refused = ({ message }: Refusal) => new ResponseError(LSPErrorCodes.RequestFailed, printable(message));

export function symbolsIn(
  file: OpenFile,
  { textDocument }: ClientCapabilities,
): DocumentSymbol[] | SymbolInformation[] {
  const { symbolKind, hierarchicalDocumentSymbolSupport } = textDocument?.documentSymbol ?? {};
  const kindOf = (own: string) => {
    const kind = KINDS.get(own.toLowerCase().replaceAll(/[ _-]/g, '')) ?? SymbolKind.Variable;
    return (symbolKind?.valueSet?.includes(kind) ?? kind <= SymbolKind.Array) ? kind : SymbolKind.Variable;
  };
  const nested = (item: OutlineItem): DocumentSymbol => ({
    name: printable(item.name),
    kind: kindOf(item.kind),
    range: file.lines.range(item),
    selectionRange: file.lines.range(item.nameRange),
    children: item.children.map(nested),
  });
  const flat = ({ name, kind, range, children = [] }: DocumentSymbol, containerName?: string): SymbolInformation[] => [
    { name, kind, location: { uri: file.source.uri, range }, ...(containerName && { containerName }) },
    ...children.flatMap((child) => flat(child, name)),
  ];
  const symbols = file.document.outline().map(nested);
  return hierarchicalDocumentSymbolSupport ? symbols : symbols.flatMap((symbol) => flat(symbol));
}
