import {
  type ClientCapabilities,
  type Hover,
  type Location,
  MarkupKind,
  type SignatureHelp,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { render } from '../../index.js';
import { hoverOf, Lines, mostSpecificFirst, printable } from '../../workbench/index.js';
import type { OpenFile } from './open-file.js';

export function hoverAt(file: OpenFile, cursor: number, { textDocument }: ClientCapabilities): Hover | null {
  const hover = hoverOf(file.document, cursor);
  if (!hover) return null;

  const [kind = MarkupKind.PlainText] = textDocument?.hover?.contentFormat ?? [];
  // A pop-up is small, and a mistake is what the user has come for.
  const blocks = hover.blocks.some((own) => own.kind === 'error') ? mostSpecificFirst(hover.blocks) : hover.blocks;
  const value = render(blocks, kind === MarkupKind.Markdown ? { format: 'markdown', width: Infinity } : {});
  return { contents: { kind, value }, range: file.lines.range(hover) };
}

export function signatureAt(file: OpenFile, cursor: number): SignatureHelp | null {
  const slot = file.document.slotAt(cursor);
  return slot ? { signatures: [{ label: printable(slot.prose) }], activeSignature: 0 } : null;
}

export function definitionAt(file: OpenFile, cursor: number): Location | null {
  const symbol = file.document.symbolAt(cursor);
  if (symbol?.definition) return { uri: file.source.uri, range: file.lines.range(symbol.definition) };
  const found = symbol && file.service.findDefinition?.(symbol);
  if (!found) return null;
  return { uri: URI.file(found.path).toString(), range: new Lines(found.text).range(found) };
}
