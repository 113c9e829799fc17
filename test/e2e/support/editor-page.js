// A page with one editor, as an embedder would write it.
import { defaultKeymap } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { clausewise } from 'clausewise/codemirror';
import { schemaFromDdl, sql } from 'clausewise/sql';

const language = new Compartment();
const extensionFor = ({ ddl, mode }) => clausewise(sql, { mode, schema: ddl && schemaFromDdl(ddl) });

/** CodeMirror clears its live region again after a moment. */
window.announced = [];
const listen = EditorView.updateListener.of(({ transactions }) => {
  for (const effect of transactions.flatMap(({ effects }) => effects))
    if (effect.is(EditorView.announce)) announced.push(effect.value);
});

window.show = (doc, cursor, { isDark = false, isReadOnly = false, ...options }) => {
  window.view = new EditorView({
    doc,
    selection: { anchor: cursor },
    parent: document.body,
    extensions: [
      language.of(extensionFor(options)),
      listen,
      keymap.of(defaultKeymap),
      EditorView.darkTheme.of(isDark),
      EditorState.readOnly.of(isReadOnly),
      EditorView.theme({ '&': { height: '500px' } }),
    ],
  });
  view.focus();
};

window.configure = (options) => view.dispatch({ effects: language.reconfigure(extensionFor(options)) });
