import {
  CancellationTokenSource,
  Disposable,
  type DocumentSelector,
  languages,
  type TextEditor,
  ThemeColor,
  type WebviewView,
  type WebviewViewProvider,
  window,
  workspace,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { type ExplainedBlock, mostSpecificFirst } from '../../workbench/index.js';
import { blockMarkup, element, page } from './page.js';

type Text = (key: 'cli.vscode.no_file' | 'cli.vscode.nothing_to_explain') => string;

/** Most mistakes are gone with the next key, so one is taught only after this long without an edit. */
const PAUSE_MS = 700;

/** Teaches the clause at the cursor, and marks it in the text. While it is hidden, it asks the server nothing. */
export class HelpView implements WebviewViewProvider {
  private view: WebviewView | undefined;
  private request: CancellationTokenSource | undefined;
  /** Set while the user types. */
  private pause: NodeJS.Timeout | undefined;
  private marked: TextEditor | undefined;
  private readonly mark = window.createTextEditorDecorationType({
    // In many themes, a background would be lost in that of the cursor's line.
    borderStyle: 'none none dotted',
    borderWidth: '1px',
    borderColor: new ThemeColor('textLink.foreground'),
  });
  private readonly listeners: Disposable;

  constructor(
    private readonly client: LanguageClient,
    private readonly selector: DocumentSelector,
    private readonly text: Text,
  ) {
    const isActive = (uri: unknown) => String(uri) === String(window.activeTextEditor?.document.uri);
    this.listeners = Disposable.from(
      window.onDidChangeActiveTextEditor(() => this.update()),
      window.onDidChangeTextEditorSelection(({ textEditor }) => isActive(textEditor.document.uri) && this.update()),
      workspace.onDidChangeTextDocument(({ document }) => isActive(document.uri) && this.awaitPause()),
      // The server sends them again whenever the schema, the settings or the file's language have changed.
      languages.onDidChangeDiagnostics(({ uris }) => uris.some(isActive) && this.update()),
    );
  }

  resolveWebviewView(view: WebviewView): void {
    this.view = view;
    view.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
    view.webview.html = page();
    // The page is loaded afresh each time that it comes into view, and then says so.
    view.webview.onDidReceiveMessage(() => this.update());
    view.onDidChangeVisibility(() => this.update());
    view.onDidDispose(() => {
      this.view = undefined;
      this.update();
    });
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.request?.cancel();
    this.listeners.dispose();
    this.mark.dispose();
  }

  private awaitPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      this.update();
    }, PAUSE_MS);
  }

  private async update(): Promise<void> {
    this.request?.cancel();
    const editor = window.activeTextEditor;
    if (!this.view?.visible || !editor || !languages.match(this.selector, editor.document)) return this.show(undefined);

    this.request = new CancellationTokenSource();
    const { token } = this.request;
    const params = this.client.code2ProtocolConverter.asTextDocumentPositionParams(
      editor.document,
      editor.selection.active,
    );
    const blocks = await this.client
      .sendRequest<ExplainedBlock[] | null>('clausewise/explain', params, token)
      .catch(() => undefined);
    // An edit can end a request. Another then follows, so what is shown stays until then.
    if (token.isCancellationRequested || (blocks === undefined && this.pause)) return;
    this.show(
      editor,
      blocks?.filter(({ kind }) => kind !== 'error' || !this.pause),
    );
  }

  private show(editor: TextEditor | undefined, blocks: readonly ExplainedBlock[] = []): void {
    const clause = blocks.find(({ kind }) => kind === 'concept');
    if (this.marked !== editor) this.marked?.setDecorations(this.mark, []);
    editor?.setDecorations(this.mark, clause ? [this.client.protocol2CodeConverter.asRange(clause.range)] : []);
    this.marked = editor;

    const note = this.text(editor ? 'cli.vscode.nothing_to_explain' : 'cli.vscode.no_file');
    const markup = blocks.length > 0 ? mostSpecificFirst(blocks).map(blockMarkup) : [element('p', 'note', note)];
    if (this.view?.visible) this.view.webview.postMessage(markup);
  }
}
