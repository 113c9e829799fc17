// The page that bench/codemirror.js drives.
import { autocompletion, CompletionContext } from '@codemirror/autocomplete';
import { sql as langSql, SQLite } from '@codemirror/lang-sql';
import { defaultHighlightStyle, forceParsing, syntaxHighlighting } from '@codemirror/language';
import { forceLinting, linter, setDiagnosticsEffect } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { clausewise, toggleHelp } from 'clausewise/codemirror';
import { sql } from 'clausewise/sql';
import { schema, scriptOf } from './statements.js';

const columns = Object.fromEntries(schema.tables.map(({ name, columns }) => [name, columns.map(({ name }) => name)]));

/** A check that has run by itself cannot be forced, and would be waited for in vain. */
const ONLY_WHEN_FORCED = linter(null, { delay: 1e9 });

const EDITORS = {
  'CodeMirror alone': { extensions: [] },
  'lang-sql': {
    extensions: [
      langSql({ dialect: SQLite, schema: columns }),
      syntaxHighlighting(defaultHighlightStyle),
      autocompletion(),
    ],
    // It parses in the background, and cannot help at the cursor until it has got there.
    prepare: (view) => forceParsing(view, view.state.selection.main.head + 5000, Infinity),
  },
  Clausewise: { extensions: clausewise(sql, { schema }), checks: true },
  'Clausewise, help open': { extensions: clausewise(sql, { schema }), prepare: toggleHelp, checks: true },
};

async function millisecondsOf(work) {
  await new Promise((resolve) => scheduler.postTask(resolve));
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** How long some work takes, and for how long at a time it keeps a timer from running. */
async function withPauses(work) {
  const pauses = [];
  let last = performance.now();
  const tick = () => {
    pauses.push(performance.now() - last);
    last += pauses.at(-1);
  };
  const timer = setInterval(tick);
  const total = await millisecondsOf(work);
  tick();
  clearInterval(timer);
  return { total, pauses };
}

function press(view, insert) {
  view.dispatch(view.state.replaceSelection(insert), { userEvent: 'input.type' });
  const { state } = view;
  const { head } = state.selection.main;
  for (const source of state.languageDataAt('autocomplete', head)) source(new CompletionContext(state, head, false));
}

window.editorNames = Object.keys(EDITORS);

/** Opens an editor in the middle of a script, and makes `typeStatement`, which types there letter by letter. */
window.openEditor = async (name, length) => {
  const { extensions, prepare, checks } = EDITORS[name];
  const script = scriptOf(length);
  const at = script.indexOf('\n', script.length / 2) + 1;
  let view;
  let onChecked;
  const listener = EditorView.updateListener.of(({ transactions }) => {
    if (transactions.some(({ effects }) => effects.some((effect) => effect.is(setDiagnosticsEffect)))) onChecked?.();
  });
  const open = await millisecondsOf(() => {
    view = new EditorView({
      doc: `${script.slice(0, at)};\n${script.slice(at)}`,
      selection: { anchor: at },
      scrollTo: EditorView.scrollIntoView(at, { y: 'center' }),
      extensions: [
        extensions,
        listener,
        checks ? ONLY_WHEN_FORCED : [],
        EditorView.theme({ '&': { height: '600px' } }),
      ],
      parent: document.body,
    });
    prepare?.(view);
  });
  const checked = () =>
    new Promise((resolve) => {
      onChecked = resolve;
      forceLinting(view);
    });
  const check = () => millisecondsOf(checked);
  // The page's first layout is no part of the check.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const firstCheck = checks && (await withPauses(checked));
  await new Promise(requestAnimationFrame);

  window.typeStatement = async (text) => {
    const keys = [];
    for (const letter of text) keys.push(await millisecondsOf(() => press(view, letter)));
    const laterCheck = checks && (await check());
    view.dispatch({ changes: { from: at, to: at + text.length } });
    await new Promise(requestAnimationFrame);
    return { keys, laterCheck };
  };
  return { open, firstCheck };
};
