import { CompletionContext } from '@codemirror/autocomplete';
import { SQLite, sql } from '@codemirror/lang-sql';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';

/** Each keystroke is an edit and its completion sources. CodeMirror would then still have to filter their options. */
export function langSql(text, tables) {
  const schema = Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]));
  let state = EditorState.create({ doc: text, extensions: sql({ dialect: SQLite, schema }) });
  ensureSyntaxTree(state, text.length, 60_000);
  return {
    type(changes) {
      const cursor = changes.from + changes.insert.length;
      ({ state } = state.update({ changes }));
      ensureSyntaxTree(state, cursor, 60_000);
      const context = new CompletionContext(state, cursor, true);
      return state.languageDataAt('autocomplete', cursor).map((source) => source(context));
    },
  };
}
