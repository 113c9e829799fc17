import {
  type CancellationToken,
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
import { COMPLETION_TRIGGERS, SLOT_TRIGGERS } from '../../workbench/index.js';
import { completionAt } from './completion.js';
import { definitionAt, hoverAt, signatureAt } from './cursor.js';
import { fixCommand, quickFixes } from './diagnostics.js';
import { explainAt } from './explain.js';
import type { Files } from './files.js';
import { foldsIn, selectionRangesAt } from './folds.js';
import { formatting } from './format.js';
import type { Lifecycle } from './lifecycle.js';
import { namesAt, referencesAt, renameEdit, renameRangeAt, symbolsIn, usesAt } from './names.js';
import type { OpenFile } from './open-file.js';
import type { NamesAcrossFiles } from './shared-names.js';
import { legendOf } from './tokens.js';
import { checking, inSlices, type Work } from './work.js';

type InFile = { textDocument: TextDocumentIdentifier };

interface Context {
  lifecycle: Lifecycle;
  files: Files;
  client: ClientCapabilities;
  name: string;
  /** Whether to announce references, renaming and an outline. */
  names: boolean;
  formats: boolean;
  /** The first set-up while it runs, which requests wait for. During a later one they use the one before. */
  starting(): Promise<void> | undefined;
}

/** Answers the requests that the client can make, and gives the capabilities that say so. */
export function answerRequests(
  connection: Connection,
  { lifecycle, files, client, name, names, formats, starting }: Context,
): ServerCapabilities {
  const inSlicesOfFile =
    <Params extends InFile, Result>(work: (file: OpenFile, params: Params, token: CancellationToken) => Work<Result>) =>
    (params: Params, token: CancellationToken) => {
      lifecycle.checkIsRunning();
      const { uri } = params.textDocument;
      const version = files.versionOf(uri);
      const now = () => {
        const file = files.get(uri);
        const confirm = () => {
          if (files.versionOf(uri) !== version || files.get(uri) !== file)
            throw new ResponseError(LSPErrorCodes.ContentModified, uri);
        };
        confirm();
        if (!file) return null;
        return inSlices(work(file, params, token), () => {
          if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, uri);
          confirm();
        });
      };
      return (starting()?.then(() => files.opening(uri)) ?? files.opening(uri))?.then(now) ?? now();
    };
  /** With `needs`, the answer waits for that work. */
  const inFile = <Params extends InFile, Result>(
    answer: (file: OpenFile, params: Params, token: CancellationToken) => Result,
    needs?: (file: OpenFile, params: Params) => Work,
  ) =>
    inSlicesOfFile(function* (file, params: Params, token) {
      if (needs) yield* needs(file, params);
      return answer(file, params, token);
    });
  const atCursor = <Result>(
    answer: (file: OpenFile, cursor: number, client: ClientCapabilities, token: CancellationToken) => Result,
  ) =>
    inFile(
      (file, { position }: TextDocumentPositionParams, token) =>
        answer(file, file.lines.offsetAt(position), client, token),
      ({ document, lines }, { position }) => checking(document, lines.offsetAt(position)),
    );
  const withNames = <Result>(
    params: TextDocumentPositionParams,
    token: CancellationToken,
    answer: (names: NamesAcrossFiles) => Result,
  ) => atCursor((file, cursor) => namesAt(file, cursor, files, answer))(params, token);

  connection.onHover(atCursor(hoverAt));
  connection.onRequest('clausewise/explain', atCursor(explainAt));
  connection.onCompletion(async (params, token) => atCursor(completionAt)(params, token));
  connection.onSignatureHelp(atCursor(signatureAt));
  connection.onDefinition(atCursor(definitionAt));
  connection.onReferences(async (params, token) => withNames(params, token, (names) => referencesAt(names, params)));
  connection.onDocumentHighlight(atCursor(usesAt));
  connection.onPrepareRename(async (params, token) => withNames(params, token, (names) => renameRangeAt(names)));
  connection.onRenameRequest(async (params, token) =>
    withNames(params, token, (names) => renameEdit(names, params.newName, client)),
  );
  connection.onDocumentFormatting(inFile((file) => formatting(file)));
  connection.onDocumentRangeFormatting(inFile((file, { range }) => formatting(file, range)));
  connection.onDocumentSymbol(inFile((file) => symbolsIn(file, client)));
  connection.onFoldingRanges(inSlicesOfFile((file) => foldsIn(file, client)));
  connection.onSelectionRanges(inFile(selectionRangesAt));
  connection.onCodeAction(
    inFile(
      (file, params) => quickFixes(file, params, client, name),
      ({ document }) => checking(document),
    ),
  );
  connection.onExecuteCommand(async ({ command, arguments: [edit] = [] }) => {
    lifecycle.checkIsRunning();
    if (command === fixCommand(name) && edit) await connection.workspace.applyEdit(edit);
  });

  const legend = legendOf(client.textDocument?.semanticTokens?.tokenTypes);
  const { semanticTokens } = connection.languages;
  semanticTokens.on(inSlicesOfFile((file) => file.tokens(legend).all()));
  semanticTokens.onDelta(inSlicesOfFile((file, { previousResultId }) => file.tokens(legend).since(previousResultId)));
  semanticTokens.onRange(inSlicesOfFile((file, { range }) => file.tokens(legend).within(range)));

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
    ...(formats && { documentFormattingProvider: true, documentRangeFormattingProvider: true }),
    foldingRangeProvider: true,
    selectionRangeProvider: true,
    completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
    signatureHelpProvider: { triggerCharacters: SLOT_TRIGGERS },
    codeActionProvider: takesEdits ? { codeActionKinds: [CodeActionKind.QuickFix] } : takesCommands,
    ...(takesCommands && { executeCommandProvider: { commands: [fixCommand(name)] } }),
    semanticTokensProvider: { legend: { tokenTypes: legend, tokenModifiers: [] }, range: true, full: { delta: true } },
  };
}
