import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { strings as defaults, type Placeholders } from '../../generated/vscode-strings.js';
import type { Strings } from '../../index.js';
import { textsOf } from '../../workbench/index.js';
import { HelpView } from './help-view.js';

export interface ExtensionOptions {
  /** The script that calls `startLanguageServer`, as a path from the extension's folder. VS Code's own Node runs it. */
  server: string;
  /** The ids of the languages to serve. */
  languages: readonly string[];
  /** Replaces the view's own text, key by key. */
  strings?: Strings | undefined;
}

/** The old side of a diff, or a search result, is not the user's to mend, and would be checked out of its place. */
const SCHEMES = ['file', 'untitled', 'vscode-notebook-cell'];

/**
 * Starts the server. With NAME for the `name` in the extension's package.json, it fills the view `NAME.help`, which the
 * command `NAME.explain` opens.
 */
export async function startExtension(context: ExtensionContext, options: ExtensionOptions): Promise<void> {
  const { name, displayName = name } = context.extension.packageJSON as { name: string; displayName?: string };
  const documentSelector = options.languages.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
  const server = {
    module: context.asAbsolutePath(options.server),
    transport: TransportKind.stdio,
    // Trust is no setting, since a workspace could write one. This is read at each start.
    get args() {
      return workspace.isTrusted ? [] : ['--untrusted'];
    },
  };
  const client = new LanguageClient(name, displayName, server, { documentSelector });
  const view = new HelpView(client, documentSelector, textsOf<Placeholders>(defaults, options.strings));
  const started = client.start();
  context.subscriptions.push(
    client,
    view,
    window.registerWebviewViewProvider(`${name}.help`, view),
    commands.registerCommand(`${name}.explain`, () =>
      commands.executeCommand(`${name}.help.focus`, { preserveFocus: true }),
    ),
    workspace.onDidGrantWorkspaceTrust(() => started.then(() => client.restart())),
  );
  await started;
}
