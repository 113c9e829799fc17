import {
  type ClientCapabilities,
  type DocumentHighlight,
  DocumentHighlightKind,
  type DocumentSymbol,
  type Location,
  LSPErrorCodes,
  type Range as LspRange,
  type ReferenceParams,
  ResponseError,
  type SymbolInformation,
  SymbolKind,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import type { OutlineItem, Refusal } from '../../index.js';
import { Lines, marksUses, printable } from '../../workbench/index.js';
import { type EditedText, workspaceEdit } from './diagnostics.js';
import type { Files } from './files.js';
import { popUpText } from './message.js';
import type { EditorText, OpenFile } from './open-file.js';
import { type NamedFile, type NamesAcrossFiles, namesInDocument, type OpenText } from './shared-names.js';
import { hasQueryOrFragment, pathOf } from './uri.js';

/** The protocol's kind for each of ours that has the same name, and for a few usual others. */
const KINDS = new Map<string, SymbolKind>([
  ...Object.entries(SymbolKind).map(([name, kind]) => [name.toLowerCase(), kind] as const),
  ['type', SymbolKind.Class],
  ['table', SymbolKind.Class],
  ['view', SymbolKind.Interface],
  ['cte', SymbolKind.Interface],
  ['column', SymbolKind.Field],
  ['index', SymbolKind.Key],
  ['trigger', SymbolKind.Event],
  ['procedure', SymbolKind.Function],
]);

/** Answers from all the files that share the name at `cursor`, or else from the one. */
export async function namesAt<Result>(
  file: OpenFile,
  cursor: number,
  files: Files,
  answer: (names: NamesAcrossFiles) => Result,
): Promise<Result> {
  const { service, document, source } = file;
  if (!service.namesAt) return answer(namesInDocument(document, cursor, bufferOf(source)));
  const texts = files.all().map((text) => ({ text, version: text.version }));
  const open = texts.flatMap(({ text }) => (hasQueryOrFragment(text.uri) ? [] : bufferOf(text)));
  const names = await service.namesAt({ own: bufferOf(source), cursor, open });
  if (texts.some(({ text, version }) => text.version !== version))
    throw new ResponseError(LSPErrorCodes.ContentModified, source.uri);
  return answer(names);
}

const bufferOf = (source: EditorText): OpenText => ({ path: pathOf(source.uri), text: source.lines.text, source });

export function referencesAt({ names }: NamesAcrossFiles, { context }: ReferenceParams): Location[] {
  const texts = new Map<NamedFile, EditedText>();
  return names
    .references()
    .filter(({ isDefinition }) => !isDefinition || context?.includeDeclaration)
    .map((own) => {
      const text = texts.get(own.file) ?? textOf(own.file);
      texts.set(own.file, text);
      return { uri: text.uri, range: text.lines.range(own) };
    });
}

export function usesAt(file: OpenFile, cursor: number): DocumentHighlight[] {
  if (!marksUses(file.service.language, file.lines.length)) return [];
  const { Read, Write } = DocumentHighlightKind;
  return file.document
    .references(cursor)
    .map((own) => ({ range: file.lines.range(own), kind: own.isDefinition ? Write : Read }));
}

export function renameRangeAt({ names, own }: NamesAcrossFiles): LspRange | null {
  const found = names.prepareRename();
  if (!('refusal' in found)) return textOf(own).lines.range(found);
  if (found.refusal.code === 'rename.no_name') return null;
  throw refused(found.refusal);
}

export function renameEdit({ names }: NamesAcrossFiles, name: string, client: ClientCapabilities): WorkspaceEdit {
  const found = names.rename(name);
  if ('refusal' in found) throw refused(found.refusal);
  return workspaceEdit(
    [...found].map(([file, edits]) => [textOf(file), edits]),
    client,
  );
}

function textOf({ open, path = '', text }: NamedFile): EditedText {
  return open?.source ?? { uri: URI.file(path).toString(), version: null, lines: new Lines(text) };
}

const refused = ({ message }: Refusal) => new ResponseError(LSPErrorCodes.RequestFailed, popUpText(message));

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
    // The protocol allows no blank name.
    name: item.name.trim() ? printable(item.name) : printable(`"${item.name}"`),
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
