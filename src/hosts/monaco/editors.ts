import type { Models } from './models.js';
import type { Editor, editor, IDisposable, Model, Monaco } from './types.js';

const SEMANTIC = 'semanticHighlighting.enabled';

const SUGGEST = {
  // With no item selected, Enter ends the line: the `a` of `from author a` is an alias, and not the start of `as`.
  selectionMode: 'never',
  showWords: false,
} satisfies editor.ISuggestOptions;

/** The editor in which the user is working on a model. */
export function editorOf(monaco: Monaco, model: Model): Editor | undefined {
  return monaco.editor.getEditors().find((editor) => editor.getModel() === model && editor.hasWidgetFocus());
}

/** Does for each editor, present or to come, what a language's providers cannot. */
export function watchEditors(monaco: Monaco, models: Models): IDisposable {
  const watched = new Set<() => void>();
  const watch = (editor: Editor) => {
    const listeners = [followTyping(editor, models), [keepDefaults(monaco, editor, models)]].flat();
    const stop = () => {
      watched.delete(stop);
      for (const listener of listeners) listener.dispose();
    };
    listeners.push(editor.onDidDispose(stop));
    watched.add(stop);
  };
  for (const editor of monaco.editor.getEditors()) watch(editor);
  const created = monaco.editor.onDidCreateEditor(watch);
  const tab = monaco.editor.addKeybindingRule({
    keybinding: monaco.KeyCode.Tab,
    command: 'focusAndAcceptSuggestion',
    when: `editorLangId == '${models.languageId}' && textInputFocus && suggestWidgetVisible && !suggestWidgetHasFocusedSuggestion`,
  });
  return {
    dispose() {
      created.dispose();
      tab.dispose();
      for (const stop of watched) stop();
    },
  };
}

function followTyping(editor: Editor, models: Models): IDisposable[] {
  const markers = () => models.get(editor.getModel())?.markers;
  const finish = () => markers()?.finishTyping();
  return [
    editor.onDidChangeModelContent(({ isFlush, isUndoing, isRedoing }) => {
      if (isFlush || isUndoing || isRedoing) finish();
      else if (editor.hasTextFocus()) markers()?.startTyping(editor);
    }),
    editor.onDidChangeCursorSelection((event) => event.modelVersionId === event.oldModelVersionId && finish()),
    editor.onDidPaste(finish),
    editor.onDidBlurEditorText(finish),
  ];
}

/** While the editor shows the language, sets the options that it needs and that the embedder has left out. */
function keepDefaults(monaco: Monaco, editor: Editor, models: Models): IDisposable {
  let given: string[] = [];
  let isDisposed = false;
  const setGiven = (values: Record<string, unknown>) => {
    if (given.length > 0)
      editor.updateOptions({ suggest: Object.fromEntries(given.map((name) => [name, values[name]])) });
  };
  const takeBack = () => {
    setGiven({});
    given = [];
  };
  const update = () => {
    if (isDisposed) return;
    takeBack();
    if (!models.get(editor.getModel())) return;
    const options: editor.IEditorOptions & editor.IGlobalEditorOptions = editor.getRawOptions();
    given = Object.keys(SUGGEST).filter((name) => options.suggest?.[name as keyof typeof SUGGEST] === undefined);
    setGiven(SUGGEST);
    // This one is for the whole page, and the halves of a diff editor cannot set it.
    const diff = monaco.editor.getDiffEditors().find((own) => own.getModifiedEditor() === editor);
    if (options[SEMANTIC] === undefined) (diff ?? editor).updateOptions({ [SEMANTIC]: true } as editor.IEditorOptions);
  };
  // A new editor is told of before it is whole.
  const updateSoon = () => queueMicrotask(update);
  const listeners = [editor.onDidChangeModel(updateSoon), editor.onDidChangeModelLanguage(updateSoon)];
  updateSoon();
  return {
    dispose() {
      isDisposed = true;
      for (const listener of listeners) listener.dispose();
      takeBack();
    },
  };
}
