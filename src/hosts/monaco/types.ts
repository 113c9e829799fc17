// The only import of Monaco. Its code comes from the embedder, who may have loaded it from anywhere.
import type * as monaco from 'monaco-editor';

export type { CancellationToken, editor, IDisposable, IPosition, IRange, languages } from 'monaco-editor';

/** What `import * as monaco` gives, or `useMonaco()`. A build without Monaco's own language services fits too. */
export interface Monaco extends Pick<typeof monaco, 'editor' | 'KeyCode' | 'MarkerSeverity'> {
  languages: Omit<typeof monaco.languages, 'css' | 'html' | 'json' | 'typescript'>;
}

export type Model = monaco.editor.ITextModel;
export type Editor = monaco.editor.ICodeEditor;
