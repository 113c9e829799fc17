// Monaco with all its features, and of its languages only SQL.
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/sql/register';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';

export function loadMonaco() {
  window.MonacoEnvironment = { getWorker: () => new EditorWorker() };
  return monaco;
}
