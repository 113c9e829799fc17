import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { completionAt } from './completion.js';
import { definitionAt, hoverAt, signatureAt } from './cursor.js';
import { fixCommand, quickFixes } from './diagnostics.js';
import type { Files } from './files.js';
import { foldsIn, selectionRangesAt } from './folds.js';
import { referencesAt, renameEdit, renameRangeAt, symbolsIn, usesAt } from './names.js';
import type { OpenFile } from './open-file.js';
import { legendOf } from './tokens.js';

interface Context {
  files: Files;
  client: ClientCapabilities;
  name: string;
  /** Whether to announce what only the markers for names give. */
  names: boolean;
  /** The first set-up while it runs, which requests wait for. During a later one they use the one before. */
  starting(): Promise<void> | undefined;
}

/** Answers the requests that the client can make, and gives the capabilities that say so. */
export function answerRequests(
  connection: Connection,
  { files, client, name, names, starting }: Context,
): ServerCapabilities {
  const inFile =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (file: OpenFile, params: Params) => Result,
    ) =>
    (params: Params) => {
      const { uri } = params.textDocument;
      const version = files.versionOf(uri);
      const now = () => {
        if (files.versionOf(uri) !== version) throw new ResponseError(LSPErrorCodes.ContentModified, uri);
        const file = files.get(uri);
        return file ? answer(file, params) : null;
      };
      return starting()?.then(now) ?? now();
    };
  const atCursor = <Result>(answer: (file: OpenFile, cursor: number, client: ClientCapabilities) => Result) =>
    inFile((file, { position }: TextDocumentPositionParams) => answer(file, file.lines.offsetAt(position), client));

  connection.onHover(atCursor(hoverAt));
  connection.onCompletion(async (params, token) =>
    atCursor((file, cursor) => completionAt(file, cursor, client, token))(params),
  );
  connection.onSignatureHelp(atCursor(signatureAt));
  connection.onDefinition(atCursor(definitionAt));
  connection.onReferences(inFile(referencesAt));
  connection.onDocumentHighlight(atCursor(usesAt));
  connection.onPrepareRename(atCursor(renameRangeAt));
  connection.onRenameRequest(inFile((file, params) => renameEdit(file, params, client)));
  connection.onDocumentSymbol(inFile((file) => symbolsIn(file, client)));
  connection.onFoldingRanges(inFile((file) => foldsIn(file, client)));
  connection.onSelectionRanges(inFile(selectionRangesAt));
  connection.onCodeAction(inFile((file, params) => quickFixes(file, params, client, name)));
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    if (command === fixCommand(name) && edit) await connection.workspace.applyEdit(edit);
  });

  const legend = legendOf(client.textDocument?.semanticTokens?.tokenTypes);
  const { semanticTokens } = connection.languages;
  semanticTokens.on(inFile((file) => file.tokens(legend).all()));
  semanticTokens.onDelta(inFile((file, { previousResultId }) => file.tokens(legend).since(previousResultId)));
  semanticTokens.onRange(inFile((file, { range }) => file.tokens(legend).within(range)));

  const takesEdits = client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  const takesCommands = !takesEdits && client.workspace?.applyEdit === true;
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    hoverProvider: true,
    definitionProvider: true,
    ...(names && {
      referencesProvider: true,
      documentHighlightProvider: true,
      documentSymbolProvider: true,
      renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    }),
    foldingRangeProvider: true,
    selectionRangeProvider: true,
    completionProvider: { triggerCharacters: ['.', '"', '@'] },
    signatureHelpProvider: { triggerCharacters: [' ', '(', ','] },
    codeActionProvider: takesEdits ? { codeActionKinds: [CodeActionKind.QuickFix] } : takesCommands,
    ...(takesCommands && { executeCommandProvider: { commands: [fixCommand(name)] } }),
    semanticTokensProvider: { legend: { tokenTypes: legend, tokenModifiers: [] }, range: true, full: { delta: true } },
  };
}
