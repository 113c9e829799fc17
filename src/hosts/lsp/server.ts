import { Console } from 'node:console';
import {
  type Connection,
  createConnection,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
  MessageType,
  ShowMessageNotification,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import type { DocumentOptions, Language, Strings } from '../../index.js';
import { checkIsLanguage } from '../../workbench/index.js';
import { diagnosticsOf } from './diagnostics.js';
import { encoder } from './encoder.js';
import { Files } from './files.js';
import { Folders } from './folders.js';
import { Lifecycle } from './lifecycle.js';
import { popUpText } from './message.js';
import { answerRequests } from './requests.js';
import type { SetUp } from './set-up.js';
import { Settings } from './settings.js';

export interface ServerOptions {
  /** The source of its diagnostics, and its section of the editor's settings. Default: `clausewise`. */
  name?: string;
  version?: string | undefined;
  /** Replaces the server's text and the languages', key by key. */
  strings?: Strings | undefined;
  /** Announces references, renaming and an outline. Default: if the language marks names, and always for a set-up. */
  names?: boolean;
  /** Announces formatting, for a set-up whose services have `format`. Default: false. */
  formats?: boolean;
  /** A connection of vscode-languageserver. Default: standard input and output, with `console` on standard error. */
  connection?: Connection;
}

/** Serves one language for every file, or what a set-up chooses for each. The client decides when the process ends. */
export function startLanguageServer<Options>(served: Language<Options> | SetUp, options: ServerOptions = {}): void {
  const { name = 'clausewise', version, strings, formats = false, connection = standardConnection() } = options;
  const setUp = typeof served === 'function' ? served : setUpOf(served as Language);
  const names = options.names ?? (typeof served === 'function' || served.marksNames);
  const lifecycle = new Lifecycle(connection);
  lifecycle.listen((client) => ({
    capabilities: serve(connection, lifecycle, client, setUp, { name, names, formats, strings }),
    serverInfo: { name, ...(version && { version }) },
  }));
}

function standardConnection(): Connection {
  // A language's own `console.log` would break the stream of messages.
  globalThis.console = new Console(process.stderr);
  const writer = new StreamMessageWriter(process.stdout, { contentTypeEncoder: encoder });
  // Only with a plain stream for input does the process end when that does. The types lack this mixture.
  return createConnection(process.stdin, writer as unknown as NodeJS.WritableStream);
}

function setUpOf(language: Language): SetUp {
  checkIsLanguage(language);
  return ({ settings }) => {
    // `language.open` checks these.
    const { mode, severity }: DocumentOptions = settings;
    const service = { language, options: { mode, severity } };
    return () => service;
  };
}

function serve(
  connection: Connection,
  lifecycle: Lifecycle,
  client: InitializeParams,
  setUp: SetUp,
  { name, names, formats, strings }: { name: string; names: boolean; formats: boolean; strings: Strings | undefined },
) {
  const { capabilities } = client;
  const warn = (message: string) =>
    connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: popUpText(message),
    });

  const files: Files = new Files({
    strings,
    warn,
    chooserFor: (path) => folders.chooserFor(path),
    log: (message) => connection.console.info(message),
    publish(uri, file) {
      const version = capabilities.textDocument?.publishDiagnostics?.versionSupport &&
        file && { version: file.source.version };
      let diagnostics: ReturnType<typeof diagnosticsOf> = [];
      try {
        if (file) diagnostics = diagnosticsOf(file, name, strings);
      } catch (error) {
        // A fault in one file's check must not end the server.
        connection.console.error(String((error as Error).stack ?? error));
      }
      connection.sendDiagnostics({ uri, ...version, diagnostics });
    },
  });
  connection.onDidOpenTextDocument(lifecycle.whileRunning(({ textDocument }) => files.open(textDocument)));
  connection.onDidChangeTextDocument(lifecycle.whileRunning((params) => files.change(params)));
  connection.onDidCloseTextDocument(lifecycle.whileRunning(({ textDocument }) => files.close(textDocument.uri)));

  const settings = new Settings(connection, name, client);
  const folders = new Folders(setUp, client, {
    warn,
    settings: (scope) => settings.read(scope),
    async onChange() {
      if ((await files.serveAgain()) && capabilities.workspace?.semanticTokens?.refreshSupport)
        connection.languages.semanticTokens.refresh().catch(() => undefined);
    },
  });
  const initialized = connection.onInitialized(
    lifecycle.whileRunning(() => {
      initialized.dispose();
      settings.onChange(lifecycle.whileRunning<void>(() => folders.reload()));
      connection.onNotification(
        DidChangeWorkspaceFoldersNotification.type,
        lifecycle.whileRunning(({ event }) => folders.change(event)),
      );
      folders.start();
    }),
  );
  lifecycle.onShutdown(() => {
    folders.close();
    files.closeAll();
  });
  return {
    ...answerRequests(connection, {
      lifecycle,
      files,
      client: capabilities,
      name,
      names,
      formats,
      starting: () => folders.starting,
    }),
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}
