// A page with one editor, as an embedder would write it.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { foldGutter } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { defineLanguage } from 'clausewise';
import { clausewise, finishTyping } from 'clausewise/codemirror';
import { schemaFromDdl, sql } from 'clausewise/sql';

const language = new Compartment();
const extensionFor = ({ ddl, mode, strings, grammar, candidates, helpParent }) =>
  grammar
    ? [
        clausewise(defineLanguage({ modes: { default: { grammar } }, candidates })),
        foldGutter(),
        history(),
        keymap.of(historyKeymap),
      ]
    : clausewise(sql, { mode, strings, helpParent, schema: ddl && schemaFromDdl(ddl) });

/** CodeMirror clears its live region again after a moment. */
window.announced = [];
const listen = EditorView.updateListener.of(({ transactions }) => {
  for (const effect of transactions.flatMap(({ effects }) => effects))
    if (effect.is(EditorView.announce)) announced.push(effect.value);
});

window.show = (
  doc,
  cursor,
  { isDark = false, isReadOnly = false, lineSeparator, parent = document.body, ...options },
) => {
  window.view = new EditorView({
    doc,
    selection: { anchor: cursor },
    parent,
    extensions: [
      language.of(extensionFor(options)),
      listen,
      lineSeparator ? EditorState.lineSeparator.of(lineSeparator) : [],
      keymap.of(defaultKeymap),
      EditorView.darkTheme.of(isDark),
      EditorState.readOnly.of(isReadOnly),
      EditorView.theme({ '&': { height: '500px' } }),
    ],
  });
  view.focus();
};

/** Each coloured stretch of the editor, and the same as the library gives it for the whole text. */
window.colours = () => {
  const shown = [...view.contentDOM.querySelectorAll('[class*=token-]')].map(
    (token) => `${view.posAtDOM(token)} ${token.className.replace(/.*token-/, '')} ${token.textContent}`,
  );
  const text = view.state.doc.toString();
  const wanted = sql
    .open(text)
    .highlights()
    .flatMap(({ from, to, kind }) =>
      [...text.slice(from, to).matchAll(/.+/g)].map(({ 0: line, index }) => `${from + index} ${kind} ${line}`),
    );
  return { shown, wanted };
};

window.configure = (options) => view.dispatch({ effects: language.reconfigure(extensionFor(options)) });
window.finishTyping = finishTyping;
