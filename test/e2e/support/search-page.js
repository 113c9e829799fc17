// A search box, whose people come from a source that the test answers.
import { defaultKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { loadLanguage } from 'clausewise/author';
import { clausewise, searchBox } from 'clausewise/codemirror';

const STATES = [{ label: 'open', detail: 'Still to do' }, { label: 'closed' }];
Object.assign(window, { calls: [], submitted: [], errors: [] });

const language = loadLanguage({
  grammar: `Search {
    Query = NonemptyListOf<Term, "and">
    Term = "status" operator Hinted<"state", name>  -- status
         | "owner" operator ("nobody" | Hinted<"person", name>)  -- owner
    operator = "!=" | "="
    name = letter+
    Hinted<mode, body> = body
  }`,
  strings: 'slot: { state: the state of an issue, person: the name of a person }',
  candidates: ({ hintModes, typed }, { signal }) =>
    hintModes.includes('state')
      ? STATES
      : new Promise((resolve, reject) => calls.push({ typed, signal, resolve, reject })),
});

window.view = new EditorView({
  parent: document.body,
  extensions: [
    keymap.of(defaultKeymap),
    clausewise(language, { onError: ({ message }) => errors.push(message) }),
    searchBox({ onSubmit: (text) => submitted.push(text) }),
  ],
});
view.focus();
